// skillbox does no work, and has DSH do none, that nobody needs.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { Dsh, eventually } from './support/dsh.ts'
import { numbered } from './support/folder.ts'

const flat = ['home/skills/a', 'home/skills/b', 'home/skills/c']

test('a component starts only once it has work, and then does it', async () => {
  await using stock = await Dsh.web({ skills: flat, skillbox: false })
  await stock.turn(await stock.open())
  await using dsh = await Dsh.web({ skills: flat })
  const started = async () => (await dsh.drive('workers')) - (await stock.drive('workers'))
  const id = await dsh.open()
  const seen = await dsh.turn(id)
  assert.deepEqual(
    [seen.skills, seen.tools.filter((name) => name.startsWith('skill')), await started()],
    [['a', 'b', 'c'], ['skill'], 1],
  )

  dsh.folder.skillbox('disable', 'a')
  assert.deepEqual([(await dsh.turn(id)).skills, await started()], [['b', 'c'], 2])
  dsh.folder.skillbox('group', 'create', 'G', 'b')
  assert.deepEqual([(await dsh.turn(id)).skills, await started()], [['c'], 3])
  // The conversation began with no group on, which was stored though `groups` was not running.
  dsh.folder.skillbox('skillset', 'G')
  assert.deepEqual([(await dsh.turn(id)).skills, (await dsh.turn(await dsh.open())).skills], [['c'], ['b', 'c']])
  dsh.folder.skillbox('config', 'gate', 'presets', 'standard')
  assert.ok(!(await dsh.turn(await dsh.open())).tools.includes('skill'))
})

test('DSH reads each flat skill once for all conversations and switches, and again as soon as one changes', async () => {
  await using dsh = await Dsh.web({ skills: flat, groups: { G: ['b'] } })
  await dsh.drive('skillReads')
  assert.deepEqual((await dsh.turn(await dsh.open('one'))).skills, ['a', 'c'])
  await dsh.command('one', '/skillset G')
  assert.deepEqual((await dsh.turn('one')).skills, ['a', 'b', 'c'])
  assert.deepEqual((await dsh.turn(await dsh.open('two'))).skills, ['a', 'c'])
  assert.equal(await dsh.drive('skillReads'), flat.length)

  // DSH's own watch waits for a write to settle, so it has yet to tell of these.
  dsh.folder.write('home/skills/a/SKILL.md', '---\nname: a\ndescription: Changed\n---\n')
  dsh.folder.write('home/skills/loose.md', '---\nname: loose\ndescription: New\n---\n')
  dsh.folder.remove('home/skills/c')
  assert.equal((await dsh.turn(await dsh.open('three'))).catalogs.at(-1), '- `a`: Changed\n- `loose`: New\n')
})

test('a project that only a call asked about is not watched for long', async () => {
  const skills = numbered(20, (n) => `visited/.dsh/skills/set/s${n}`)
  await using dsh = await Dsh.web({ skills, config: { limits: { unusedProjectMs: 1500 } } })
  const watches = async () => (await dsh.drive('held')).watches
  await dsh.rpc('skillPreferences/list', { cwd: dsh.folder.path('visited') })
  const during = await watches()
  await eventually(async () => assert.ok((await watches()) <= during - skills.length))
})

test('a thousand groups of eight patterns and a thousand rules are judged within the time for a call', async () => {
  const groups = numbered(1000, (n) => ({
    id: `g${n}`,
    name: `g${n}`,
    members: numbered(8, (at) => `*-${n * 8 + at}-*`),
  }))
  const rules = groups.slice(1).map(({ id }) => ({ id, group: id, match: { workspace: 'project' } }))
  await using dsh = await Dsh.web({
    skills: numbered(8000, (n) => `home/skills/set/a-skill-with-a-long-name-${n}-x`),
    files: { 'home/skill-groups/state.json': JSON.stringify({ version: 3, groups, rules }) },
    settings: { 'skill-search': { catalogBudget: 'none' } },
  })
  assert.equal((await dsh.turn(await dsh.open())).skills.length, 8000 - 8)
})

test('reading ahead gives what DSH finds by itself, with files that it cannot read among the rest', async () => {
  const setup = {
    skills: numbered(100, (n) => `home/skills/s${n}`),
    files: {
      'home/skills/s1-binary/SKILL.md': { bytes: '---\nname: binary\ndescription: \0\n---\n' },
      'home/skills/s2-pipe/SKILL.md': { pipe: true },
      'home/skills/s3-empty/notes.txt': '',
      'home/skills/s4-gone': { link: 'nowhere' },
      'home/skills/s5-loose.md': '---\nname: loose\ndescription: A file of its own\n---\n',
      'home/skills/.system/SKILL.md': '---\nname: system\ndescription: Not listed\n---\n',
    },
  }
  const listed = async (skillbox) => {
    await using dsh = await Dsh.web({ ...setup, skillbox })
    const { skills, complete } = await dsh.drive('snapshot', { sessionId: await dsh.open() })
    const ofDsh = skills.filter(({ provider }) => provider === 'filesystem')
    return [complete, ofDsh.length, JSON.stringify(ofDsh).replaceAll(dsh.folder.root, '')]
  }
  const stock = await listed(false)
  assert.deepEqual(stock.slice(0, 2), [true, 101])
  assert.deepEqual(await listed(true), stock)
})
