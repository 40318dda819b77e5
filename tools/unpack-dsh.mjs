// A DSH plugin for `dsh-folder`: copies the packed executable's files into `tree/` beside itself, and ends DSH.
import { cpSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { exit } from 'node:process'

const PACKED_FILES = '/snapshot/node'
const TREE = join(import.meta.dirname, 'tree')

/** `cpSync` cannot see the packed files. */
function unpack(folder) {
  mkdirSync(join(TREE, folder))
  for (const name of readdirSync(join(PACKED_FILES, folder))) {
    const path = join(folder, name)
    if (statSync(join(PACKED_FILES, path)).isDirectory()) unpack(path)
    else writeFileSync(join(TREE, path), readFileSync(join(PACKED_FILES, path)))
  }
}

export function apply() {
  unpack('.')
  // The web profile needs this package, which the wheel has only inside another one.
  const packages = join(TREE, 'node_modules/@deepseek-ai/dsh/node_modules/@deepseek-ai')
  const picker = 'dsh-host-directory-picker'
  cpSync(join(packages, `${picker}-browse/node_modules/@deepseek-ai`, picker), join(packages, picker), {
    recursive: true,
  })
  exit(0)
}
