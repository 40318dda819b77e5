// Rebuilds the word tables of `search` by the commands in their README. It downloads PyTorch and two models.
import assert from 'node:assert/strict'
import { execFileSync } from 'node:child_process'
import { cpSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { commandsOn } from '../dsh/support/docs.ts'
import { CHECKOUT, Folder } from '../dsh/support/folder.ts'

const SEARCH = join(CHECKOUT, 'components/search')
const RECORD_BYTES = { 'english.bin': 78, 'chinese.bin': 24 }

function recordsIn(path, size) {
  const text = readFileSync(path, 'latin1')
  return new Set(Array.from({ length: text.length / size }, (_, at) => text.slice(at * size, (at + 1) * size)))
}

test('the README’s commands give the tables that ship', () => {
  using copy = new Folder()
  cpSync(SEARCH, copy.root, { recursive: true, filter: (path) => !/\.(bin|venv)$/.test(path) })
  const commands = commandsOn('components/search/vocabulary/README.md')
  execFileSync('/bin/sh', ['-e', '-c', commands], { cwd: copy.path('vocabulary'), stdio: 'inherit' })
  for (const [name, size] of Object.entries(RECORD_BYTES)) {
    const [shipped, rebuilt] = [SEARCH, copy.root].map((folder) => recordsIn(join(folder, 'vocabulary', name), size))
    // Another processor may round a few bits differently.
    const different = shipped.symmetricDifference(rebuilt).size
    assert.ok(different < shipped.size / 20, `${name}: ${different} of ${shipped.size} records differ`)
  }
})
