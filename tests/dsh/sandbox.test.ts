// Misbehaving components in DSH: they stay inside their grants, fail no turn and turn no skill back on.
import assert from 'node:assert/strict'
import { readdirSync, writeFileSync } from 'node:fs'
import { after, before, test } from 'node:test'
import { Dsh, eventually, TEST_COMPONENTS } from './support/dsh.ts'
import { assertAgreement } from './support/player.ts'

let dsh
let conversations = 0

function setMode(component, mode) {
  dsh.folder.layOut({ settings: { 'skill-preferences': { disabled: ['c'] }, [`skill-rogue-${component}`]: { mode } } })
}

const open = () => dsh.open(`s${conversations++}`)
const problems = async (sessionId) =>
  (await dsh.rpc('skillPreferences/doctor', { sessionId })).problems.map(({ message }) => message).join('\n')

before(async () => {
  dsh = await Dsh.create({
    skills: ['home/skills/a', 'home/skills/b', 'home/skills/c', 'home/private'],
    files: {
      'home/private/secret.md': 'secret',
      'home/skills/idea/SKILL.md': '---\nname: idea\ndescription: Draft\n---\n',
    },
    config: { components: '$ROOT/added', limits: { callMs: 2000 } },
  })
  for (const name of ['rogue-policy', 'rogue-provider', 'drafts'])
    dsh.folder.write(`added/${name}`, { link: `${TEST_COMPONENTS}/${name}` })
  await dsh.start()
})
after(() => dsh[Symbol.asyncDispose]())

test('the example component joins the others', async () => {
  assert.deepEqual((await dsh.turn(await open())).skills, ['a', 'b', 'c'])
  assert.equal((await dsh.rpc('skillPreferences/why', { name: 'idea' })).skill.state, 'draft')
})

test('the agreement check fails a get that contradicts its list', async () => {
  const observe = () => dsh.drive('observe', { preset: 'standard' })
  setMode('provider', 'behave')
  await eventually(async () => assert.ok((await observe()).got.rogue))
  assertAgreement(await observe())
  setMode('provider', 'lie')
  await eventually(() => assert.rejects(observe().then(assertAgreement), /modelInvocable/))
})

