// How skillbox follows a conversation: its directory, its tools and its parent.
import assert from 'node:assert/strict'
import { globSync, readdirSync, rmSync, utimesSync } from 'node:fs'
import { test } from 'node:test'
import { Dsh, eventually } from './support/dsh.ts'

async function call(dsh, seen, tool, args) {
  seen.call(tool, args)
  return dsh.model.next()
}

test('choices, costs, remote calls and watches follow the model into another directory', async () => {
  await using dsh = await Dsh.web({
    skills: ['home/skills/flat', 'project/.dsh/skills/set/here', 'shop/.dsh/skills/set/there'],
    groups: { G: ['here'] },
  })
  const [project, shop] = [dsh.folder.path('project'), dsh.folder.path('shop')]
  dsh.folder.layOut({ settings: { 'skill-preferences': { projects: { [shop]: { disabled: ['flat'] } } } } })
  await dsh.open('a')
  let seen = await dsh.say('a', 'hello')
  assert.deepEqual(seen.skills, ['flat'])

  seen = await call(dsh, seen, 'working_directory', { cd: shop })
  assert.deepEqual(seen.skills, ['there'])
  const { skills } = await dsh.rpc('skillPreferences/list', { sessionId: 'a' })
  assert.deepEqual(
    skills.map(({ name }) => name),
    ['flat', 'there'],
  )
  assert.equal((await dsh.rpc('skillGroups/state', { sessionId: 'a' })).catalogChars, seen.catalogs.at(-1).length)
  await dsh.finish('a', seen)

  // Another conversation's end releases the projects that no agent is in.
  await dsh.drive('visit', { cwds: [dsh.folder.mkdir('other')], preset: 'standard' })
  dsh.folder.layOut({ skills: ['shop/.dsh/skills/set/deep/fresh'] })
  await eventually(async () => assert.deepEqual((await dsh.turn('a')).skills, ['fresh', 'there']))

  // This switch changes nothing in the shop, but it does in the project.
  seen = await call(dsh, await dsh.say('a', 'go back'), 'working_directory', { cd: project })
  seen = await call(dsh, seen, 'working_directory', { cd: shop })
  seen = await call(dsh, seen, 'skillgroup_apply', { group: 'G' })
  seen = await call(dsh, seen, 'working_directory', { cd: project })
  assert.deepEqual(seen.skills, ['flat', 'here'])
  assert.doesNotMatch(dsh.output, /skillbox:/)
})

test('a skill added to a project while the model was away is there when it comes back', async () => {
  await using dsh = await Dsh.web({ skills: ['project/.dsh/skills/set/a', 'shop/.dsh/skills/set/b'] })
  await dsh.open('a')
  const seen = await call(dsh, await dsh.say('a', 'hello'), 'working_directory', { cd: '../shop' })
  assert.deepEqual(seen.skills, ['b'])
  dsh.folder.layOut({ skills: ['project/.dsh/skills/set/new'] })
  assert.deepEqual((await call(dsh, seen, 'working_directory', { cd: '../project' })).skills, ['a', 'new'])
})

test('tools are settled when an agent is made and when something changes, with no step to prompt it', async () => {
  await using dsh = await Dsh.web({
    skills: ['home/skills/set/aa', 'shop/.dsh/skills/set/pp'],
    presets: { gated: { gate: true } },
    settings: { 'skill-search': { catalogBudget: 20 } },
  })
  const ours = (tools) => ['skill', 'skill_search'].filter((name) => tools.includes(name))
  const toolsOf = async (sessionId) => ours(await dsh.drive('tools', { sessionId }))
  const soon = (sessionId, expected) => eventually(async () => assert.deepEqual(await toolsOf(sessionId), expected))
  assert.deepEqual(await toolsOf(await dsh.open('fits')), ['skill'])
  assert.deepEqual(await toolsOf(await dsh.open('over', { cwd: 'shop' })), ['skill', 'skill_search'])
  assert.deepEqual(await toolsOf(await dsh.open('gated', { preset: 'gated' })), [])

  await dsh.rpc('skillPreferences/setEnabled', { sessionId: 'over', name: 'pp', enabled: false })
  assert.deepEqual(await toolsOf('over'), ['skill'])
  dsh.folder.skillbox('--cwd', dsh.folder.path('shop'), 'enable', 'pp')
  await soon('over', ['skill', 'skill_search'])

  const moved = await call(dsh, await dsh.say('over', 'hello'), 'working_directory', { cd: '../project' })
  assert.deepEqual(ours(moved.tools), ['skill'])
  dsh.folder.layOut({ skills: ['home/skills/set/bb'] })
  await soon('fits', ['skill', 'skill_search'])
  await dsh.api('agentPresets/select', { agentId: 'fits', agentPreset: 'gated' })
  await soon('fits', [])
})

