// The web page, driven as a user would, and what the model is sent as a result.
import assert from 'node:assert/strict'
import { readFileSync } from 'node:fs'
import { after, test } from 'node:test'
import { Dsh, eventually } from './support/dsh.ts'
import { launch, openPage, openSettings } from './support/page.ts'

const browser = await launch()
after(() => browser.close())

const skills = [
  'home/skills/flat',
  'home/skills/office/pdf',
  'home/skills/office/sheet',
  'home/skills/cloud/azure-ai',
  'home/skills/cloud/azure-sql',
]
const ALL = ['azure-ai', 'azure-sql', 'flat', 'pdf', 'sheet']

function inBrowser(name, setup, run, options) {
  test(name, async () => {
    await using dsh = await Dsh.web(setup)
    await using page = await openPage(browser, dsh, options)
    /** The first request of a new conversation. */
    const sent = async (cwd) => dsh.turn(await dsh.open(undefined, { cwd }))
    const becomes = (expected, cwd) =>
      eventually(async () => assert.deepEqual((await sent(cwd)).skills ?? [], expected))
    await run({ dsh, page, sent, becomes })
    assert.deepEqual(page.errors, [])
  })
}

const toggle = (scope, name) => scope.getByRole('switch', { name, exact: true })
const button = (scope, name) => scope.getByRole('button', { name, exact: true })
const isOn = (scope, name, checked = true) => scope.getByRole('switch', { name, exact: true, checked }).waitFor()
const rows = (page, expected) =>
  eventually(async () =>
    assert.deepEqual(
      await page.getByRole('list', { name: 'Skills', exact: true }).locator('.sb-name').allTextContents(),
      expected,
    ),
  )

/** Sends a message from the composer, and gives what the model gets. */
async function send(dsh, page, text) {
  await page.locator('textarea').fill(text)
  await page.locator('textarea').press('Enter')
  const seen = await dsh.model.next()
  seen.finish()
  await page.getByText('Done.').last().waitFor()
  return seen
}

inBrowser('the Skills tab searches, filters and switches skills, one or all', { skills }, async ({ page, becomes }) => {
  await openSettings(page, 'Skills')
  await rows(page, ALL)
  await toggle(page, 'flat').click()
  await button(page, 'Manual: pdf').press('Space')
  await becomes(['azure-ai', 'azure-sql', 'sheet'])
  await page.getByText('user-dsh · Hidden from the model · /pdf works').waitFor()

  await page.getByRole('searchbox', { name: 'Search skills' }).fill('azure')
  await rows(page, ['azure-ai', 'azure-sql'])
  await button(page, 'All off').click()
  await becomes(['sheet'])
  await page.getByRole('searchbox').fill('zebra')
  await page.getByText('No skill matches').waitFor()
  await page.getByRole('searchbox').fill('')

  await page.getByLabel('State').selectOption('Off')
  await rows(page, ['azure-ai', 'azure-sql', 'flat'])
  await page.getByLabel('Folder').selectOption('cloud')
  await rows(page, ['azure-ai', 'azure-sql'])
  await button(page, 'All on').click()
  await becomes(['azure-ai', 'azure-sql', 'sheet'])
})

inBrowser(
  'a workspace shows its own skills, and its choices hold there alone',
  {
    skills: ['home/skills/flat', 'project/.dsh/skills/set/local'],
    settings: { 'skill-preferences': { disabled: ['flat'] } },
  },
  async ({ page, becomes }) => {
    await openSettings(page, 'Skills')
    await rows(page, ['flat'])
    await page.getByRole('combobox', { name: 'Workspace' }).selectOption('project')
    await rows(page, ['flat', 'local'])
    await toggle(page, 'flat').click()
    await becomes(['flat', 'local'])
    await becomes([], 'elsewhere')
    await page.getByLabel('Source').selectOption('user-dsh')
    await rows(page, ['flat'])
    await button(page, 'Follow my general choice').click()
    await becomes(['local'])
  },
)

