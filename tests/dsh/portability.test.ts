// The Node host's paths and watches, without DSH. `make test-windows` also runs this file on Node for Windows.
import assert from 'node:assert/strict'
import * as fs from 'node:fs'
import { createRequire, syncBuiltinESMExports } from 'node:module'
import { homedir, tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { test } from 'node:test'
import { setTimeout as sleep } from 'node:timers/promises'
import { Component } from '../../dsh-plugin/src/host/component.ts'
import { placeOf } from '../../dsh-plugin/src/host/place.ts'
import { fromWindowsPath, toContractPath } from '../../dsh-plugin/src/paths.ts'
import { filesImport } from '../../dsh-plugin/src/worker/files.ts'
import { Grants } from '../../dsh-plugin/src/worker/grants.ts'
import { Watcher } from '../../dsh-plugin/src/worker/watcher.ts'

function temporaryFolder(t) {
  const folder = fs.realpathSync.native(fs.mkdtempSync(join(tmpdir(), 'skillbox-')))
  t.after(() => fs.rmSync(folder, { recursive: true, maxRetries: 5 }))
  return folder
}

/** The `files` import, with one opened root that holds `set/a` and `node_modules/package`. */
function openRoot(t, watchOptions) {
  const systemWatches = t.mock.method(createRequire(import.meta.url)('node:fs'), 'watch').mock
  syncBuiltinESMExports()
  t.after(() => systemWatches.calls.forEach(({ result }) => result?.close()))
  const root = toContractPath(join(temporaryFolder(t), 'skills'))
  for (const folder of ['set/a', 'node_modules/package']) fs.mkdirSync(join(root, folder), { recursive: true })
  const grants = new Grants(homedir())
  grants.addRoots([root])
  const reports = []
  const watcher = new Watcher(grants, { limit: 10, ...watchOptions }, (paths) => reports.push(paths))
  const files = filesImport(grants, watcher)
  const [descriptor, real] = files.openRoot(root).val
  assert.equal(real, root)
  // Node on Linux imitates a recursive watch with more calls of its own, which lack the option.
  const started = () => systemWatches.calls.filter((call) => call.arguments[1]?.recursive !== undefined)
  return { root, descriptor, files, reports, started }
}

async function until(holds) {
  for (const deadline = Date.now() + 20_000; !holds(); await sleep(10)) assert.ok(Date.now() < deadline, String(holds))
}

test('Windows paths get the same form as in the Rust host', () => {
  const cases = JSON.parse(fs.readFileSync(join(import.meta.dirname, '../windows/paths.json'), 'utf8'))
  for (const [system, contract] of cases) assert.equal(fromWindowsPath(system), contract)
})

test('a backslash opens no way to other files', (t) => {
  const { root, descriptor, files } = openRoot(t)
  for (const file of ['own.md', 'set/any.md', '../secret.md']) fs.writeFileSync(join(root, file), 'text')
  const heads = files.readHeads(descriptor, ['own.md', 'set/any.md', 'set\\any.md', '..\\secret.md'], 10)
  assert.deepEqual(
    heads.map(({ tag }) => tag),
    ['ok', 'err', 'err', 'err'],
  )
  assert.equal(files.listFolders(descriptor, ['set\\..\\..'], ['.md'])[0].tag, 'err')
})

test('one recursive watch serves a whole root', async (t) => {
  const { root, files, reports, started } = openRoot(t, { limit: 1, watchesTrees: true })
  const folders = [root, `${root}/set`, `${root}/set/a`]
  assert.deepEqual(files.watch(folders), [true, true, true])
  assert.deepEqual(
    started().map((call) => call.arguments[1]),
    [{ recursive: true }],
  )

  // Wine follows a folder below a recursive watch only once it has been opened.
  for (const folder of ['set', 'set/a', 'node_modules', 'node_modules/package']) fs.readdirSync(join(root, folder))
  const [ignored, wanted] = [join(root, 'node_modules/package/SKILL.md'), join(root, 'set/a/SKILL.md')]
  for (const file of [ignored, wanted]) fs.writeFileSync(file, 'text')
  await until(() => reports.flat().includes(wanted))
  assert.ok(!reports.flat().includes(ignored))

  assert.deepEqual(files.watch([dirname(root)]), [false], 'the one watch that is allowed is in use')
  files.unwatch(folders)
  assert.deepEqual(files.watch([dirname(root)]), [true])
})

for (const watchesTrees of [false, true]) {
  test(`a ${watchesTrees ? 'recursive' : 'plain'} watch that fails later is refused from then on`, async (t) => {
    const { root, files, reports, started } = openRoot(t, { watchesTrees })
    assert.deepEqual(files.watch([root]), [true])
    started()[0].result.emit('error', new Error('EMFILE: too many open files, watch'))
    await until(() => reports.includes(undefined))
    assert.deepEqual(files.watch([dirname(root), root, `${root}/set`]), [false, false, !watchesTrees])
  })
}

test('a folder whose watch failed because it was deleted can be watched when it is back', (t) => {
  const { root, files, started } = openRoot(t, { watchesTrees: false })
  const folder = `${root}/set/a`
  files.watch([folder])
  fs.rmdirSync(folder)
  // Node closes a watch before it tells of the error, and Windows deletes the folder only then.
  started()[0].result.close()
  started()[0].result.emit('error', new Error('EPERM: operation not permitted, watch'))
  files.unwatch([folder])
  fs.mkdirSync(folder)
  assert.deepEqual(files.watch([folder]), [true])
})

test('stray files beside the components are passed over', (t) => {
  const folder = temporaryFolder(t)
  fs.mkdirSync(join(folder, 'gate'))
  fs.writeFileSync(join(folder, 'gate/manifest.json'), '{ "imports": [], "exports": [] }')
  for (const stray of ['.DS_Store', '._gate', 'Thumbs.db']) fs.writeFileSync(join(folder, stray), 'stray')
  assert.deepEqual(
    Component.allIn(folder, {}).map(({ name }) => name),
    ['skill-gate'],
  )
})

test('a tilde or a blank in DSH_AGENTS_HOME means what it does to DSH', () => {
  for (const [written, folder] of Object.entries({ '': '.agents', ' ': '.agents', '~/other': 'other', '~': '' })) {
    process.env.DSH_AGENTS_HOME = written
    assert.equal(placeOf({}, tmpdir()).roots.at(-1).path, toContractPath(join(homedir(), folder, 'skills')))
  }
})
