// The Skills page's library, driven as a user would, and what is stored and sent to the model as a result.
import assert from 'node:assert/strict'
import { numbered } from './support/folder.ts'
import {
  ALL,
  button,
  choose,
  enter,
  equals,
  holdCalls,
  inBrowser,
  isChosen,
  rows,
  says,
  send,
  settingsOf,
  skills,
  slowDoubleClick,
  undo,
} from './support/in-browser.ts'
import { openSettings, openSkills, showView, skillsEntry } from './support/page.ts'

const choicesOf = (dsh) => settingsOf(dsh, 'skill-preferences')
const folder = (page, name) =>
  page.getByRole('navigation', { name: 'Folders' }).getByRole('button', { name: new RegExp(`^${name}`) })
const filter = (page, name) => page.getByRole('combobox', { name: 'Show' }).selectOption(name)
const file = (name, description, body = '') => `---\nname: ${name}\ndescription: ${description}\n---\n${body}`
const wordy = Object.fromEntries(
  numbered(60, (n) => [`home/skills/set/s${n}/SKILL.md`, file(`s${n}`, 'word '.repeat(80))]),
)

inBrowser(
  'one control sets a skill or a folder, and each change can be undone',
  { skills: [...skills, 'home/skills/cloud/old/legacy'] },
  async ({ dsh, page, becomes }) => {
    await openSkills(page)
    await page.getByText('Found 6 skills.').waitFor()
    await choose(page, 'pdf', 'Manual')
    await says(page, 'Made pdf manual.')
    await choose(page, 'pdf', 'Off')
    await says(page, 'Turned pdf off.')
    // An undo takes back its own change, and not what the command did since.
    dsh.folder.skillbox('disable', 'flat')
    await undo(page)
    await isChosen(page, 'pdf', 'Manual')
    await becomes(['azure-ai', 'azure-sql', 'legacy', 'sheet'])

    await button(page, 'Folders in cloud').click()
    await folder(page, 'old').click()
    await rows(page, ['legacy'])
    await folder(page, 'office').click()
    await rows(page, ['pdf', 'sheet'])
    await choose(page, 'the folder office', 'Off')
    await becomes(['azure-ai', 'azure-sql', 'legacy'])
    await folder(page, 'office').getByText('0 of 2 in use · 0 tokens').waitFor()
    await choose(page, 'the folder office', 'On')
    await becomes(['azure-ai', 'azure-sql', 'legacy', 'sheet'])
    await button(page, 'Pin the folder office').click()
    await says(page, 'Pinned the folder office.')
    const { manual, disabled, enabled, pinned } = choicesOf(dsh)
    assert.deepEqual([manual, disabled, enabled, pinned], [['pdf'], ['flat'], undefined, ['folder:office']])
  },
)

inBrowser(
  'changing many asks first, leaves loose matches and earlier choices alone, and can be undone',
  {
    skills,
    files: { 'home/skills/set/maker/SKILL.md': file('maker', 'Works with azure') },
    settings: { 'skill-preferences': { manual: ['pdf'], disabled: ['flat'] } },
  },
  async ({ dsh, page, becomes }) => {
    const changeMany = async (action) => {
      await button(page, 'Change these…').click()
      await button(page.getByRole('dialog'), action).click()
      await says(page, 'Turned')
    }
    await openSkills(page)
    // Until a search is answered, the button would act on other skills.
    const release = await holdCalls(page, 'skillSearch/rank')
    await page.getByRole('searchbox').fill('azure')
    assert.ok(await button(page, 'Change these…').isDisabled())
    release()
    await rows(page, ['azure-ai', 'azure-sql', 'maker'])
    await changeMany('Turn 2 off')
    await becomes(['maker', 'sheet'])
    await undo(page)
    await becomes(['azure-ai', 'azure-sql', 'maker', 'sheet'])

    await page.getByRole('searchbox').fill('')
    await changeMany('Turn 4 off')
    await becomes([])
    await changeMany('Turn 4 on')
    await becomes(['azure-ai', 'azure-sql', 'maker', 'sheet'])
    assert.deepEqual([choicesOf(dsh).manual, choicesOf(dsh).disabled], [['pdf'], ['flat']])
  },
)

