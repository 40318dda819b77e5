// The chip and the groups manager, driven as a user would, and what the model is sent as a result.
import assert from 'node:assert/strict'
import { readFileSync } from 'node:fs'
import { eventually } from './support/dsh.ts'
import {
  button,
  enter,
  equals,
  groupsOf,
  holdCalls,
  inBrowser,
  isOn,
  says,
  secondTab,
  send,
  skills,
  slowDoubleClick,
  submit,
  toggle,
  undo,
} from './support/in-browser.ts'
import { composer, openSkills } from './support/page.ts'

const modes = { 'Office!': ['folder:office'], 'Cloud!': ['azure-*'] }
const offered = (scope) => scope.getByRole('list', { name: 'Skills', exact: true }).locator('label').allTextContents()

inBrowser(
  'the chip switches the conversation in view, and follows what else switches it',
  { skills, groups: modes },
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
    await manager.getByLabel('Folder to add').selectOption('office')
    await button(manager, 'Add the folder').click()
    await button(manager, 'Mode').click()
    await create('Cloud')
    await manager.getByRole('searchbox').fill('azure-*')
    await button(manager, 'Add the pattern (2 skills)').click()
    await button(manager, 'Remove: azure-*').waitFor()
    await manager.getByRole('searchbox').fill('fla')
    await equals(() => offered(manager), ['flat'])
    await manager.getByRole('checkbox', { name: 'flat' }).click()
    await becomes([])
    await button(manager, 'Remove: flat').click()
    await button(manager, 'Mode').click()
    await button(manager, 'Move up').click()
    await order(['Cloud', 'Office'])

    await manager.getByLabel('Switches apply to').selectOption('My default selection')
    await toggle(manager, 'Cloud').click()
    await isOn(manager, 'Cloud')
    await toggle(manager, 'Office').click()
    await isOn(manager, 'Cloud', false)
    await becomes(['flat', 'pdf', 'sheet'])
    await button(manager, 'Hide').click()
    await becomes(['pdf', 'sheet'])
    const widths = await manager.locator('.sb-bar > span').evaluateAll((bars) => bars.map((bar) => bar.offsetWidth))
    assert.ok(widths[0] > widths[1] && widths[1] > 0, String(widths))

    await button(manager, 'Overlay').click()
    await manager.getByRole('form', { name: 'New rule' }).getByLabel('Keywords').fill('deploy, 上线')
    await button(manager.getByRole('form', { name: 'New rule' }), 'Add').click()
    await button(manager, 'Delete the rule').waitFor()
    assert.ok((await dsh.turn(await dsh.open('ruled'), '准备上线')).skills.includes('azure-ai'))

    const [download] = await Promise.all([page.waitForEvent('download'), button(manager, 'Export').click()])
    const exported = readFileSync(await download.path())
    await button(manager, 'Delete the group').click()
    await order(['Office'])
    await undo(page)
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

    await button(manager, 'Dismiss').press('Tab')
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
    const asked = page.waitForRequest((request) => request.url().endsWith('skillGroups/matches'))
    await page.locator('.sb-entry').click()
    const { cwd, preset } = (await asked).postDataJSON().payload.args.query
    assert.deepEqual({ cwd, preset }, { cwd: dsh.folder.path('elsewhere'), preset: 'standard' })
    await manager.getByText('The model sees 4 of 6').waitFor()
    await toggle(manager, 'Office').click()
    await page.locator('.sb-chip').getByText('Office + Cloud').waitFor()
    await button(manager, 'Close').click()

    await page.getByRole('button', { name: 'New Session' }).first().click()
    await page.locator('.sb-chip').getByText('Cloud (by a rule)', { exact: true }).waitFor()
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

inBrowser(
  'a group and a rule save on Close, drop a half-typed name on Escape, and keep another tab’s edit',
  { skills, groups: modes },
  async ({ dsh, page }) => {
    dsh.folder.skillbox('group', 'rule', 'add', 'Office', '--keyword', 'invoice')
    const field = (scope, label) => scope.getByRole('form', { name: 'Rule', exact: true }).getByLabel(label)
    const tab = await secondTab(page)
    await openSkills(tab, 'groups')
    await page.locator('.sb-entry').click()
    const name = page.getByLabel('Name', { exact: true })
    await name.fill('Off')
    await name.press('Escape')
    await equals(() => name.inputValue(), 'Office')

    await field(page, 'Keywords').fill('invoice, bill')
    await enter(field(tab, 'Path contains'), 'project')
    await says(tab, 'Saved a rule for Office.')
    await button(page, 'Close').click()
    await equals(() => groupsOf(dsh).rules[0].match, {
      workspace: 'project',
      preset: '',
      keywords: ['invoice', 'bill'],
    })
    assert.equal(groupsOf(dsh).groups[0].name, 'Office')

    await tab.getByLabel('Note').fill('mine')
    dsh.folder.skillbox('group', 'edit', 'Office', '--note', 'theirs')
    await tab.getByLabel('Note').press('Enter')
    await says(tab, 'it was changed elsewhere meanwhile, to theirs')
    assert.equal(groupsOf(dsh).groups[0].note, 'theirs')
  },
)

inBrowser(
  'a slow double click or an arrow key does nothing more than was meant',
  { skills, groups: { One: ['pdf', 'flat', 'sheet'], Two: [] } },
  async ({ dsh, page, becomes }) => {
    await openSkills(page, 'groups')
    await page.getByLabel('Folder to add').press('ArrowDown')
    await slowDoubleClick(page, button(page, 'Remove: pdf'))
    assert.deepEqual(groupsOf(dsh).groups[0].members, ['flat', 'sheet'])
    await button(page, 'Remove: sheet').press('Enter')
    await equals(() => groupsOf(dsh).groups[0].members, ['flat'])
    await page.locator('[role=group][aria-label=Members]:focus').waitFor()

    const rule = page.getByRole('form', { name: 'New rule' })
    await rule.getByLabel('Preset').selectOption('Standard mode')
    await slowDoubleClick(page, button(rule, 'Add'))
    assert.deepEqual(
      groupsOf(dsh).rules.map(({ match }) => match.preset),
      ['standard'],
    )
    await becomes(['azure-ai', 'azure-sql', 'flat', 'pdf', 'sheet'])
    await slowDoubleClick(page, button(page, 'Delete the group'))
    assert.deepEqual(
      groupsOf(dsh).groups.map(({ name }) => name),
      ['Two'],
    )
  },
)

inBrowser(
  'a pattern lists what it would add, and a group says how many skills it sends',
  {
    skills: [...skills, 'home/skills/qa/unit-testing', 'home/skills/qa/testing-tips'],
    groups: { Cloud: ['azure-*'] },
    settings: { 'skill-preferences': { manual: ['azure-ai'] } },
  },
  async ({ page }) => {
    await openSkills(page, 'groups')
    await page.getByText('sends 1 of its 2 skills').waitFor()
    await page.getByRole('searchbox', { name: 'type a pattern' }).fill('*-testing')
    await equals(() => offered(page), ['unit-testing'])
    await button(page, 'Add the pattern (1 skill)').click()
    await page.getByText('sends 2 of its 3 skills').waitFor()
  },
)

inBrowser(
  'a message that follows a pick in the chip at once gets the new catalog',
  { skills, groups: modes },
  async ({ dsh, page }) => {
    await composer(page).fill('at once')
    const release = await holdCalls(page, 'skillGroups/toggle')
    await page.locator('.sb-chip').click()
    await page.getByRole('menuitem', { name: 'Office' }).click()
    await composer(page).press('Enter')
    await says(page, 'Saving…')
    release()
    await says(page, 'Turned Office on.')
    await composer(page).press('Enter')
    assert.deepEqual((await dsh.model.next()).skills, ['flat', 'pdf', 'sheet'])
  },
)

inBrowser(
  'groups picked in an empty conversation go along to another workspace, and do not come back',
  { skills, groups: modes },
  async ({ dsh, page }) => {
    const shows = (text) => page.locator('.sb-chip').getByText(text, { exact: true }).waitFor()
    const moveTo = async (from, to) => {
      await page
        .locator('button', { hasText: new RegExp(`^${from}$`) })
        .last()
        .click()
      await page.getByRole('menuitem', { name: to }).click()
    }
    await dsh.api('workspace/create', { request: { path: dsh.folder.mkdir('second') } })
    await submit(page, '/skillset Office')
    await shows('Office')
    await moveTo('project', 'second')
    await says(page, 'came along')
    assert.deepEqual((await send(dsh, page, 'here')).skills, ['flat', 'pdf', 'sheet'])
    await page.getByRole('button', { name: 'New Session' }).first().click()
    await moveTo('second', 'project')
    await shows('No group on')
    assert.deepEqual((await send(dsh, page, 'there')).skills, ['flat'])
  },
)

inBrowser(
  'before the first message `/skillset` shows its answer, and the chip recovers from a failed read',
  { skills, groups: modes },
  async ({ page }) => {
    await submit(page, '/skillset Ofice')
    await says(page, 'Did you mean "Office"?')
    await composer(page).fill('/skillset ')
    await composer(page).press('Enter')
    await says(page, 'Office (mode, 2 skills')
    await page.route('**/skillGroups/state', (route) => route.abort())
    await submit(page, '/skillset Cloud --for-turn')
    await page.locator('.sb-chip').getByText('needs attention').waitFor()
    await page.unrouteAll({ behavior: 'wait' })
    await page.locator('.sb-chip').getByText('Cloud (for one turn)').waitFor()
  },
)
