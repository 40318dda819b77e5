// What the model is really sent.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { setTimeout as sleep } from 'node:timers/promises'
import { Dsh, eventually } from './support/dsh.ts'

const skills = ['home/skills/flat', 'home/skills/set/nested', 'home/skills/set/paper']
const LOADER_DESCRIPTION = /Load the full instructions for a skill/
const groups = { Research: ['paper'] }

async function call(dsh, seen, tool, args) {
  seen.call(tool, args)
  return dsh.model.next()
}

test('a nested skill is listed and loads, and one turned off in mid-turn is refused in that turn', async () => {
  await using dsh = await Dsh.web({ skills })
  await dsh.open('a')
  let seen = await dsh.say('a', 'hello')
  assert.deepEqual(seen.skills, ['flat', 'nested', 'paper'])
  seen = await call(dsh, seen, 'skill', { name: 'nested' })
  assert.match(seen.news, /Body of home\/skills\/set\/nested/)

  await dsh.rpc('skillPreferences/setEnabled', { name: 'nested', enabled: false })
  dsh.folder.skillbox('disable', 'flat')
  seen = await call(dsh, seen, 'skill', { name: 'flat' })
  assert.match(seen.news, /"flat" is not available for model invocation/)
  assert.deepEqual(seen.skills, ['paper'])

  await dsh.prompt('a', 'use /nested and /paper', 'steer')
  seen = await call(dsh, seen, 'skill', { name: 'nested' })
  assert.match(seen.news, /"nested" is not available for model invocation/)
  assert.deepEqual(seen.news.match(/Body of \S+/g), ['Body of home/skills/set/paper'])
})

test('a masked skill is absent but /name injects it, and two conversations differ', async () => {
  await using dsh = await Dsh.web({ skills, groups })
  await Promise.all([dsh.open('a'), dsh.open('b')])
  await dsh.command('b', '/skillset Research')
  const seen = await dsh.turn('a', 'see /paper')
  assert.deepEqual(seen.skills, ['flat', 'nested'])
  assert.match(seen.news, /Body of home\/skills\/set\/paper/)
  assert.deepEqual((await dsh.turn('b')).skills, ['flat', 'nested', 'paper'])
  assert.equal((await dsh.rpc('skillGroups/state', { sessionId: 'a' })).catalogChars, seen.catalogs[0].length)
})

test('a keyword, --for-turn and a model tool take effect in their own step', async () => {
  await using dsh = await Dsh.web({ skills, groups })
  await dsh.rpc('skillGroups/saveRule', { rule: { group: 'Research', match: { keywords: ['citation'] } } })
  for (const id of ['keyword', 'turn', 'tool']) await dsh.open(id)

  const first = await dsh.turn('keyword', 'fix this Citation')
  assert.deepEqual([first.catalogs.length, first.skills], [1, ['flat', 'nested', 'paper']])

  await dsh.command('turn', '/skillset Research --for-turn')
  assert.ok((await dsh.turn('turn')).skills.includes('paper'))
  assert.ok(!(await dsh.turn('turn')).skills.includes('paper'))

  const before = await dsh.say('tool', 'switch me')
  const after = await call(dsh, before, 'skillgroup_apply', { group: 'Research' })
  assert.deepEqual([before.skills.includes('paper'), after.skills.includes('paper')], [false, true])
})

test('turns that change nothing never empty the registry’s cache', async () => {
  await using dsh = await Dsh.web({
    skills,
    groups,
    files: { 'project/.dsh/skills/.keep': '', 'project/.agents/skills/.keep': '' },
  })
  await dsh.open('a')
  await dsh.command('a', '/skillset Research')
  await dsh.turn('a')
  const before = await dsh.drive('invalidations')
  await dsh.turn('a')
  await dsh.command('a', '/skillset Research')
  await dsh.open('b')
  await dsh.turn('b')
  await dsh.turn((await dsh.session('fork', { sessionId: 'a' })).sessionId)
  assert.equal(await dsh.drive('invalidations'), before)
})

test('the gate removes the tool and the catalog, and keeps /name', async () => {
  await using dsh = await Dsh.web({
    skills,
    presets: { gated: { gate: true } },
    settings: { 'skill-gate': { presets: ['ptc'] } },
  })
  assert.match(JSON.stringify((await dsh.turn(await dsh.open('open'))).body), LOADER_DESCRIPTION)
  for (const preset of ['gated', 'ptc']) {
    await dsh.open(preset, { preset })
    const seen = await dsh.turn(preset, 'use /nested')
    assert.deepEqual([seen.skills, seen.tools.includes('skill')], [undefined, false])
    assert.doesNotMatch(JSON.stringify(seen.body), LOADER_DESCRIPTION)
    assert.match(seen.news, /Body of home\/skills\/set\/nested/)
  }
})

