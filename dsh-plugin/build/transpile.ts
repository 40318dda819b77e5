// `node transpile.ts FOLDER FILE.wasm...` makes components loadable in Node: `FOLDER/<stem>/` for each.
import { readFileSync } from 'node:fs'
import { mkdir, readFile, writeFile } from 'node:fs/promises'
import { basename, join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { transpile } from '@bytecodealliance/jco'
import { type Changes, type Context, exportName, FIXED_CALLS, type Interfaces, type Manifest } from '../src/contract.ts'

type Instance = Record<string, Record<string, (...args: unknown[]) => unknown> | undefined>
type Instantiate = (core: (file: string) => WebAssembly.Module, imports: object) => Instance

/** Starts a component with imports that do nothing, and notes the answers that are the same for every user. */
async function fixedAnswers(folder: string, isDormant: boolean): Promise<Pick<Manifest, 'answers' | 'firstRecord'>> {
  const { instantiate } = (await import(pathToFileURL(join(folder, 'component.mjs')).href)) as {
    instantiate: Instantiate
  }
  const nothing = new Proxy({}, { get: () => () => undefined })
  const instance = instantiate(
    (file) => new WebAssembly.Module(readFileSync(join(folder, file))),
    new Proxy({}, { get: () => nothing }),
  )
  const call = (name: keyof Interfaces, method: string, ...args: unknown[]): unknown =>
    instance[exportName(name)]?.[method]?.(...args)
  const answers = Object.fromEntries(FIXED_CALLS.map(([name, method]) => [`${name}.${method}`, call(name, method)]))
  if (!isDormant) return { answers }
  call('configuration', 'configure', '{}')
  call('state', 'restore', '', { tag: 'absent' })
  const context: Context = { roots: [], userHome: '/', conversation: { id: 'new' } }
  const changes = call('events', 'handle', { tag: 'turn-started' }, context) as Changes | undefined
  return { answers, firstRecord: changes?.conversation }
}

const [folder, ...files] = process.argv.slice(2)
if (folder === undefined || files.length === 0) throw new Error('usage: node transpile.ts FOLDER FILE.wasm...')

for (const file of files) {
  const out = join(folder, basename(file, '.wasm'))
  const options = { name: 'component', instantiation: 'sync', wasiShim: false, minify: true } as const
  const result = await transpile(await readFile(file), options)
  const manifest: Manifest = {
    imports: result.imports,
    exports: result.exports.map(([name]) => name).filter((name) => name.includes(':')),
  }
  await mkdir(out, { recursive: true })
  for (const [name, bytes] of Object.entries(result.files)) {
    if (!name.endsWith('.d.ts')) await writeFile(join(out, name.replace(/\.js$/, '.mjs')), bytes)
  }
  const has = (name: keyof Interfaces): boolean => manifest.exports.includes(exportName(name))
  if (has('dormant') || has('problem-readers')) Object.assign(manifest, await fixedAnswers(out, has('dormant')))
  await writeFile(join(out, 'manifest.json'), JSON.stringify(manifest))
}
