// Stored data in DSH: an earlier release's, damaged files, and what the other host wrote.
import assert from 'node:assert/strict'
import * as fs from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import fc from 'fast-check'
import { Dsh, eventually } from './support/dsh.ts'
import { CHECKOUT } from './support/folder.ts'

const SETTINGS = 'home/skillbox/settings.yaml'

for (const name of ['settings.yaml', 'settings.yaml.imported']) {
  test(`a home of 0.1.0 opens whole, with its settings in ${name}`, async () => {
    await using dsh = await Dsh.create()
    fs.cpSync(join(CHECKOUT, 'tests/homes/0.1.0'), dsh.folder.path('home'), { recursive: true })
    fs.renameSync(dsh.folder.path('home/settings.yaml'), dsh.folder.path(`home/${name}`))
    const before = dsh.folder.read(`home/${name}`)
    const catalog = async (id, text, place) => (await dsh.turn(await dsh.open(id, place), text)).skills
    for (const run of ['first', 'second']) {
      await dsh.start()
      assert.deepEqual(await catalog(`${run}-new`), ['tidy'])
      assert.deepEqual((await dsh.turn(run === 'first' ? await dsh.open('earlier') : 'earlier')).skills, [
        'chart',
        'csv',
        'tidy',
      ])
      assert.deepEqual(await catalog(`${run}-site`, 'hello', { cwd: 'work/site' }), ['archive-old', 'tidy'])
      assert.equal(await catalog(`${run}-gated`, 'hello', { preset: 'ptc' }), undefined)
      assert.equal((await dsh.rpc('skillSearch/budget')).catalogBudget, 9000)
      assert.equal(dsh.folder.read(SETTINGS), before.slice(before.indexOf('skill-')))
      assert.doesNotMatch(dsh.output, /skillbox:/)
      await dsh.stop()
      // DSH's next start renames this over the old settings.
      dsh.folder.write('home/settings.yaml', 'locale:\n  language: en\n')
    }
  })
}

test('damage is told on standard error, and a reload of the row turns nothing on', async () => {
  await using dsh = await Dsh.web({
    skills: ['home/skills/legacy', 'home/skills/masked', 'home/skills/b'],
    settings: { 'skill-preferences': { disabled: ['legacy'] } },
    groups: { G: ['masked'] },
  })
  await dsh.turn(await dsh.open('a'))
  dsh.folder.write(SETTINGS, 'skill-preferences:\n\tdisabled: [legacy]\n')
  dsh.folder.write('home/skill-groups/state.json', '{"version":3,')
  dsh.folder.write('home/skill-groups/sessions/a.json', '{"version":1,')
  await dsh.turn('a')
  for (const told of [/settings\.yaml:2: .*a tab/, /state\.json:1: .*last good groups/, /a\.json: .*last good copy/])
    await eventually(() => assert.match(dsh.output, told))

  dsh.output = ''
  await eventually(async () => {
    dsh.patch([{ id: 'skillbox', config: { limits: { callMs: 6000 } } }])
    await eventually(() => assert.match(dsh.output, /a tab/), 5000)
  })
  await dsh.drive('ready')
  const seen = await dsh.turn(await dsh.open('b'), '/legacy /b')
  assert.deepEqual([seen.skills, seen.news.match(/Body of \S+/g)], [['b'], ['Body of home/skills/b']])
})

test('the command’s choice leaves the other names in the row’s config alone', async () => {
  await using dsh = await Dsh.web({
    skills: ['home/skills/legacy', 'home/skills/pdf', 'home/skills/b'],
    config: { 'skill-preferences': { disabled: ['legacy'] } },
  })
  dsh.folder.skillbox('disable', 'pdf')
  assert.deepEqual((await dsh.turn(await dsh.open('a'))).skills, ['b'])
  dsh.folder.skillbox('enable', 'legacy')
  assert.deepEqual((await dsh.turn('a')).skills, ['b', 'legacy'])
})

test('what one host writes, the other reads, and both write the same text', async () => {
  await using dsh = await Dsh.web()
  const hosts = [
    (endpoint, args) => dsh.rpc(endpoint, args),
    (endpoint, args) => JSON.parse(dsh.folder.skillbox('--json', 'rpc', endpoint, JSON.stringify(args))),
  ]
  const piece = fc.constantFrom(...' :#-[]{},&*!|>\'"%@`\\\n\t\x1b\x7f\x85\x92\xa0\u2028\u2029\ufeff字😀', ': ', ' #')
  const word = fc.constantFrom('007', '1e3', 'null', 'no', 'constructor', '__proto__', '1'.repeat(24))
  const text = fc.oneof(
    word,
    fc.array(piece, { maxLength: 6 }).map((pieces) => `a${pieces.join('')}z`),
  )
  const start = fc.constantFrom(
    '# kept\n',
    'skill-gate: # kept\n\t\n',
    'skill-gate:\n  presets: [007, # kept\n    b]\n',
    'skill-gate:\r\n  # kept\r\n  presets:\r\n  - 007\r\n',
    `skill-other: { id: ${'9'.repeat(24)} } # kept`,
  )
  const section = 'skill-gate'
  const property = fc.asyncProperty(start, fc.array(text, { maxLength: 4 }), async (before, presets) => {
    const written = []
    for (const [writer, reader] of [hosts, hosts.toReversed()]) {
      dsh.folder.write(SETTINGS, before)
      await writer('skillbox/configure', { section, values: { presets } })
      const read = await reader('skillbox/settings', { section })
      assert.deepEqual(read, { values: { presets, tools: ['skill'] }, problems: [] })
      written.push(dsh.folder.read(SETTINGS))
    }
    assert.equal(written[0], written[1])
    assert.match(written[0], /# kept/)
  })
  await fc.assert(property, { seed: 10, numRuns: 40 })
})
