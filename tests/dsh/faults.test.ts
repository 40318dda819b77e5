// DSH with skillbox in it, when things go wrong or go away.
import assert from 'node:assert/strict'
import { execFile, spawnSync } from 'node:child_process'
import * as fs from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { promisify } from 'node:util'
import { parse } from 'yaml'
import { Dsh, eventually } from './support/dsh.ts'
import { CHECKOUT } from './support/folder.ts'

/** Root may read and write anything, unless it gives that up. */
const UNPRIVILEGED = process.getuid() === 0 ? ['setpriv', '--bounding-set=-dac_override,-dac_read_search'] : []

const numbered = (count, name) => Array.from({ length: count }, (_, number) => name(number))
const disabled = (dsh) => parse(dsh.folder.read('home/settings.yaml'))['skill-preferences'].disabled
const members = (dsh) => JSON.parse(dsh.folder.read('home/skill-groups/state.json')).groups[0].members
const turnOff = (dsh, name) => dsh.rpc('skillPreferences/choose', { names: [name], choice: 'off' })
const names = async (dsh, sessionId) =>
  (await dsh.drive('observe', { sessionId, cwd: dsh.folder.path('project'), brief: true })).list.map(({ name }) => name)

test('unloading withdraws everything, and loading again adopts the agents that exist', async () => {
  const settings = { 'skill-preferences': { disabled: ['flat'] }, 'skill-gate': { presets: ['cordis'] } }
  await using dsh = await Dsh.web({ skills: ['home/skills/flat', 'home/skills/set/nested'], settings })
  await dsh.open('a')
  await dsh.open('gated', { preset: 'cordis' })
  const state = async () => {
    const [seen, gated] = [await dsh.turn('a'), await dsh.turn('gated')]
    const answers = (call) => call.then(Boolean, () => false)
    const faces = [
      seen.tools.includes('skillgroup_list'),
      await answers(dsh.rpc('skillGroups/state')),
      await answers(dsh.command('a', '/skillset')),
    ]
    return { skills: seen.skills, isGated: !gated.tools.includes('skill'), faces }
  }
  const loaded = { skills: ['nested'], isGated: true, faces: [true, true, true] }
  assert.deepEqual(await state(), loaded)
  const { threads } = await dsh.drive('held')

  dsh.patch([{ id: 'skillbox', disabled: true }])
  await eventually(async () =>
    assert.deepEqual(await state(), { skills: ['flat'], isGated: false, faces: [false, false, false] }),
  )
  await eventually(async () => assert.ok((await dsh.drive('held')).threads <= threads - 5))
  dsh.patch()
  await eventually(async () => assert.deepEqual(await state(), loaded))
  assert.doesNotMatch(dsh.output, /skillbox:/)
})

test('without DSH’s settings service and flat provider, the rest still works', async () => {
  const rows = ['settings', 'skill-filesystem'].map((id) => ({ id, disabled: true }))
  const setup = { skills: ['home/skills/flat', 'home/skills/set/a', 'home/skills/set/b'], rows }
  await using dsh = await Dsh.create(
    { ...setup, settings: { 'skill-preferences': { disabled: ['b'] }, 'skill-recursive': { minDepth: 1 } } },
    'headless',
  )
  const ended = dsh.headless('hello')
  const seen = await dsh.model.next().catch(() => assert.fail(dsh.output))
  seen.finish()
  assert.deepEqual([seen.skills, await ended], [['a', 'flat'], 0])
})

test('a row config or a section that makes no sense does not stop DSH', async () => {
  const config = { components: '/nowhere', limits: 'none', 'skill-recursive': 7 }
  await using dsh = await Dsh.web({ skills: ['home/skills/set/a'], config, settings: { 'skill-gate': ['oops'] } })
  assert.deepEqual((await dsh.turn(await dsh.open('a'))).skills, ['a'])
  assert.equal((await dsh.rpc('skillPreferences/doctor')).problems.length, 2)
})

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