inBrowser(
  'a first visit offers other agents’ skills and a budget, each with one click, and a second click does no more',
  { files: wordy, skills: ['.claude/skills/borrowed', '.cursor/skills/unwanted'] },
  async ({ dsh, page, sent }) => {
    await openSkills(page)
    await page.getByText('On lets the model use a skill.').waitFor()
    await slowDoubleClick(page, button(page, 'Use Claude Code’s skills'))
    await page.getByText('Found 61 skills.').waitFor()
    assert.deepEqual(settingsOf(dsh, 'skill-recursive'), { agents: ['claude'] })
    await page.waitForTimeout(1500)
    await slowDoubleClick(page, button(page, 'Limit to 8,000 characters, in all projects'))
    assert.deepEqual(settingsOf(dsh, 'skill-search'), { catalogBudget: 8000 })
    const seen = await sent()
    await page
      .getByText(
        `Each request lists ${seen.skills.length} of them: ${seen.catalogs[0].length.toLocaleString('en')} characters`,
      )
      .waitFor()
    await filter(page, 'Over budget')
    await equals(() => page.locator('.sb-item').count(), 61 - seen.skills.length)
    await filter(page, 'All skills')
    await button(page, 'Show more (21 left)').click()
    await equals(() => page.locator('.sb-item').count(), 61)
  },
)

inBrowser(
  '“Try a message” shows what a conversation that starts so is sent, keywords included, and stores nothing',
  {
    files: {
      ...wordy,
      'home/skills/set/star/SKILL.md': file('star', 'Aim a telescope'),
      'home/skills/set/helm/SKILL.md': file('helm', 'Charts'),
    },
    groups: { Ops: ['helm'] },
    settings: { 'skill-search': { catalogBudget: 1000 }, 'skill-preferences': { pinned: ['helm'] } },
  },
  async ({ dsh, page }) => {
    dsh.folder.skillbox('group', 'rule', 'add', 'Ops', '--keyword', 'tonight')
    const message = 'Point my telescope tonight'
    await openSkills(page, 'try')
    await page.getByLabel('First message').fill(message)
    const lines = page.getByRole('list', { name: 'Catalog' }).getByRole('listitem')
    await lines.filter({ hasText: 'star' }).getByText('Matches the message').waitFor()
    await lines.filter({ hasText: 'helm' }).getByText('Pinned').waitFor()
    const shown = await lines.evaluateAll((all) =>
      all.map((own) => `- \`${own.querySelector('button').textContent}\`: ${own.querySelector('p').textContent}\n`),
    )
    assert.doesNotMatch(dsh.folder.list('home').join(), /trial/)
    const { catalogs } = await dsh.turn(await dsh.open(), message)
    assert.deepEqual(shown.sort(), catalogs[0].split(/(?<=\n)/).sort())
  },
)

inBrowser(
  'the reader shows a skill safely, tells why and how it was used, and switches or renames its copies',
  {
    files: {
      'home/skills/alpha/tdd/SKILL.md': file(
        'tdd',
        '<b>First</b>',
        '# Steps\n\n**Bold** <img src=x onerror="document.title=1"> ![pixel](http://127.0.0.1:9/p.png) [run](javascript:alert(1))\n',
      ),
      'home/skills/alpha/tdd/scripts/run.sh': '',
      'home/skills/beta/tdd/SKILL.md': file('tdd', 'Second', 'Other body'),
    },
  },
  async ({ dsh, page, sent, becomes }) => {
    await dsh.turn(await dsh.open(), 'use /tdd')
    await openSkills(page)
    await filter(page, 'With several copies')
    await button(page, 'tdd').click()
    const reader = page.getByRole('dialog')
    const body = reader.getByRole('article')
    await body.getByRole('heading', { name: 'Steps' }).waitFor()
    await body.locator('strong', { hasText: 'Bold' }).waitFor()
    await body.getByText('<img src=x').waitFor()
    assert.equal(await reader.locator('img, a, b').count(), 0)
    await reader.getByText('Loads by the model: 0. By you: 1.').waitFor()
    await reader.getByText('Files beside it (1)').click()
    await reader.getByText('scripts/run.sh').waitFor()
    await reader.getByText('Frontmatter').click()
    await reader.getByText('name: tdd').waitFor()
    await choose(reader, 'tdd', 'Manual')
    await reader.getByText('You made it manual').waitFor()
    await undo(page)

    await button(reader, 'Read').click()
    await body.getByText('Other body').waitFor()
    await button(reader, 'Use this one').click()
    await equals(async () => (await sent()).catalogs, ['- `tdd`: Second\n'])
    const loser = reader.getByRole('listitem').filter({ hasText: 'alpha/tdd' }).filter({ hasText: 'Use this one' })
    await button(loser, 'Rename').click()
    await enter(reader.getByLabel('New name'), 'tdd-old')
    await becomes(['tdd', 'tdd-old'])
  },
)

