// The packed tarball in the real DSH, on Node for Windows.
import assert from 'node:assert/strict'
import { once } from 'node:events'
import * as fs from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { parse } from 'yaml'
import { Dsh, eventually } from '../dsh/support/dsh.ts'
import { CHECKOUT, Folder } from '../dsh/support/folder.ts'
import { onWindows, spawnNode, startOnWindows } from './wine.ts'

/** DSH brings this skill on Windows alone. */
const DSH_WINDOWS_SKILL = 'diagnose-windows-sandbox-acl'

test("the Node host's tests of paths and watches pass on Windows", async () => {
  using folder = new Folder()
  const file = onWindows(join(CHECKOUT, 'tests/dsh/portability.test.ts'))
  const [code] = await once(spawnNode([file], { cwd: folder.root, log: folder.path('log') }), 'exit')
  assert.equal(code, 0, folder.read('log'))
  assert.match(folder.read('log'), /pass [1-9]/)
})

test('DSH on Windows', async (t) => {
  await using dsh = await Dsh.create({
    skills: ['home/skills/flat', 'home/skills/set/deep/nested', 'home/skills/set/off', 'agents/skills/set/shared'],
    groups: { Focus: ['focused'], Client: ['billing'] },
  })
  const { folder } = dsh
  const path = (relative) => onWindows(folder.path(relative))
  const open = async (sessionId, cwd) =>
    (await dsh.session('create', { sessionId, cwd: onWindows(folder.mkdir(cwd)) })).sessionId
  const catalog = async (sessionId) => (await dsh.turn(sessionId)).skills.filter((name) => name !== DSH_WINDOWS_SKILL)
  const listed = async () => (await dsh.rpc('skillPreferences/list', { cwd: path('project') })).skills
  const becomesListed = (name) => eventually(async () => assert.ok((await listed()).some((one) => one.name === name)))

  const projects = {
    '~/code/tilde': { disabled: ['flat'] },
    '~\\code\\backslash': { disabled: ['nested'] },
    [path('code/Drive').toLowerCase()]: { disabled: ['shared'] },
  }
  folder.layOut({
    skills: ['more/set/extra', 'home/skills/set/focused', 'home/skills/set/billing'],
    settings: {
      'skill-preferences': { disabled: ['off'], projects },
      'skill-recursive': { extraRoots: ['~\\more'], pollIntervalMs: 600_000 },
    },
  })
  const all = ['extra', 'flat', 'nested', 'shared']
  const without = (name) => all.filter((other) => other !== name)

  let stop = await startOnWindows(dsh)
  try {
    await t.test('nested skills are offered and load, and one that is off is not', async () => {
      assert.deepEqual((await dsh.turn(await open('main', 'project'))).skills, [DSH_WINDOWS_SKILL, ...all])
      const { news } = await dsh.turn('main', '/nested /off')
      assert.deepEqual(news.match(/Body of \S+/g), ['Body of home/skills/set/deep/nested'])
    })

    await t.test("a project's choice holds however its path was typed", async () => {
      for (const [project, off] of Object.entries({ tilde: 'flat', backslash: 'nested', Drive: 'shared' }))
        assert.deepEqual(await catalog(await open(project, `code/${project}`)), without(off), project)
    })

    await t.test("a project's choice is saved, under the path as it was typed", async () => {
      const change = { names: ['extra'], choice: 'off', project: true, cwd: path('code/backslash') }
      await dsh.rpc('skillPreferences/choose', change)
      assert.deepEqual(await catalog('backslash'), ['flat', 'shared'])
      const saved = parse(folder.read('home/skillbox/settings.yaml'))['skill-preferences'].projects
      assert.deepEqual(Object.keys(saved), Object.keys(projects))
    })

    await t.test('a group switch changes the next request', async () => {
      await dsh.command('main', '/skillset Focus')
      assert.deepEqual(await catalog('main'), [...all, 'focused'].sort())
    })

    await t.test("a rule's workspace matches with either slash", async () => {
      for (const workspace of ['code/one', '~\\code\\two'])
        await dsh.rpc('skillGroups/saveRule', { rule: { group: 'Client', match: { workspace } } })
      for (const project of ['one', 'two'])
        assert.deepEqual(await catalog(await open(project, `code/${project}`)), ['billing', ...all], project)
    })

    await t.test('an edit and a new skill deep in a root are seen while DSH runs', async () => {
      folder.write('home/skills/set/deep/nested/SKILL.md', '---\nname: nested\ndescription: Edited\n---\nBody\n')
      await eventually(async () => assert.match((await dsh.turn('main')).catalogs.at(-1), /`nested`: Edited/))
      folder.layOut({ skills: ['home/skills/set/deep/later'] })
      await becomesListed('later')
    })

    await t.test('a root that is swapped for another is followed', async () => {
      folder.layOut({ skills: ['staging/set/swapped'] })
      fs.renameSync(folder.path('more'), folder.path('away'))
      fs.renameSync(folder.path('staging'), folder.path('more'))
      await becomesListed('swapped')
    })

    await t.test('choices and the group switch hold after a restart', async () => {
      await stop()
      stop = await startOnWindows(dsh)
      assert.deepEqual(await catalog('main'), ['flat', 'focused', 'later', 'nested', 'shared', 'swapped'])
      assert.deepEqual(await catalog(await open('again', 'code/backslash')), ['flat', 'later', 'shared', 'swapped'])
    })
  } finally {
    await stop()
  }
})