test('DSH’s own `/` menu obeys a choice before any agent is live', async () => {
  await using dsh = await Dsh.web({
    skills: ['home/skills/a', 'home/skills/b', 'home/skills/set/c'],
    settings: { 'skill-preferences': { disabled: ['a'] } },
  })
  const { list } = await dsh.drive('observe', { preset: 'standard' })
  assert.deepEqual(
    list.filter(({ invocation }) => invocation.userInvocable).map(({ name }) => name),
    ['b', 'c'],
  )
})

test('the endpoints refuse another site, and a request past 2 MiB', async () => {
  await using dsh = await Dsh.web({ groups: { G: ['a'] } })
  const body = JSON.stringify({
    type: 'client-request',
    rpcId: '1',
    method: 'skillGroups/import',
    payload: { args: { change: { groups: [] } } },
  })
  const headers = {
    'content-type': 'application/json',
    origin: 'https://example.invalid',
    'sec-fetch-site': 'cross-site',
  }
  assert.equal((await fetch(`${dsh.url}/api/skillGroups/import`, { method: 'POST', headers, body })).status, 403)
  assert.deepEqual(members(dsh), ['a'])
  const search = (size) => dsh.rpc('skillSearch/search', { query: 'x'.repeat(size - 12) })
  assert.deepEqual(await search(2 << 20), { results: [] })
  await assert.rejects(search((2 << 20) + 1), /limit of 2 MiB/)
})

test('the command line, skillbox in DSH and DSH itself writing at once lose nothing', async () => {
  await using dsh = await Dsh.web({ groups: { G: [] } })
  const command = (...args) => promisify(execFile)(join(CHECKOUT, 'dist/skillbox'), args, { env: dsh.folder.env })
  const inTurn = async (write) => {
    for (let number = 0; number < 20; number++) await write(number)
  }
  await Promise.all([
    inTurn((number) => command('disable', `cli-${number}`)),
    inTurn((number) => command('group', 'add', 'G', `cli-${number}`)),
    inTurn((number) => dsh.api('settings.update', { ns: 'skill-search', patch: { catalogBudget: number } })),
    ...numbered(20, (number) => turnOff(dsh, `dsh-${number}`)),
    ...numbered(20, (number) => dsh.rpc('skillGroups/setMembers', { group: 'G', add: [`dsh-${number}`] })),
  ])
  assert.deepEqual([disabled(dsh).length, members(dsh).length], [40, 40])
  assert.deepEqual((await dsh.rpc('skillbox/settings', { section: 'skill-search' })).values, { catalogBudget: 19 })
})

test('a write keeps comments, mode and link, and takes over a dead writer’s lock', async () => {
  const files = {
    'dotfiles/dsh.yaml': '# mine\nskill-preferences:\n  disabled:\n    - b # for now\n',
    'home/settings.yaml': { link: '../dotfiles/dsh.yaml' },
    'home/settings.yaml.lock': `${spawnSync('true').pid}\n`,
  }
  await using dsh = await Dsh.web({ files })
  fs.chmodSync(dsh.folder.path('dotfiles/dsh.yaml'), 0o640)
  await turnOff(dsh, 'a')
  assert.equal(
    dsh.folder.read('dotfiles/dsh.yaml'),
    '# mine\nskill-preferences:\n  disabled:\n    - a\n    - b # for now\n',
  )
  assert.equal(fs.statSync(dsh.folder.path('dotfiles/dsh.yaml')).mode & 0o777, 0o640)

  fs.chmodSync(dsh.folder.path('dotfiles/dsh.yaml'), 0o440)
  await assert.rejects(turnOff(dsh, 'c'), /read-only/)
  assert.deepEqual([disabled(dsh), fs.existsSync(dsh.folder.path('home/settings.yaml.lock'))], [['a', 'b'], false])
})

