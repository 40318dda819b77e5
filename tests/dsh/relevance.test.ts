// A catalog that is chosen for a conversation's first message, as the model gets it.
import assert from 'node:assert/strict'
import { globSync, readFileSync } from 'node:fs'
import { test } from 'node:test'
import { Dsh, eventually, TEST_COMPONENTS } from './support/dsh.ts'
import { numbered } from './support/folder.ts'
import { inBrowser, send } from './support/in-browser.ts'

const skill = (folder, description) => [
  `home/skills/${folder}/SKILL.md`,
  `---\nname: ${folder.split('/').at(-1)}\ndescription: ${description}\n---\nBody of ${folder}\n`,
]
const filler = (count, folder) =>
  numbered(count, (n) => skill(`${folder}${n}`, `${'lorem <ipsum> 😀 '.repeat(25)}${n}`))
// The two real ones cost more than a filler, so that they never get in for want of another.
const files = Object.fromEntries([
  ...filler(200, 'set/filler-'),
  skill('set/star', `Aim a telescope at galaxies ${'&'.repeat(150)}`),
  skill('set/yeast', `Bake sourdough bread and pastry ${'&'.repeat(150)}`),
])
const settings = { 'skill-search': { catalogBudget: 3000, subagentBudget: 900 } }
const ABOUT_STARS = 'Which telescope shows distant galaxies?'

test('the request holds what the command printed, and ten turns, a restart and a fork send one catalog', async () => {
  await using dsh = await Dsh.web({ files, settings })
  const printed = dsh.folder.skillbox('catalog', '--message', ABOUT_STARS)
  assert.ok(printed.length <= 3000 && printed.includes('`star`') && printed.includes('...\n'), printed)
  await dsh.open('a')
  for (let turn = 0; turn < 10; turn++) {
    const seen = await dsh.say('a', turn ? `More about telescopes, part ${turn}` : ABOUT_STARS)
    seen.call('skill', { name: `filler-${190 + turn}` })
    const after = await dsh.finish('a', await dsh.model.next())
    assert.match(after.news, new RegExp(`Body of set/filler-${190 + turn}`))
    assert.deepEqual([after.catalogs, seen.suggested], [[printed], []])
  }
  assert.equal((await dsh.rpc('skillGroups/state', { sessionId: 'a' })).catalogChars, printed.length)
  await dsh.stop()
  await dsh.start()
  const fork = (await dsh.session('fork', { sessionId: 'a' })).sessionId
  for (const id of [await dsh.resume('a'), fork]) {
    const seen = await dsh.turn(id, 'Now bake a sourdough')
    assert.deepEqual([seen.catalogs, seen.suggested], [[printed], ['yeast']])
  }
  assert.match(dsh.folder.skillbox('list'), /filler-199 .* 1, \d{4}-/)
  assert.doesNotMatch(dsh.folder.skillbox('list', '--unused'), /filler-199/)
  for (const file of globSync(dsh.folder.path('home/skill*/**/*.json')))
    assert.doesNotMatch(readFileSync(file, 'utf8'), /telescope|sourdough/)
  assert.doesNotMatch(dsh.output, /skillbox:/)
})

test('a sub-agent gets a smaller catalog for its own task, and a forked one keeps its parent’s', async () => {
  await using dsh = await Dsh.web({ files, settings })
  await dsh.open('a')
  const parent = await dsh.turn('a', ABOUT_STARS)
  const task = { description: 'Help', prompt: 'Bake a sourdough' }
  const children = []
  for (const tool of ['subagent', 'subagent_fork']) {
    let isCalled = false
    dsh.model.script = (seen) => {
      if (!isCalled) seen.call(tool, task)
      else seen.finish()
      if (isCalled && seen.messages.some(({ role, text }) => role === 'user' && text.includes(task.prompt)))
        children.push(seen)
      isCalled = true
    }
    await dsh.prompt('a', 'go on')
    await eventually(() => assert.equal(children.length, tool === 'subagent' ? 1 : 2))
    await dsh.drive('idle', { sessionId: 'a' })
  }
  const [own, forked] = children
  assert.ok(own.skills.includes('yeast') && own.catalogs[0].length <= 900, own.catalogs[0])
  assert.deepEqual([forked.catalogs, forked.suggested], [parent.catalogs, ['yeast']])
})

test('choosing a catalog and counting a load leave the other conversations’ catalogs cached', async () => {
  await using dsh = await Dsh.web({ files, settings })
  await dsh.turn(await dsh.open('other'))
  // The page's `/` menu looks the skills up before the first message.
  await dsh.api('skills/list', { request: { sessionId: await dsh.open('a') } })
  const before = await dsh.drive('invalidations')
  const seen = await dsh.turn('a', `${ABOUT_STARS} /yeast`)
  await dsh.turn('other')
  assert.deepEqual([seen.skills.includes('star'), await dsh.drive('invalidations')], [true, before])
})

test('by default DSH’s own lines stay whole, and nested skills add at most 20,000 characters', async () => {
  const flat = Object.fromEntries(filler(500, 'flat-'))
  await using stock = await Dsh.web({ files: flat, skillbox: false })
  await using dsh = await Dsh.web({ files: { ...flat, ...files } })
  const [[theirs], [ours]] = [
    (await stock.turn(await stock.open())).catalogs,
    (await dsh.turn(await dsh.open())).catalogs,
  ]
  assert.equal(ours.match(/^- `flat-.*\n/gm).join(''), theirs)
  assert.ok(ours.length - theirs.length > 19_000 && ours.length - theirs.length <= 20_000)
  dsh.folder.skillbox('config', 'search', 'catalogBudget', 'none')
  assert.equal((await dsh.turn(await dsh.open())).skills.length, 702)
})

inBrowser('the chip tells what the conversation got, and why', { files, settings }, async ({ dsh, page }) => {
  dsh.folder.skillbox('pin', 'yeast')
  const { skills } = await send(dsh, page, ABOUT_STARS)
  await page.locator('.sb-chip').click()
  for (const text of ['Pinned (1): yeast', 'For your message (1): star', `can find them: ${202 - skills.length}`])
    await page.getByText(text).waitFor()
})

test('while a policy judges after the budget, the model is told of no skill that it cannot load, and doctor says why', async () => {
  await using dsh = await Dsh.web({
    skills: ['home/skills/set/hidden-tool', 'home/skills/set/other-tool'],
    files: { 'added/rogue-policy': { link: `${TEST_COMPONENTS}/rogue-policy` } },
    config: { components: '$ROOT/added' },
    settings: { 'skill-search': { catalogBudget: 0 }, 'skill-rogue-policy': { mode: 'behave' } },
  })
  const sessionId = await dsh.open()
  await dsh.turn(sessionId, 'Hello')
  const seen = await dsh.turn(sessionId, 'Use hidden-tool')
  assert.deepEqual([seen.tools.includes('skill_search'), seen.news.includes('About hidden-tool')], [false, false])
  const { problems } = await dsh.rpc('skillPreferences/doctor', { sessionId })
  assert.match(problems[0].message, /`skill-rogue-policy` judges after the budget/)
})
