// skillbox loading and unloading in DSH, and conversations that come and go.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { Dsh, eventually } from './support/dsh.ts'
import { numbered } from './support/folder.ts'

test('unloading withdraws everything, and loading again adopts the agents that exist', async () => {
  const settings = {
    'skill-preferences': { disabled: ['flat'] },
    'skill-gate': { presets: ['cordis'] },
    'skill-groups': { tools: true },
  }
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
  const unloaded = { skills: ['flat'], isGated: false, faces: [false, false, false] }
  assert.deepEqual(await state(), loaded)
  const { threads } = await dsh.drive('held')

  // DSH's watcher can miss a write that closely follows another.
  const patchUntil = (rows, expected) =>
    eventually(() => {
      dsh.patch(rows)
      return eventually(async () => assert.deepEqual(await state(), expected), 5000)
    })
  await patchUntil([{ id: 'skillbox', disabled: true }], unloaded)
  await eventually(async () => assert.ok((await dsh.drive('held')).threads <= threads - 5))
  await patchUntil([], loaded)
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
  const { problems } = await dsh.rpc('skillPreferences/doctor')
  assert.deepEqual(problems.map(({ code }) => code).sort(), ['component', 'setting', 'setting'])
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

test('10,000 conversations in 1,000 projects come and go, and leave nothing behind', async () => {
  const skills = numbered(1050, (number) => `p${number}/.dsh/skills/set/a`)
  // DSH's own stores take longer with each session that they hold.
  const rows = [{ id: 'session-projection-cache', disabled: true }]
  await using dsh = await Dsh.web({ skills, groups: { G: ['b'] }, presets: { bare: { bare: true } }, rows })
  const visit = async (from, to) => {
    for (let first = from; first < to; first += 2) {
      const cwds = numbered(20, (number) => dsh.folder.path(`p${first + Math.floor(number / 10)}`))
      assert.ok((await dsh.drive('visit', { cwds, preset: 'bare' })).every((count) => count === 1))
      // DSH writes a log after its conversation closes, and keeps it in memory if that fails.
      await eventually(async () => assert.equal(await dsh.drive('unwrittenLogs'), 0))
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