inBrowser(
  'the tab explains, follows outside changes, reads again after a failed write and shows text as text',
  { groups: { Office: ['pdf'] } },
  async ({ dsh, page }) => {
    await openSettings(page, 'Skills')
    await page.getByText('No skills yet').waitFor()
    const markup = '<img src=x onerror="document.title=1"> **bold**'
    const files = {
      'home/skills/set/odd/SKILL.md': `---\nname: odd\ndescription: '${markup}'\n---\n`,
      'home/skills/set/lost/SKILL.md': '---\nname: lost\n---\n',
    }
    dsh.folder.layOut({ skills: ['home/skills/set/pdf'], files })
    await rows(page, ['odd', 'pdf'])
    await page.getByText(markup, { exact: true }).waitFor()
    await button(page, 'Why: pdf').click()
    await page.getByText('Its group Office is off.').waitFor()
    await page.getByText('Skills or settings that are not in force: 1').click()
    await page.getByText('set/lost/SKILL.md:2').waitFor()
    await page.getByText('Skills or settings that are not in force: 1').click()
    await page.getByRole('searchbox').fill('lsot')
    await button(page, 'lost').click()
    await page.getByText('not loaded: there is no description').waitFor()

    // Until a search is answered, the buttons for all matches would act on other skills.
    const held = Promise.withResolvers()
    await page.route('**/skillSearch/rank', (route) => held.promise.then(() => route.continue()))
    await page.getByRole('searchbox').fill('')
    await page.getByRole('searchbox').fill('pdf')
    assert.ok(await button(page, 'All off').isDisabled())
    held.resolve()
    await page.getByRole('searchbox').fill('')

    dsh.folder.skillbox('disable', 'odd', 'ghost')
    await isOn(page, 'odd', false)
    await button(page, 'Forget: ghost').click()
    await eventually(() => assert.doesNotMatch(dsh.folder.read('home/skillbox/settings.yaml'), /ghost/))

    dsh.folder.write('home/skillbox/settings.yaml', 'broken: [\n')
    await toggle(page, 'odd').click()
    await page
      .getByRole('alert')
      .getByText(/Not saved: .*settings.yaml/)
      .waitFor()
    await isOn(page, 'odd', false)
  },
)

inBrowser('a view that cannot load says so, and one that breaks leaves DSH standing', { skills }, async ({ page }) => {
  await page.route('**/skillPreferences/table', (route) => route.abort())
  await openSettings(page, 'Skills')
  await page.getByText('Could not read from DSH').waitFor()
  await page.route('**/skillPreferences/table', async (route) => {
    const json = await (await route.fetch()).json()
    await route.fulfill({ json: { ...json, result: { ok: true, value: {} } } })
  })
  await button(page, 'Try again').click()
  await page.getByText('This skillbox view failed').waitFor()
  await page.unrouteAll({ behavior: 'wait' })
  await page.getByText('This skillbox view failed').click()
  await rows(page, ALL)
  page.errors.length = 0
})

const wordy = Object.fromEntries(
  Array.from({ length: 60 }, (_, n) => [
    `home/skills/set/s${n}/SKILL.md`,
    `---\nname: s${n}\ndescription: ${'word '.repeat(80)}\n---\n`,
  ]),
)
inBrowser(
  'a large catalog gets a budget in one click, and the tab shows what moved',
  { files: wordy },
  async ({ page, sent }) => {
    await openSettings(page, 'Skills')
    await button(page, 'Limit to 8,000 characters').click()
    await page.getByText('moved 41 out of the catalog').waitFor()
    const seen = await sent()
    assert.deepEqual([seen.skills.length, seen.tools.includes('skill_search')], [19, true])
    await page.getByLabel('State').selectOption('Over budget')
    await button(page, 'Show more (1 left)').click()
    await eventually(async () => assert.equal(await page.getByRole('switch').count(), 41))
  },
)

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

    await page.locator('textarea').fill('/skillset Cloud')
    await page.locator('textarea').press('Enter')
    await shows('Cloud')
    await page.locator('textarea').fill('switch me')
    await page.locator('textarea').press('Enter')
    ;(await dsh.model.next()).call('skillgroup_apply', { group: 'Office' })
    await shows('Office')
    ;(await dsh.model.next()).finish()
    await chip.click()
    await page.getByRole('menuitem', { name: 'Back to my default' }).click()
    await shows('No group on')
    dsh.folder.skillbox('skillset', 'Cloud')
    await shows('Cloud')
  },
)