test('a new file and the command line reach a running DSH, and its changes reach the command line', async () => {
  await using dsh = await Dsh.web({ skills, groups })
  await dsh.open('a')
  await dsh.turn('a')
  dsh.folder.layOut({ skills: ['home/skills/set/deep/fresh'] })
  await eventually(async () => assert.ok((await dsh.turn('a')).skills.includes('fresh')))

  dsh.folder.skillbox('--session', 'a', 'skillset', 'Research')
  dsh.folder.skillbox('manual', 'fresh')
  assert.deepEqual((await dsh.turn('a')).skills, ['flat', 'nested', 'paper'])

  await dsh.rpc('skillPreferences/setEnabled', { name: 'flat', enabled: false })
  await dsh.command('a', '/skillset off')
  assert.equal(dsh.folder.skillbox('--session', 'a', 'catalog'), (await dsh.turn('a')).catalogs.at(-1))
})

test('the model finds and loads a skill that the budget left out, with no new catalog', async () => {
  await using dsh = await Dsh.web({ skills, settings: { 'skill-search': { catalogBudget: 30 } } })
  await dsh.open('a')
  let seen = await dsh.say('a', 'hello')
  assert.deepEqual([seen.skills, seen.tools.includes('skill_search')], [['flat'], true])
  seen = await call(dsh, seen, 'skill_search', { query: 'papers' })
  assert.match(seen.news, /- `paper`: About paper/)
  seen = await call(dsh, seen, 'skill_search', { load: 'paper' })
  assert.match(seen.news, /<skill_content name="paper">.*Body of home\/skills\/set\/paper/s)
  assert.equal(seen.catalogs.length, 1)

  dsh.folder.skillbox('config', 'search', 'catalogBudget', 'null')
  seen = await call(dsh, seen, 'skill', { name: 'paper' })
  assert.deepEqual([seen.skills.length, seen.tools.includes('skill_search')], [3, false])
})

test('ten sub-agents started 300 ms apart over 1,000 flat skills each get their parent’s catalog at once', async () => {
  const many = Array.from({ length: 1000 }, (_, number) => `home/skills/s${number}`)
  await using dsh = await Dsh.web({
    skills: many,
    rows: [{ id: 'subagent', config: { maxActiveSubagents: 10 } }],
    groups: { On: ['s1'], Off: ['s2'] },
    settings: { 'skill-preferences': { disabled: ['s3'] } },
  })
  await dsh.rpc('skillGroups/saveRule', { rule: { group: 'Off', match: { keywords: ['task'] } } })
  await dsh.open('parent')
  await dsh.command('parent', '/skillset On')
  const children = []
  let started = 0
  dsh.model.script = async (seen) => {
    if (!seen.messages.some(({ text }) => /^delegate$/m.test(text))) children.push(seen)
    else if (started++ < 10)
      return sleep(300).then(() => seen.call('subagent', { description: 'Help', prompt: `Task ${started}` }))
    seen.finish()
  }
  await dsh.prompt('parent', 'delegate')
  await eventually(() => assert.equal(children.length, 10), 120_000)
  for (const { skills: names } of children) assert.deepEqual([names?.length, names?.includes('s1')], [998, true])
})

test('the wheel’s packed executable works headless, where discovery is global, and ends by itself', async () => {
  await using dsh = await Dsh.create(
    { packed: true, skills, groups, settings: { 'skill-preferences': { disabled: ['flat'] } } },
    'headless',
  )
  const run = async (prompt) => {
    const ended = dsh.headless(prompt)
    const seen = await dsh.model.next()
    seen.finish()
    assert.equal(await ended, 0, dsh.output)
    return seen
  }
  const seen = await run('use /paper and /flat')
  assert.deepEqual([seen.skills, seen.news.match(/Body of \S+/g)], [['nested'], ['Body of home/skills/set/paper']])
  assert.ok(seen.tools.includes('skillgroup_apply'))

  dsh.folder.skillbox('config', 'gate', 'presets', '*')
  const gated = await run('hello')
  assert.deepEqual([gated.skills, gated.tools.includes('skill')], [undefined, false])
  assert.doesNotMatch(dsh.output, /skillbox:/)
})

test('a headless DSH has nobody to ask, so the model is told the command that makes a group', async () => {
  await using dsh = await Dsh.create({ skills, groups }, 'headless')
  const ended = dsh.headless('hide everything')
  const seen = await call(dsh, await dsh.model.next(), 'skillgroup_create', { name: 'all', members: ['*'] })
  assert.match(seen.news, /The user can run: skillbox group create all '\*'/)
  seen.finish()
  assert.deepEqual([await ended, JSON.parse(dsh.folder.skillbox('group', 'export')).groups.length], [0, 1])
})
