// The chip and the groups manager, driven as a user would, and what the model is sent as a result.
import assert from 'node:assert/strict'
import { readFileSync } from 'node:fs'
import { eventually } from './support/dsh.ts'
import { button, inBrowser, isOn, rows, send, skills, submit, toggle } from './support/in-browser.ts'

inBrowser(
  'the chip switches the conversation in view, and follows what else switches it',
  { skills, groups: { 'Office!': ['folder:office'], 'Cloud!': ['azure-*'] } },
  async ({ dsh, page }) => {
    const chip = page.locator('.sb-chip')
    const shows = (text) => chip.getByText(text, { exact: true }).waitFor()
    await shows('No group on')
    await chip.click()
    await page.getByRole('menuitem', { name: 'Office' }).click()
    await shows('Office')
    const seen = await send(dsh, page, 'first conversation')
    assert.deepEqual(seen.skills, ['flat', 'pdf', 'sheet'])
    await shows(`${Math.ceil(seen.catalogs[0].length / 4)} tokens`)

    await page.getByRole('button', { name: 'New Session' }).first().click()
    await shows('No group on')
    await chip.press('Enter')
    for (const key of ['ArrowDown', 'ArrowDown', 'Enter']) await page.keyboard.press(key)
    await shows('Cloud')
    assert.deepEqual((await send(dsh, page, 'second conversation')).skills, ['azure-ai', 'azure-sql', 'flat'])
    await page.getByRole('treeitem', { name: 'first conversation' }).click()
    await shows('Office')

    await submit(page, '/skillset Cloud')
    await shows('Cloud')
    await submit(page, 'switch me')
    ;(await dsh.model.next()).call('skillgroup_apply', { group: 'Office' })
    await shows('Office')
    ;(await dsh.model.next()).finish()
    await chip.click()
    await page.getByRole('menuitem', { name: 'Back to my default' }).click()
    await shows('No group on')
    await page.getByRole('button', { name: 'New Session' }).first().click()
    dsh.folder.skillbox('skillset', 'Cloud')
    await shows('Cloud')
  },
)

inBrowser(
  'the manager makes, fills, orders, exports, imports and undoes groups',
  { skills },
  async ({ dsh, page, becomes }) => {
    await button(page, 'Skill groups').first().press('Enter')
    const manager = page.getByRole('dialog', { name: 'Skill groups' })
    const create = async (name) => {
      await manager.getByLabel('New group').fill(name)
      await manager.getByLabel('New group').press('Enter')
      await manager.getByRole('region', { name }).waitFor()
    }
    const order = (expected) =>
      eventually(async () => assert.deepEqual(await manager.locator('.sb-group .sb-name').allTextContents(), expected))
    await create('Office')
    await manager.getByLabel('Add a folder').selectOption('office')
    await manager.getByLabel('Kind').selectOption('Mode')
    await create('Cloud')
    await manager.getByRole('searchbox').fill('azure-*')
    await button(manager, 'Add as a pattern').click()
    await button(manager, 'Remove: azure-*').waitFor()
    await manager.getByRole('searchbox').fill('fla')
    await rows(manager, ['flat'])
    await manager.getByRole('checkbox', { name: 'flat' }).click()
    await becomes([])
    await button(manager, 'Remove: flat').click()
    await manager.getByLabel('Kind').selectOption('Mode')
    await button(manager, 'Move up').click()
    await order(['Cloud', 'Office'])

    await manager.getByLabel('Switches apply to').selectOption('My default selection')
    await toggle(manager, 'Cloud').click()
    await isOn(manager, 'Cloud')
    await toggle(manager, 'Office').click()
    await isOn(manager, 'Cloud', false)
    await becomes(['flat', 'pdf', 'sheet'])
    await manager.getByLabel('Skills in no group').selectOption('none')
    await becomes(['pdf', 'sheet'])
    const widths = await manager.locator('.sb-bar > span').evaluateAll((bars) => bars.map((bar) => bar.offsetWidth))
    assert.ok(widths[0] > widths[1] && widths[1] > 0, String(widths))

    await manager.getByLabel('Kind').selectOption('Overlay')
    await manager.getByRole('form', { name: 'New rule' }).getByLabel('Keywords').fill('deploy, 上线')
    await button(manager, 'Add').click()
    await button(manager, 'Delete the rule').waitFor()
    assert.ok((await dsh.turn(await dsh.open('ruled'), '准备上线')).skills.includes('azure-ai'))

    const [download] = await Promise.all([page.waitForEvent('download'), button(manager, 'Export').click()])
    const exported = readFileSync(await download.path())
    await button(manager, 'Delete the group').click()
    await order(['Office'])
    await button(manager, 'Undo').click()
    await order(['Cloud', 'Office'])
    await manager.getByLabel('Name', { exact: true }).fill('Azure')
    await manager.getByLabel('Name', { exact: true }).press('Enter')
    await order(['Azure', 'Office'])
    const upload = async (buffer) => {
      const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(manager, 'Import').click()])
      await chooser.setFiles({ name: 'groups.json', mimeType: 'application/json', buffer })
    }
    await upload(Buffer.from('not JSON'))
    await manager.getByRole('alert').getByText('Nothing was imported').waitFor()
    await upload(exported)
    await order(['Cloud', 'Office'])

    await manager.getByLabel('Skills in no group').press('Tab')
    assert.ok(await button(manager, 'Close').evaluate((close) => close.matches(':focus')))
    await page.keyboard.press('Escape')
    await page.locator('.sb-entry:focus').waitFor()
  },
)

