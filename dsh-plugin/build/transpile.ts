// `node transpile.ts FOLDER FILE.wasm...` makes components loadable in Node: `FOLDER/<stem>/` for each.
import { mkdir, readFile, writeFile } from 'node:fs/promises'
import { basename, join } from 'node:path'
import { transpile } from '@bytecodealliance/jco'
import type { Manifest } from '../src/contract.ts'

const [folder, ...files] = process.argv.slice(2)
if (folder === undefined || files.length === 0) throw new Error('usage: node transpile.ts FOLDER FILE.wasm...')

for (const file of files) {
  const out = join(folder, basename(file, '.wasm'))
  const options = { name: 'component', instantiation: 'sync', wasiShim: false } as const
  const result = await transpile(await readFile(file), options)
  const manifest: Manifest = {
    imports: result.imports,
    exports: result.exports.map(([name]) => name).filter((name) => name.includes(':')),
  }
  await mkdir(out, { recursive: true })
  await writeFile(join(out, 'manifest.json'), JSON.stringify(manifest))
  for (const [name, bytes] of Object.entries(result.files)) {
    if (!name.endsWith('.d.ts')) await writeFile(join(out, name.replace(/\.js$/, '.mjs')), bytes)
  }
}