test('a malformed candidate is dropped alone, and a provider that traps keeps its last listing', async () => {
  const id = await open()
  for (const [mode, cause] of [
    ['malformed', /"Not A Name"/],
    ['trap', /skill-rogue-provider` failed: .*unreachable/],
  ]) {
    setMode('provider', mode)
    assert.deepEqual((await dsh.turn(id)).skills, ['a', 'b'])
    assert.deepEqual(await dsh.names(id), ['a', 'b', 'c', 'idea', 'rogue'])
    assert.match(await problems(id), cause)
  }
})

test('a component can neither write nor leave its root', async () => {
  dsh.folder.layOut({ files: { 'home/skills/out': { link: '../private' }, 'home/skills/pipe': { pipe: true } } })
  const held = () => [dsh.folder.read('home/skills/a/SKILL.md'), readdirSync(dsh.folder.path('home/skills'))]
  const was = held()
  setMode('provider', 'break-out')
  assert.deepEqual(await dsh.names(await open()), [
    'a',
    'b',
    'c',
    'idea',
    'inside-head',
    'inside-list',
    'inside-read',
    'private',
  ])
  assert.deepEqual(held(), was)
  dsh.folder.remove('home/skills/out')
})

test('WASI answers as its WIT says', async () => {
  for (const [name, link] of Object.entries({ in: '../a', out: '../../private', loop: 'loop' }))
    dsh.folder.write(`home/skills/links/${name}`, { link })
  setMode('provider', 'wasi')
  assert.deepEqual(await dsh.names(await open()), ['a', 'b', 'c', 'checked', 'idea'])
  dsh.folder.remove('home/skills/links')
})

test('listing one folder many times stays within a limit', async () => {
  for (let number = 0; number < 200; number++)
    dsh.folder.write(`home/skills/wide/${`${number}`.padStart(200, '0')}`, '')
  setMode('provider', 'list-much')
  assert.deepEqual(await dsh.names(await open()), ['a', 'b', 'c', 'idea', 'some-listed', 'some-refused'])
  dsh.folder.remove('home/skills/wide')
})

test('a huge answer is refused', async () => {
  setMode('provider', 'huge-129')
  const id = await open()
  assert.ok(!(await dsh.names(id)).includes('huge'))
  assert.match(await problems(id), /it sent more than 128 MiB at once/)
})

test('a policy cannot widen, nor its tool load what another policy hides', async () => {
  const id = await open()
  setMode('policy', 'widen')
  assert.deepEqual((await dsh.turn(id)).skills, ['a', 'b'])
  assert.match(await problems(id), /can only narrow/)
  const load = (name) => dsh.drive('tool', { sessionId: id, name: 'rogue_load', args: { name } })
  assert.deepEqual([(await load('a')).isError, (await load('c')).isError], [false, true])
})

for (const [mode, cause] of Object.entries({
  trap: /unreachable/,
  loop: /past its limit of 2s/,
  grow: /unreachable/,
  stray: /not there/,
})) {
  test(`while a policy fails (${mode}), its last answer stands and new skills are kept from the model`, async () => {
    const id = await open()
    setMode('policy', 'behave')
    assert.deepEqual((await dsh.turn(id)).skills, ['b'])
    setMode('policy', mode)
    dsh.folder.layOut({ skills: ['home/skills/set/new'] })
    await eventually(async () => assert.ok((await dsh.names(id)).includes('new')))
    const seen = await dsh.turn(id, '/a /new /c')
    assert.deepEqual([seen.skills, seen.news.match(/Body of \S+/g)], [['b'], ['Body of home/skills/set/new']])
    assert.match(await problems(id), cause)
    assert.match(dsh.output, cause)
    assert.equal((await dsh.turn(await open())).skills, undefined)
    dsh.folder.layOut({ skills: ['project/.dsh/skills/set/b'] })
    await eventually(async () => assert.deepEqual((await dsh.turn(id)).skills, []))
    dsh.folder.remove('project/.dsh')
    await eventually(async () => assert.deepEqual((await dsh.turn(id)).skills, ['b']))

    setMode('policy', 'behave')
    assert.deepEqual((await dsh.turn(id)).skills, ['b', 'new'])
    dsh.folder.remove('home/skills/set')
    await eventually(async () => assert.ok(!(await dsh.names(id)).includes('new')))
  })
}

test('a component that imports the environment does not run, and DSH does', async () => {
  await using other = await Dsh.create({ skills: ['home/skills/a'], config: { components: '$ROOT/added' } })
  other.folder.write('added/nosy', { link: `${TEST_COMPONENTS}/nosy` })
  await other.start()
  const seen = await other.turn(await other.open('a'), '/a')
  assert.match(other.output, /skill-nosy` failed: it imports `wasi:cli\/environment`/)
  // It is a gate, and a gate that has never answered stays shut.
  assert.deepEqual([seen.tools.includes('skill'), seen.news.includes('Body of home/skills/a')], [false, true])
})

/** A provider whose thread blocks in the system as on a hung mount: before each listing it reads a pipe. */
async function withHungProvider(profile) {
  const config = { components: '$ROOT/added', limits: { scanMs: 2000 } }
  const hung = await Dsh.create({ skills: ['home/skills/a'], files: { pipe: { pipe: true } }, config }, profile)
  const real = `${TEST_COMPONENTS}/rogue-provider`
  for (const file of readdirSync(real).filter((file) => file !== 'component.mjs'))
    hung.folder.write(`added/hung/${file}`, { link: `${real}/${file}` })
  hung.folder.write(
    'added/hung/component.mjs',
    `import { appendFileSync, readFileSync } from 'node:fs'
    import * as real from ${JSON.stringify(`${real}/component.mjs`)}
    export function instantiate(...args) {
      const instance = real.instantiate(...args)
      const provider = instance['skillbox:contract/provider@0.1.0']
      provider.list = () => {
        appendFileSync(${JSON.stringify(hung.folder.path('blocked'))}, 'x')
        readFileSync(${JSON.stringify(hung.folder.path('pipe'))})
      }
      return instance
    }`,
  )
  return hung
}

test('a hung file system blocks one thread at a time, and DSH still stops', { timeout: 90_000 }, async () => {
  await using hung = await withHungProvider('web')
  await hung.start()
  let projects = 0
  const tryAgain = async () => hung.turn(await hung.open(`s${++projects}`, { cwd: `project${projects}` }))
  for (let tries = 0; tries < 3; tries++) assert.deepEqual((await tryAgain()).skills, ['a'])
  assert.equal(hung.folder.read('blocked'), 'x')
  assert.match(hung.output, /still waiting for a file system/)

  writeFileSync(hung.folder.path('pipe'), '')
  await eventually(async () => {
    await tryAgain()
    assert.equal(hung.folder.read('blocked'), 'xx')
  })
  await hung.stop()
  assert.equal(hung.child.signalCode, null)
})

test('a hung file system does not keep a headless DSH from ending', { timeout: 90_000 }, async () => {
  await using hung = await withHungProvider('headless')
  const exit = hung.headless('Hello')
  ;(await hung.model.next()).finish()
  assert.deepEqual([await exit, hung.folder.read('blocked')], [0, 'x'])
})
