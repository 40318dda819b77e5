// Settings → Skills, driven as a user would, and what the model is sent as a result.
import assert from 'node:assert/strict'
import { eventually } from './support/dsh.ts'
import { numbered } from './support/folder.ts'
import { ALL, button, inBrowser, isOn, rows, send, skills, toggle } from './support/in-browser.ts'
import { openSkills } from './support/page.ts'

inBrowser('the list searches, filters and switches skills, one or all', { skills }, async ({ page, becomes }) => {
  await openSkills(page)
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
    await openSkills(page)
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
  'the list explains, follows outside changes, reads again after a failed write and shows text as text',
  { groups: { Office: ['pdf'] } },
  async ({ dsh, page }) => {
    await openSkills(page)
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

const wordy = Object.fromEntries(
  Array.from({ length: 60 }, (_, n) => [
    `home/skills/set/s${n}/SKILL.md`,
    `---\nname: s${n}\ndescription: ${'word '.repeat(80)}\n---\n`,
  ]),
)
inBrowser(
  'a large catalog gets a budget in one click, and the list shows what moved',
  { files: wordy },
  async ({ page, sent }) => {
    await openSkills(page)
    await button(page, 'Limit to 8,000 characters').click()
    await page.getByText('moved 11 out of the catalog').waitFor()
    const seen = await sent()
    assert.deepEqual([seen.skills.length, seen.tools.includes('skill_search')], [49, true])
    await page.getByLabel('State').selectOption('Over budget')
    await eventually(async () => assert.equal(await page.getByRole('switch').count(), 11))
    await page.getByLabel('State').selectOption('On')
    await button(page, 'Show more (9 left)').click()
    await eventually(async () => assert.equal(await page.getByRole('switch').count(), 49))
  },
)

inBrowser(
  'the settings forms are validated and apply without a restart',
  { skills: [...skills, 'team/set/shared'] },
  async ({ dsh, page, sent, becomes }) => {
    await openSkills(page)
    await button(page, 'Skill settings').click()
    const open = async (name) => {
      await page.locator('.sb-card-head', { hasText: name }).click()
      return page.getByRole('form', { name })
    }
    const nested = await open('Nested skills')
    await nested.getByLabel('Least depth').fill('deep')
    assert.equal(await nested.locator('label').count(), 11)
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
  'a skill or a group whose name is a word of JavaScript is switched like any other',
  { skills: ['home/skills/set/constructor', 'home/skills/set/legacy', 'home/skills/set/other'] },
  async ({ page, becomes }) => {
    await openSkills(page)
    // With a second choice stored, taking back the first edits a map instead of removing it whole.
    await toggle(page, 'legacy').click()
    for (const workspace of ['All projects', 'project']) {
      await page.getByRole('combobox', { name: 'Workspace' }).selectOption(workspace)
      await toggle(page, 'constructor').click()
      await becomes(['other'])
      await isOn(page, 'constructor', false)
      await toggle(page, 'constructor').click()
      await becomes(['constructor', 'other'])
      await isOn(page, 'constructor')
    }
    await page.keyboard.press('Escape')

    await page.locator('.sb-entry').click()
    await page.getByLabel('Switches apply to').selectOption('My default selection')
    await page.getByLabel('New group').fill('__proto__')
    await button(page, 'Create').click()
    await page.getByRole('checkbox', { name: 'constructor' }).click()
    await becomes(['other'])
    await toggle(page, '__proto__').click()
    await becomes(['constructor', 'other'])
  },
)

const library = numbered(300, (n) => `home/skills/shelf-${n % 7}/box-${n % 5}/skill-${n}`)
inBrowser(
  'among hundreds of nested skills, one turned off is out of the next request, and still is after two restarts',
  { skills: library },
  async ({ dsh, page, sent }) => {
    const all = library.map((folder) => folder.split('/').at(-1)).sort()
    const others = all.filter((name) => name !== 'skill-217')
    assert.deepEqual((await send(dsh, page, 'before')).skills, all)

    await openSkills(page)
    await page.getByRole('searchbox', { name: 'Search skills' }).fill('skill-217')
    await toggle(page, 'skill-217').click()
    await page.getByText('Hidden from the model').waitFor()
    await page.keyboard.press('Escape')
    assert.deepEqual((await send(dsh, page, 'after')).skills, others)

    await page.close()
    for (const restart of ['first', 'second']) {
      await dsh.stop()
      await dsh.start()
      assert.deepEqual((await sent()).skills, others, `after the ${restart} restart`)
    }
  },
)
