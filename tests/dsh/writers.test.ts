// Writers that race, die or cannot write, and callers that may not.
import assert from 'node:assert/strict'
import { execFile } from 'node:child_process'
import * as fs from 'node:fs'
import { join } from 'node:path'
import { DatabaseSync } from 'node:sqlite'
import { test } from 'node:test'
import { promisify } from 'node:util'
import { parse } from 'yaml'
import { Dsh, UNPRIVILEGED } from './support/dsh.ts'
import { CHECKOUT, numbered } from './support/folder.ts'

const disabled = (dsh) => parse(dsh.folder.read('home/skillbox/settings.yaml'))['skill-preferences'].disabled
const members = (dsh) => JSON.parse(dsh.folder.read('home/skill-groups/state.json')).groups[0].members
const turnOff = (dsh, name) => dsh.rpc('skillPreferences/choose', { names: [name], choice: 'off' })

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
    cookie: dsh.cookie,
    origin: 'https://example.invalid',
    'sec-fetch-site': 'cross-site',
  }
  assert.equal((await fetch(`${dsh.url}/api/skillGroups/import`, { method: 'POST', headers, body })).status, 403)
  assert.deepEqual(members(dsh), ['a'])
  const search = (size) => dsh.rpc('skillSearch/search', { query: 'x'.repeat(size - 12) })
  assert.deepEqual(await search(2 << 20), { results: [] })
  await assert.rejects(search((2 << 20) + 1), /limit of 2 MiB/)
})

test('DSH and the command writing at once lose nothing, also if they cannot see each other’s process ids', async () => {
  await using dsh = await Dsh.web({ groups: { G: [] } })
  const apart = ['--user', '--map-root-user', '--pid', '--fork', join(CHECKOUT, 'dist/skillbox')]
  const command = (...args) => promisify(execFile)('unshare', [...apart, ...args], { env: dsh.folder.env })
  const inTurn = async (write) => {
    for (let number = 0; number < 20; number++) await write(number)
  }
  await Promise.all([
    inTurn((number) => command('disable', `cli-${number}`)),
    inTurn((number) => command('group', 'add', 'G', `cli-${number}`)),
    inTurn((number) => dsh.rpc('skillbox/configure', { section: 'skill-search', values: { catalogBudget: number } })),
    ...numbered(20, (number) => turnOff(dsh, `dsh-${number}`)),
    ...numbered(20, (number) => dsh.rpc('skillGroups/setMembers', { group: 'G', add: [`dsh-${number}`] })),
  ])
  assert.deepEqual([disabled(dsh).length, members(dsh).length], [40, 40])
  assert.equal((await dsh.rpc('skillbox/settings', { section: 'skill-search' })).values.catalogBudget, 19)
})

test('a write keeps the file’s comments, mode, owner and link', async () => {
  const files = {
    'dotfiles/dsh.yaml': '# mine\nskill-preferences:\n  disabled:\n    - b # for now\n',
    'home/skillbox/settings.yaml': { link: '../../dotfiles/dsh.yaml' },
  }
  await using dsh = await Dsh.web({ files })
  fs.chmodSync(dsh.folder.path('dotfiles/dsh.yaml'), 0o640)
  // Only root can give a file away, and so only root's write could take it from its owner.
  const owner = process.getuid() || 65534
  fs.chownSync(dsh.folder.path('dotfiles/dsh.yaml'), owner, -1)
  await turnOff(dsh, 'a')
  assert.equal(
    dsh.folder.read('dotfiles/dsh.yaml'),
    '# mine\nskill-preferences:\n  disabled:\n    - a\n    - b # for now\n',
  )
  const { mode, uid } = fs.statSync(dsh.folder.path('dotfiles/dsh.yaml'))
  assert.deepEqual([mode & 0o777, uid], [0o640, owner])

  fs.chmodSync(dsh.folder.path('dotfiles/dsh.yaml'), 0o440)
  await assert.rejects(turnOff(dsh, 'c'), /read-only/)
  assert.deepEqual(disabled(dsh), ['a', 'b'])
})

test('a DSH killed in mid-write loses no acknowledged change, and blocks no later writer', async () => {
  await using dsh = await Dsh.create({ groups: { G: [] } })
  const acknowledged = []
  for (let round = 0; round < 3; round++) {
    await dsh.start()
    const add = async (name) =>
      acknowledged.push(await dsh.rpc('skillGroups/setMembers', { group: 'G', add: [name] }).then(() => name))
    await add(`first-${round}`)
    // The draft's appearance is the signal, and each round waits a few more events of the write.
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

test('of two changes to one skill, the later counts', async () => {
  await using dsh = await Dsh.web({ skills: ['home/skills/a'], settings: { 'skill-preferences': { disabled: ['a'] } } })
  await dsh.rpc('skillPreferences/list')
  const lock = new DatabaseSync(dsh.folder.path('home/skillbox/write.lock'))
  lock.exec('BEGIN EXCLUSIVE')
  const on = dsh.rpc('skillPreferences/choose', { names: ['a'], choice: 'on' })
  await dsh.rpc('skillPreferences/list')
  const off = turnOff(dsh, 'a')
  await dsh.rpc('skillPreferences/list')
  lock.close()
  await Promise.all([on, off])
  assert.deepEqual(disabled(dsh), ['a'])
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
  const { sessionId } = await dsh.session('fork', { sessionId: 'parent' })
  assert.deepEqual((await dsh.turn(sessionId)).skills, ['b'])
  await assert.rejects(dsh.command(sessionId, '/skillset A'), /EACCES/)
  fs.chmodSync(dsh.folder.path('home/skill-groups/sessions'), 0o700)
})

test('stray text in the lock file, and a linked home, do not stop a write', async () => {
  await using dsh = await Dsh.create({
    files: { 'data/dot.yaml': '', 'home/skillbox/settings.yaml': { link: '../../dot.yaml' } },
  })
  fs.renameSync(dsh.folder.path('home'), dsh.folder.path('data/dsh'))
  dsh.folder.write('home', { link: 'data/dsh' })
  await dsh.start()
  dsh.folder.write('home/skillbox/write.lock', `${dsh.child.pid}\n`)
  await turnOff(dsh, 'a')
  assert.match(dsh.folder.read('data/dot.yaml'), /- a/)
})
