// When a part of DSH fails or is missing, no skill is turned on, and the user is told.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { Dsh, eventually } from './support/dsh.ts'

const settings = { 'skill-preferences': { disabled: ['off'] } }
const forModel = ({ skills }) => skills.filter(({ invocation }) => invocation.modelInvocable).map(({ name }) => name)

// A later DSH gives the model an incomplete catalog too, so these tests read the lookup itself.
for (const failure of ['throws', 'malformed']) {
  test(`a skill stays off when its provider fails (${failure}) only while skillbox asks`, async () => {
    await using dsh = await Dsh.web({ skills: ['home/skills/flat', 'home/skills/set/nested'], settings })
    await dsh.drive('provide', { name: 'moody', rank: 1, skills: ['off', 'on'], onlyAgents: failure })
    const place = { sessionId: await dsh.open('a'), cwd: dsh.folder.path('project'), brief: true }
    const { snapshot } = await dsh.drive('observe', place)
    assert.deepEqual([snapshot.complete, forModel(snapshot)], [false, ['flat', 'nested', 'on']])
    if (failure === 'malformed') assert.match(dsh.output, /skillbox: cannot read DSH’s catalog: .*Not A Name/)
  })
}

test('a lookup that cannot be judged at all gets no skill, and the next one is whole', async () => {
  await using dsh = await Dsh.web({ settings })
  await dsh.drive('provide', { name: 'other', rank: 1, skills: ['off', 'on'] })
  const lookUp = (cwd) => dsh.drive('snapshot', { preset: 'standard', cwd })
  assert.deepEqual(forModel(await lookUp(dsh.folder.mkdir('project'))), ['on'])
  assert.deepEqual(forModel(await lookUp({ not: 'a path' })), [])
  assert.match(dsh.output, /skillbox: cannot list the skills/)
  assert.deepEqual(forModel(await lookUp(dsh.folder.mkdir('other'))), ['on'])
})

test('skillbox names at start what this DSH lacks, and choices still hold', async () => {
  const removal = `export const inject = ['skills', 'agentPresets']
    export function apply(ctx) {
      ctx.skills.layers.peek = ctx.agentPresets[Symbol.for('cordis.original')].acquireScope = undefined
    }`
  await using dsh = await Dsh.create({
    skills: ['home/skills/off', 'home/skills/set/on'],
    files: { 'removal.mjs': removal },
    rows: [{ insert: [{ id: 'removal', name: '$ROOT/removal.mjs' }] }],
    settings,
  })
  await dsh.start()
  const lacks = /this DSH lacks parts that skillbox needs: `skills.layers.peek`, `agentPresets.acquireScope`\. /
  await eventually(() => assert.match(dsh.output, lacks))
  assert.deepEqual((await dsh.turn(await dsh.open('a'))).skills, ['on'])
  assert.match((await dsh.rpc('skillPreferences/doctor', { sessionId: 'a' })).problems[0].message, lacks)
})

test('a DSH with no skill registry says that skillbox is waiting for it', async () => {
  await using dsh = await Dsh.create({ rows: [{ id: 'skill', disabled: true }] }, 'headless')
  dsh.model.script = (seen) => seen.finish()
  await dsh.headless('hello')
  assert.match(dsh.output, /^skillbox .*waiting for.*skills/m)
})

for (const components of ['$ROOT/wasm', '$ROOT/missing']) {
  test(`a folder that gives no added component (${components}) is reported, also in doctor`, async () => {
    await using dsh = await Dsh.web({ files: { 'wasm/mine.wasm': '' }, config: { components } })
    const { healthy, problems } = await dsh.rpc('skillPreferences/doctor')
    assert.deepEqual([healthy, problems.length], [false, 1])
    for (const told of [dsh.output, problems[0].message]) assert.match(told, /cannot load the added components/)
  })
}