test('a DSH killed in mid-write loses no acknowledged change, and blocks no later writer', async () => {
  await using dsh = await Dsh.create({ groups: { G: [] } })
  const acknowledged = []
  for (let round = 0; round < 3; round++) {
    await dsh.start()
    const add = async (name) =>
      acknowledged.push(await dsh.rpc('skillGroups/setMembers', { group: 'G', add: [name] }).then(() => name))
    await add(`first-${round}`)
    // The lock's appearance is the signal, and each round waits a few more events of the write.
    let events = 0
    const watcher = fs.watch(
      dsh.folder.path('home/skill-groups'),
      () => ++events > round * 2 && dsh.child.kill('SIGKILL'),
    )
    await Promise.allSettled(numbered(10, (number) => add(`s${round}-${number}`)))
    await dsh.stop('SIGKILL')
    watcher.close()
    dsh.folder.skillbox('group', 'add', 'G', `after-${round}`)
    assert.deepEqual(
      acknowledged.filter((name) => !members(dsh).includes(name)),
      [],
    )
  }
})

test('a write that runs out of space is refused and changes nothing', async () => {
  await using dsh = await Dsh.web({ groups: { G: ['a'] }, under: ['sh', '-c', 'ulimit -f 400; exec "$@"', 'sh'] })
  await assert.rejects(dsh.rpc('skillGroups/saveGroup', { group: { id: 'G', note: 'x'.repeat(1 << 20) } }), /EFBIG/)
  assert.deepEqual([members(dsh), fs.readdirSync(dsh.folder.path('home/skill-groups'))], [['a'], ['state.json']])
})

test('a checkout that replaces 1,000 skills while a conversation runs ends right', async () => {
  await using dsh = await Dsh.create()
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
      assert.deepEqual(await names(dsh, 'a'), numbered(1000, (number) => `${branch}-${number}`).sort()),
    )
  }
  assert.equal((await dsh.turn('a')).skills.filter((name) => name.startsWith('new-')).length, 1000)
})