inBrowser('DSH’s own `/` menu follows changes', { skills }, async ({ dsh, page }) => {
  const offered = async () => {
    await page.locator('textarea').fill('')
    await page.locator('textarea').pressSequentially('/azure')
    return (await page.getByRole('option').allTextContents()).map((text) => /azure-(ai|sql|new)/.exec(text)?.[0])
  }
  await eventually(async () => assert.deepEqual(await offered(), ['azure-ai', 'azure-sql']))
  dsh.folder.skillbox('disable', 'azure-ai')
  dsh.folder.layOut({ skills: ['home/skills/cloud/azure-new'] })
  await eventually(async () => assert.deepEqual(await offered(), ['azure-new', 'azure-sql']))
})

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
  'the settings forms are validated and apply without a restart',
  { skills: [...skills, 'team/set/shared'] },
  async ({ dsh, page, sent, becomes }) => {
    await openSettings(page)
    const open = async (name) => {
      await page.locator('.sb-card-head', { hasText: name }).click()
      return page.getByRole('form', { name })
    }
    const nested = await open('Nested skills')
    await nested.getByLabel('Least depth').fill('deep')
    assert.equal(await nested.locator('label').count(), 10)
    await button(nested, 'Save').click()
    await nested.getByRole('alert').getByText('write a whole number').waitFor()
    await open('Nested skills')
    await open('Nested skills')
    assert.equal(await nested.getByLabel('Least depth').inputValue(), 'deep')
    await button(nested, 'Discard').click()
    await nested.getByLabel('More folders to search').fill(dsh.folder.path('team'))
    await nested.getByLabel('Folder names to skip').fill('cloud\n')
    await toggle(nested, 'Follow links to folders').click()
    await button(nested, 'Save').click()
    await nested.getByText('Saved').waitFor()
    assert.deepEqual((await sent()).skills, ['flat', 'pdf', 'shared', 'sheet'])

    const groups = await open('Skill groups')
    await toggle(groups, 'Show the entry in the sidebar').click()
    await page.locator('.sb-entry').waitFor({ state: 'detached' })
    await toggle(groups, 'Show the chip in the composer').click()
    await page.locator('.sb-chip').waitFor({ state: 'detached' })
    await toggle(groups, 'Show the chip in the composer').click()
    await page.locator('.sb-chip').waitFor()

    const gate = await open('Skill gate')
    await gate.getByLabel('Presets to gate').fill('standard')
    await button(gate, 'Save').click()
    await becomes([])
    assert.ok(!(await sent()).tools.includes('skill'))
  },
)

inBrowser(
  'in Chinese and in the dark',
  { skills },
  async ({ page, becomes }) => {
    await openSettings(page, '技能')
    await button(page, '手动：pdf').click()
    await page.getByText('模型不可见').waitFor()
    await becomes(ALL.filter((name) => name !== 'pdf'))
    const colour = await page
      .locator('.sb-name')
      .first()
      .evaluate((name) => name.ownerDocument.defaultView.getComputedStyle(name).color)
    assert.ok(Number(/\d+/.exec(colour)[0]) > 200, colour)
  },
  { locale: 'zh-CN', colorScheme: 'dark' },
)
