// Skill files that change, abound or cannot be read, under a running DSH.
import assert from 'node:assert/strict'
import { execFile } from 'node:child_process'
import * as fs from 'node:fs'
import { test } from 'node:test'
import { promisify } from 'node:util'
import { Dsh, eventually, UNPRIVILEGED } from './support/dsh.ts'
import { numbered } from './support/folder.ts'

test('a flat skill that DSH found without being told of it is still judged', async () => {
  const rows = [
    {
      id: 'skill-filesystem',
      disabled: false,
      config: { watch: false, customSkillDirs: ['$ROOT/custom'], providerName: 'unwatched' },
    },
  ]
  await using dsh = await Dsh.web({
    skills: ['custom/a'],
    settings: { 'skill-preferences': { disabled: ['late'] } },
    rows,
  })
  assert.deepEqual((await dsh.turn(await dsh.open('first'))).skills, ['a'])
  dsh.folder.layOut({ skills: ['custom/late', 'custom/b'] })
  assert.deepEqual((await dsh.turn(await dsh.open('second'))).skills, ['a', 'b'])

  dsh.folder.layOut({ settings: { 'skill-preferences': { disabled: ['later'] }, 'skill-gate': { presets: ['*'] } } })
  await dsh.turn('second')
  dsh.folder.layOut({ skills: ['custom/later'] })
  assert.deepEqual((await dsh.turn(await dsh.open('gated'), '/later /b')).news.match(/Body of \S+/g), [
    'Body of custom/b',
  ])
})

test('a checkout that replaces 1,000 skills while a conversation runs ends right', async () => {
  await using dsh = await Dsh.create({ settings: { 'skill-search': { catalogBudget: 'none' } } })
  const identity = ['-c', 'user.name=Test', '-c', 'user.email=test@example.invalid', '-c', 'gc.auto=0']
  const git = (...args) =>
    promisify(execFile)('git', [...identity, ...args], { cwd: dsh.folder.mkdir('home/skills'), env: dsh.folder.env })
  await git('init')
  for (const branch of ['old', 'new']) {
    dsh.folder.remove('home/skills/set')
    dsh.folder.layOut({ skills: numbered(1000, (number) => `home/skills/set/${number % 30}/${branch}-${number}`) })
    for (const args of [
      ['checkout', '-b', branch],
      ['add', '-A'],
      ['commit', '-m', branch],
    ])
      await git(...args)
  }
  await dsh.start()
  await dsh.turn(await dsh.open('a'))
  for (const branch of ['old', 'new']) {
    await Promise.all([git('checkout', branch), dsh.turn('a')])
    await eventually(async () =>
      assert.deepEqual(await dsh.names('a'), numbered(1000, (number) => `${branch}-${number}`).sort()),
    )
  }
  assert.equal((await dsh.turn('a')).skills.filter((name) => name.startsWith('new-')).length, 1000)
})

test('when watches run out, polling takes over', async () => {
  const config = { limits: { watches: 2 }, 'skill-recursive': { pollIntervalMs: 250 } }
  await using dsh = await Dsh.web({ skills: ['home/skills/set/x/y/a'], config })
  assert.deepEqual(await dsh.names(await dsh.open('a')), ['a'])
  for (const [added, expected] of [
    ['home/skills/set/x/y/b', ['a', 'b']],
    ['agents/skills/set/c', ['a', 'b', 'c']],
  ]) {
    dsh.folder.layOut({ skills: [added] })
    await eventually(async () => assert.deepEqual(await dsh.names('a'), expected))
  }
})

test('a folder that cannot be read, or whose name is not UTF-8, is reported and the rest loads', async () => {
  await using dsh = await Dsh.create({ skills: ['home/skills/set/a', 'home/skills/set/locked/b'], under: UNPRIVILEGED })
  fs.mkdirSync(Buffer.concat([Buffer.from(dsh.folder.path('home/skills/set/caf')), Buffer.of(0xe9)]))
  fs.chmodSync(dsh.folder.path('home/skills/set/locked'), 0o000)
  await dsh.start()
  assert.deepEqual((await dsh.turn(await dsh.open('a'))).skills, ['a'])
  const { problems } = await dsh.rpc('skillPreferences/doctor')
  assert.deepEqual(
    problems.map(({ path }) => path.split('/').at(-1)),
    ['caf\ufffd', 'locked'],
  )
  fs.chmodSync(dsh.folder.path('home/skills/set/locked'), 0o755)
})

test('a root may have 200,000 folders and no more', async () => {
  await using dsh = await Dsh.create({
    skills: ['home/skills/big/z', 'agents/skills/set/elsewhere'],
    config: { limits: { watches: 1000 }, 'skill-recursive': { pollIntervalMs: 600_000 } },
  })
  for (let number = 0; number < 199_998; number++) fs.mkdirSync(dsh.folder.path(`home/skills/big/${number}`))
  await dsh.start()
  assert.deepEqual(await dsh.names(await dsh.open('a')), ['elsewhere', 'z'])
  dsh.folder.mkdir('home/skills/big/one-more')
  await eventually(async () => assert.deepEqual(await dsh.names('a'), ['elsewhere']), 60_000)
  assert.match((await dsh.rpc('skillPreferences/doctor')).problems[0].message, /over 200,000 folders/)
})

test('a save that fails leaves nested skills watched', async () => {
  await using dsh = await Dsh.web({ skills: ['home/skills/set/a'], settings: {} })
  await dsh.turn(await dsh.open('a'))
  fs.chmodSync(dsh.folder.path('home/skillbox/settings.yaml'), 0o400)
  await assert.rejects(
    dsh.rpc('skillbox/configure', { section: 'skill-recursive', values: { maxDepth: 5 } }),
    /read-only/,
  )
  await dsh.turn('a')
  dsh.folder.layOut({ skills: ['home/skills/set/b'] })
  await eventually(async () => assert.deepEqual(await dsh.names('a'), ['a', 'b']))
})

test('a workspace with no conversation is still followed after another conversation has ended', async () => {
  await using dsh = await Dsh.web({ skills: ['shown/.dsh/skills/set/a'], groups: { G: ['x'] } })
  const shown = async () => (await dsh.rpc('skillPreferences/list', { cwd: dsh.folder.path('shown') })).skills.length
  assert.equal(await shown(), 1)
  await dsh.drive('visit', { cwds: [dsh.folder.mkdir('other')], preset: 'standard' })
  dsh.folder.layOut({ skills: ['shown/.dsh/skills/set/b'] })
  await eventually(async () => assert.equal(await shown(), 2))
})