test('when watches run out, polling takes over', async () => {
  const config = { limits: { watches: 2 }, 'skill-recursive': { pollIntervalMs: 250 } }
  await using dsh = await Dsh.web({ skills: ['home/skills/set/x/y/a'], config })
  assert.deepEqual(await names(dsh, await dsh.open('a')), ['a'])
  for (const [added, expected] of [
    ['home/skills/set/x/y/b', ['a', 'b']],
    ['agents/skills/set/c', ['a', 'b', 'c']],
  ]) {
    dsh.folder.layOut({ skills: [added] })
    await eventually(async () => assert.deepEqual(await names(dsh, 'a'), expected))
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
  assert.deepEqual(await names(dsh, await dsh.open('a')), ['elsewhere', 'z'])
  dsh.folder.mkdir('home/skills/big/one-more')
  await eventually(async () => assert.deepEqual(await names(dsh, 'a'), ['elsewhere']), 60_000)
  assert.match((await dsh.rpc('skillPreferences/doctor')).problems[0].message, /over 200,000 folders/)
})

test('10,000 conversations in 1,000 projects come and go, and leave nothing behind', async () => {
  const skills = numbered(1050, (number) => `p${number}/.dsh/skills/set/a`)
  // DSH's own stores take longer with each session that they hold.
  const rows = [{ id: 'session-projection-cache', disabled: true }]
  await using dsh = await Dsh.web({ skills, groups: { G: ['b'] }, presets: { bare: { bare: true } }, rows })
  const visit = async (from, to) => {
    for (let first = from; first < to; first += 2) {
      const cwds = numbered(20, (number) => dsh.folder.path(`p${first + Math.floor(number / 10)}`))
      assert.ok((await dsh.drive('visit', { cwds, preset: 'bare' })).every((count) => count === 1))
      dsh.folder.remove('home/sessions')
    }
  }
  await visit(1000, 1050)
  const before = await dsh.drive('held')
  await visit(0, 1000)
  await eventually(async () => {
    const after = await dsh.drive('held')
    assert.ok(
      after.watches <= before.watches && after.files <= before.files && after.threads === before.threads,
      JSON.stringify([before, after]),
    )
    assert.ok(after.heap < before.heap + 8e6, `the heap grew from ${before.heap} to ${after.heap}`)
  })
})

test('of two changes to one skill, the later counts', async () => {
  await using dsh = await Dsh.web({ skills: ['home/skills/a'], settings: { 'skill-preferences': { disabled: ['a'] } } })
  await dsh.rpc('skillPreferences/list')
  dsh.folder.write('home/settings.yaml.lock', `${process.pid}\n`)
  const on = dsh.rpc('skillPreferences/choose', { names: ['a'], choice: 'on' })
  await dsh.rpc('skillPreferences/list')
  const off = turnOff(dsh, 'a')
  await dsh.rpc('skillPreferences/list')
  dsh.folder.remove('home/settings.yaml.lock')
  await Promise.all([on, off])
  assert.deepEqual(disabled(dsh), ['a'])
})

test('a save that fails leaves nested skills watched', async () => {
  await using dsh = await Dsh.web({ skills: ['home/skills/set/a'], settings: {} })
  await dsh.turn(await dsh.open('a'))
  fs.chmodSync(dsh.folder.path('home/settings.yaml'), 0o400)
  await assert.rejects(
    dsh.rpc('skillbox/configure', { section: 'skill-recursive', values: { maxDepth: 5 } }),
    /read-only/,
  )
  await dsh.turn('a')
  dsh.folder.layOut({ skills: ['home/skills/set/b'] })
  await eventually(async () => assert.deepEqual(await names(dsh, 'a'), ['a', 'b']))
})

test('a fork whose record cannot be stored still has its parent’s selection', async () => {
  await using dsh = await Dsh.web({
    skills: ['home/skills/a', 'home/skills/b'],
    groups: { 'A!': ['a'], 'B!': ['b'] },
    under: UNPRIVILEGED,
  })
  await dsh.rpc('skillGroups/apply', { group: 'A' })
  await dsh.command(await dsh.open('parent'), '/skillset B')
  await dsh.turn('parent')
  fs.chmodSync(dsh.folder.path('home/skill-groups/sessions'), 0o500)
  const { sessionId } = await dsh.api('session.fork', { sessionId: 'parent' })
  assert.deepEqual((await dsh.turn(sessionId)).skills, ['b'])
  await assert.rejects(dsh.command(sessionId, '/skillset A'), /EACCES/)
  fs.chmodSync(dsh.folder.path('home/skill-groups/sessions'), 0o700)
})

test('a lock from an earlier process with DSH’s own id, and a linked home, do not stop a write', async () => {
  await using dsh = await Dsh.create({ files: { 'data/dot.yaml': '', 'home/settings.yaml': { link: '../dot.yaml' } } })
  fs.renameSync(dsh.folder.path('home'), dsh.folder.path('data/dsh'))
  dsh.folder.write('home', { link: 'data/dsh' })
  await dsh.start()
  dsh.folder.write('home/settings.yaml.lock', `${dsh.child.pid}\n`)
  fs.utimesSync(dsh.folder.path('home/settings.yaml.lock'), 1, 1)
  await turnOff(dsh, 'a')
  assert.match(dsh.folder.read('data/dot.yaml'), /- a/)
})

test('a workspace with no conversation is still followed after another conversation has ended', async () => {
  await using dsh = await Dsh.web({ skills: ['shown/.dsh/skills/set/a'], groups: { G: ['x'] } })
  const shown = async () => (await dsh.rpc('skillPreferences/list', { cwd: dsh.folder.path('shown') })).skills.length
  assert.equal(await shown(), 1)
  await dsh.drive('visit', { cwds: [dsh.folder.mkdir('other')], preset: 'standard' })
  dsh.folder.layOut({ skills: ['shown/.dsh/skills/set/b'] })
  await eventually(async () => assert.equal(await shown(), 2))
})