inBrowser(
  'corrupt groups are shown where the user looks, and can be reset there',
  { skills, files: { 'home/skill-groups/state.json': '{,}' } },
  async ({ page }) => {
    await page.locator('.sb-chip').getByText('needs attention').click()
    await page.getByRole('menuitem', { name: 'Manage groups' }).click()
    await page.getByRole('alert').getByText('state.json:1 cannot be used').waitFor()
    await button(page, 'Start afresh, keeping a copy').click()
    await page.getByRole('alert').waitFor({ state: 'detached' })
  },
)

inBrowser(
  'the chip and the sidebar’s manager follow the conversation in view, its preset and its current directory',
  { skills: [...skills, 'elsewhere/.dsh/skills/set/local'], groups: { Office: ['folder:office'], Cloud: ['azure-*'] } },
  async ({ dsh, page }) => {
    dsh.folder.skillbox('group', 'rule', 'add', 'Cloud', '--preset', 'standard')
    const manager = page.getByRole('dialog', { name: 'Skill groups' })
    await submit(page, 'go elsewhere')
    ;(await dsh.model.next()).call('working_directory', { cd: dsh.folder.path('elsewhere') })
    const seen = await dsh.model.next()
    seen.finish()
    assert.deepEqual(seen.skills, ['azure-ai', 'azure-sql', 'flat', 'local'])
    await page
      .locator('.sb-chip')
      .getByText(`${Math.ceil(seen.catalogs.at(-1).length / 4)} tokens`)
      .waitFor()

    // The host knows the preset of a running conversation by itself, so look at what the page tells it.
    const asked = page.waitForRequest((request) => request.postData()?.includes('"brief":false'))
    await page.locator('.sb-entry').click()
    const { cwd, preset } = (await asked).postDataJSON().payload.args.query
    assert.deepEqual({ cwd, preset }, { cwd: dsh.folder.path('elsewhere'), preset: 'standard' })
    await manager.getByText('The model sees 4 of 6').waitFor()
    await toggle(manager, 'Office').click()
    await page.locator('.sb-chip').getByText('Office + Cloud').waitFor()
    await button(manager, 'Close').click()

    await page.getByRole('button', { name: 'New Session' }).first().click()
    await page.locator('.sb-chip').getByText('Cloud', { exact: true }).waitFor()
    await page.locator('.sb-entry').click()
    await manager.getByText('The model sees 3 of 5').waitFor()
    await isOn(manager, 'Office', false)
  },
)

inBrowser('DSH’s own prompt asks before the model changes a group', { skills, groups: { G: [] } }, async (test) => {
  const { dsh, page, sent } = test
  await submit(page, 'hide the office')
  let seen = await dsh.model.next()
  for (const [answer, result, left] of [
    ['Reject', /The user can run: skillbox group add G folder:office/, 5],
    ['Allow once', /Changed G/, 3],
  ]) {
    seen.call('skillgroup_set_members', { group: 'G', add: ['folder:office'] })
    await page.getByText('for all conversations. Add: folder:office').first().waitFor()
    await page.getByRole('button', { name: answer }).click()
    seen = await dsh.model.next()
    assert.match(seen.news, result)
    assert.equal((await sent()).skills.length, left)
  }
})