test('a fork that does not record its parent takes its selection, whether the parent is open or not', async () => {
  await using dsh = await Dsh.web({
    skills: ['home/skills/a', 'home/skills/b', 'home/skills/c'],
    groups: { 'A!': ['a'], 'B!': ['b'], 'C!': ['c'] },
    // This DSH cannot read back what that row logs, once a fork has no parent on record.
    rows: [{ id: 'session-log-deepseek', disabled: true }],
  })
  async function fork(parent) {
    await dsh.drive('forgetForkParents')
    const { sessionId } = await dsh.session('fork', { sessionId: parent })
    assert.equal((await dsh.drive('header', { sessionId })).parentSession, undefined)
    return sessionId
  }
  const catalogOf = async (sessionId) => (await dsh.turn(sessionId)).skills
  for (const group of ['A', 'B']) {
    await dsh.command(await dsh.open(`uses-${group}`), `/skillset ${group}`)
    await dsh.turn(`uses-${group}`, 'the same words')
  }
  assert.deepEqual([await catalogOf(await fork('uses-A')), await catalogOf(await fork('uses-B'))], [['a'], ['b']])

  // Every message in this child is a copy, and its own fork must still follow the child.
  const child = await fork('uses-A')
  await dsh.rpc('skillGroups/apply', { sessionId: child, group: 'C' })
  assert.deepEqual(await catalogOf(await fork(child)), ['c'])

  await dsh.stop()
  assert.doesNotMatch(dsh.output, /skillbox:/)
  await dsh.start()
  assert.deepEqual([await catalogOf(await fork('uses-A')), await catalogOf(await fork(child))], [['a'], ['c']])
  assert.doesNotMatch(dsh.output, /skillbox:/)
})

test('DSH’s `/` menu has the file of a nested skill and of a narrowed one', async () => {
  const folders = ['home/skills/flat', 'home/skills/set/nested', 'home/skills/set/quiet']
  await using dsh = await Dsh.web({ skills: folders, settings: { 'skill-preferences': { manual: ['flat', 'quiet'] } } })
  const { skills } = await dsh.api('skills/list', { request: { sessionId: await dsh.open('a') } })
  assert.deepEqual(
    skills.map(({ path }) => path),
    folders.map((folder) => dsh.folder.path(`${folder}/SKILL.md`)),
  )
})

test('the record of a conversation whose log is gone is removed at start, once it is a day old', async () => {
  await using dsh = await Dsh.web({ skills: ['home/skills/a'], groups: { G: ['a'] } })
  for (const id of ['kept', 'with space', 'gone']) await dsh.turn(await dsh.open(id))
  await dsh.stop()
  const records = dsh.folder.path('home/skill-groups/sessions')
  for (const name of readdirSync(records)) utimesSync(`${records}/${name}`, 0, 0)
  for (const log of globSync(dsh.folder.path('home/sessions/*/gone'))) rmSync(log, { recursive: true })
  dsh.folder.skillbox('--session', 'fresh', 'skillset', 'G')
  await dsh.start()
  await eventually(() => assert.deepEqual(readdirSync(records), ['fresh.json', 'kept.json', 'with%20space.json']))
})

test('both hosts keep one record for an id that is too long for a file’s name', async () => {
  await using dsh = await Dsh.web({ groups: { G: [], H: [] } })
  for (const sessionId of ['.'.repeat(100), `${'.'.repeat(80)}ab`, '字'.repeat(60)]) {
    dsh.folder.skillbox('--session', sessionId, 'skillset', 'G')
    assert.deepEqual((await dsh.rpc('skillGroups/apply', { sessionId, group: 'H' })).selection.activeIds, ['G', 'H'])
  }
})