inBrowser(
  'the filters find new, unused and clashing skills, and a row that is changed stays in place',
  { skills: [...skills, 'home/skills/zeta/pdf'] },
  async ({ dsh, page, becomes }) => {
    await dsh.turn(await dsh.open(), '/flat and /pdf and /sheet')
    await openSkills(page)
    await equals(async () => (await dsh.rpc('skillPreferences/summary')).isFirstLook, false)
    dsh.folder.layOut({ skills: ['home/skills/cloud/fresh'] })
    await button(page, 'Show 1 new or changed').click()
    await rows(page, ['fresh'])
    await button(page, 'Mark all as seen').click()
    await rows(page, [])
    await filter(page, 'Never loaded')
    await rows(page, ['azure-ai', 'azure-sql', 'fresh'])
    await filter(page, 'With several copies')
    await rows(page, ['pdf'])

    await filter(page, 'On')
    const off = button(page.getByRole('group', { name: 'flat' }), 'Off')
    await off.press('Enter')
    await page.locator('[data-state=off]').waitFor()
    assert.ok(await off.evaluate((own) => own.matches(':focus')))
    await becomes(['azure-ai', 'azure-sql', 'fresh', 'pdf', 'sheet'])

    await filter(page, 'All skills')
    await folder(page, 'zeta').click()
    await page.getByRole('list', { name: 'Copies here whose name' }).getByText('pdf', { exact: true }).waitFor()
    await page.getByLabel('Prefer this folder’s copies').click()
    await rows(page, ['pdf'])
    assert.deepEqual(choicesOf(dsh).preferred, ['folder:zeta'])
  },
)

inBrowser(
  'a project’s choices hold there alone, show everywhere, and leave nothing behind',
  {
    skills: ['home/skills/flat', 'project/.dsh/skills/set/local'],
    settings: { 'skill-preferences': { disabled: ['ghost'] } },
  },
  async ({ dsh, page, becomes }) => {
    const workspace = page.getByRole('combobox', { name: 'Workspace' })
    await openSkills(page)
    await button(page, 'Forget: ghost').waitFor()
    await workspace.selectOption('project')
    await rows(page, ['flat', 'local'])
    assert.equal(await button(page, 'Forget: ghost').count(), 0)
    await choose(page, 'flat', 'Off')
    await says(page, 'Turned flat off, for this project.')
    await becomes(['local'])
    await becomes(['flat'], 'elsewhere')

    await workspace.selectOption('All projects')
    await filter(page, 'Overridden by a project')
    await page.getByText(`Overridden in ${dsh.folder.path('project')}`).waitFor()
    await button(page, 'Forget: ghost').click()
    await equals(() => choicesOf(dsh).disabled, [])
    await workspace.selectOption('project')
    await choose(page, 'flat', 'On')
    await equals(() => choicesOf(dsh).projects, undefined)
  },
)

inBrowser(
  'workspaces that share a name or a repository are told apart, and one that is gone takes no choice',
  { skills, files: { 'repo/.git/HEAD': '' } },
  async ({ dsh, page }) => {
    const add = async (path) =>
      (await dsh.api('workspace/create', { request: { path: dsh.folder.mkdir(path) } })).workspace
    const [, second] = [await add('repo/one/app'), await add('repo/two/app'), await add('doomed')]
    const workspace = page.getByRole('combobox', { name: 'Workspace' })
    await openSkills(page)
    await workspace.selectOption(`app (${second.path})`)
    await page
      .getByText(
        `Changes apply to the repository ${dsh.folder.path('repo')}, and so also to app (${dsh.folder.path('repo/one/app')}).`,
      )
      .waitFor()
    await dsh.api('workspace/delete', { request: { workspaceId: second.workspaceId } })
    await page.getByText('This workspace is gone.').waitFor()
    await rows(page, [])

    await workspace.selectOption('doomed')
    await rows(page, ALL)
    await page.waitForTimeout(500)
    dsh.folder.remove('doomed')
    await choose(page, 'flat', 'Off')
    await says(page, 'This workspace is gone.')
    await rows(page, [])
    assert.doesNotMatch(dsh.folder.list('home/skillbox').join(), /settings/)
  },
)

inBrowser(
  'problems are counted and filtered, those of a workspace too, and a search explains a missing skill',
  {
    skills,
    files: {
      'project/.dsh/skills/set/lost/SKILL.md': '---\nname: lost\n---\n',
      'home/skills/set/cut/SKILL.md': file('cut', 'Use #1 first'),
    },
  },
  async ({ page }) => {
    await openSkills(page, 'problems')
    await page.getByText('Errors: 1 · Warnings: 1 · Notes: 0').waitFor()
    const problems = page.getByRole('list', { name: 'Problems' })
    await problems.getByText('set/lost/SKILL.md:2').waitFor()
    assert.doesNotMatch(await problems.textContent(), /`/)
    await page.getByLabel('Kind of problem').selectOption('Text cut short (1)')
    await equals(() => problems.getByRole('listitem').count(), 1)

    await showView(page, 'library')
    await page.getByRole('combobox', { name: 'Workspace' }).selectOption('project')
    await page.getByRole('searchbox').fill('lsot')
    await button(page, 'lost').click()
    await page.getByText('there is no description').waitFor()
  },
)

inBrowser(
  'a save that waits or fails says so in view, and the failure goes when its cause does',
  { files: wordy },
  async ({ dsh, page }) => {
    await openSkills(page)
    const release = await holdCalls(page, 'skillPreferences/choose')
    await choose(page, 's0', 'Off')
    await says(page, 'Saving…')
    release()
    await says(page, 'Turned s0 off.')

    const good = dsh.folder.read('home/skillbox/settings.yaml')
    dsh.folder.write('home/skillbox/settings.yaml', 'broken: [\n')
    await page.locator('.sb-faults').waitFor()
    await choose(page, 's43', 'Off')
    await says(page, /Not saved: .*settings.yaml/)
    const { y, height } = await page.locator('.sb-outcome').boundingBox()
    assert.ok(y > 0 && y + height <= page.viewportSize().height, String(y))
    await isChosen(page, 's43', 'On')
    dsh.folder.write('home/skillbox/settings.yaml', good)
    await page.locator('.sb-outcome').waitFor({ state: 'detached' })
  },
)

inBrowser(
  'after a failed read a control shows what was saved, and the page recovers by itself',
  { skills },
  async ({ page, becomes }) => {
    await openSkills(page)
    await rows(page, ALL)
    await page.route('**/skillPreferences/browse', (route) => route.abort())
    await choose(page, 'flat', 'Off')
    await page.getByText('Could not read from DSH').waitFor()
    await isChosen(page, 'flat', 'Off')
    await page.unrouteAll({ behavior: 'wait' })
    await page.locator('[data-state=off]').waitFor()
    await becomes(ALL.filter((name) => name !== 'flat'))
  },
)

inBrowser(
  'a skill or a group whose name is a word of JavaScript is switched like any other',
  { skills: ['home/skills/set/constructor', 'home/skills/set/other'] },
  async ({ page, becomes }) => {
    await openSkills(page)
    for (const workspace of ['All projects', 'project']) {
      await page.getByRole('combobox', { name: 'Workspace' }).selectOption(workspace)
      await choose(page, 'constructor', 'Off')
      await becomes(['other'])
      await choose(page, 'constructor', 'On')
      await becomes(['constructor', 'other'])
    }
    // The model can be sent the change before the page has read the row again.
    await page.locator('.sb-item[data-state="off"]').waitFor({ state: 'detached' })
    assert.equal(await page.locator('.sb-item .sb-tag').count(), 0)
    await showView(page, 'groups')
    await enter(page.getByLabel('New group'), '__proto__')
    await page.getByRole('checkbox', { name: 'constructor' }).click()
    await becomes(['other'])
    await page.getByRole('switch', { name: '__proto__' }).click()
    await becomes(['constructor', 'other'])
  },
)

const library = numbered(300, (n) => `home/skills/shelf-${n % 7}/box-${n % 5}/skill-${n}`)
inBrowser(
  'among hundreds of nested skills, one turned off is out of the next request, and still is after two restarts',
  { skills: library },
  async ({ dsh, page, sent }) => {
    const all = library.map((path) => path.split('/').at(-1)).sort()
    const others = all.filter((name) => name !== 'skill-217')
    assert.deepEqual((await send(dsh, page, 'before')).skills, all)

    await openSettings(page)
    await skillsEntry(page).click()
    await page.getByRole('searchbox', { name: 'Search skills' }).fill('skill-217')
    await choose(page, 'skill-217', 'Off')
    await says(page, 'Turned skill-217 off.')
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
