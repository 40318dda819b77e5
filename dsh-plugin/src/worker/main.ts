// One component's thread. Whatever it throws ends the thread, and the host starts a new one.
import { readdirSync, readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { parentPort, workerData } from 'node:worker_threads'
import { type Context, exportName, FILES_IMPORT, grantedRoots, type Interfaces, type Provider } from '../contract.ts'
import { objectIn } from '../json.ts'
import { toContractPath } from '../paths.ts'
import { refuseIfHuge } from './answer-limit.ts'
import { filesImport } from './files.ts'
import { fingerprintsImport } from './fingerprints.ts'
import { Grants } from './grants.ts'
import { locationsImport } from './locations.ts'
import { fromPieces, toPieces } from './pieces.ts'
import type { Answer, Call, Done, Message, Setup, Task } from './protocol.ts'
import { savedOr } from './saved-listing.ts'
import { wasiImports } from './wasi.ts'
import { Watcher } from './watcher.ts'

type Instantiate = (core: (file: string) => WebAssembly.Module, imports: object) => Record<string, unknown>

const { folder, manifest, userHome, watchLimit } = workerData as Setup
const send = (message: Message): void => parentPort?.postMessage(message)
const grants = new Grants(userHome)
const watcher = new Watcher(grants, { limit: watchLimit }, (paths) => {
  send({ kind: 'changed', paths: paths?.map(toContractPath) })
})

const imports = {
  ...wasiImports,
  [FILES_IMPORT]: filesImport(grants, watcher),
  'skillbox:contract/fingerprints': fingerprintsImport,
  'skillbox:contract/locations': locationsImport,
  'skillbox:contract/types': {},
}
const refused = manifest.imports.find((name) => !(name in imports))
if (refused !== undefined) throw new Error(`it imports \`${refused}\`, which no component is granted`)

const glue = join(folder, 'component.mjs')
const { instantiate } = createRequire(glue)(glue) as { instantiate: Instantiate }
const instance = instantiate((file) => new WebAssembly.Module(readFileSync(join(folder, file))), imports)
const exported = <Name extends keyof Interfaces>(name: Name): Interfaces[Name] =>
  instance[exportName(name)] as Interfaces[Name]

function call({ exported: name, method, args }: Call): unknown {
  const value: unknown = Reflect.apply(Reflect.get(exported(name), method) as () => unknown, undefined, args)
  refuseIfHuge(value)
  return value
}

async function list(listCall: Call): Promise<Answer> {
  const { candidates, ...rest } = call(listCall) as Provider.Listing
  const aliases = manifest.exports.includes(exportName('aliases')) ? exported('aliases').ofLastListing() : []
  const copies = manifest.exports.includes(exportName('copies')) ? exported('copies').ofLastListing() : []
  const value = { ...rest, aliases, copies, schedule: exported('provider').timing() }
  const whole = { value, candidates: await toPieces(candidates) }
  // JSON's escapes can make text six times as long.
  refuseIfHuge(whole)
  return whole
}

function updateGrants({ method, args }: Call): void {
  if (method === 'list' || method === 'get') grants.addRoots(grantedRoots(args.at(-1) as Context))
  if (method === 'retain') grants.retainRoots(args[0] as string[])
}

async function answer(asked: Call, savedIn: string | undefined): Promise<Answer> {
  if (asked.exported === 'provider') updateGrants(asked)
  if (asked.exported !== 'provider' || asked.method !== 'list') return { value: call(asked) }
  if (savedIn === undefined) return list(asked)
  return savedOr(() => list(asked), savedIn, [__filename, ...readdirSync(folder).map((file) => join(folder, file))])
}

async function perform(task: Task): Promise<Done> {
  const done: Done = { kind: 'done', value: undefined }
  if (task.settings !== undefined) {
    grants.readSettings(objectIn(task.settings) ?? {})
    if (task.base !== undefined) exported('base').setBase(task.base)
    done.understanding = exported('configuration').configure(task.settings)
  }
  if (task.state) {
    const { path, lastGood, document } = task.state
    if (lastGood) exported('state').restore(path, lastGood)
    done.stateProblems = exported('state').restore(path, document)
  }
  if (task.catalog) exported('catalog').observe(await fromPieces(task.catalog))
  if (task.copies) exported('catalog-copies').observeCopies(...task.copies)
  if (task.aliases) exported('catalog-aliases').observeAliases(task.aliases)
  refuseIfHuge(done)
  return task.call ? { ...done, ...(await answer(task.call, task.savedIn)) } : done
}

parentPort?.on('message', (task: Task) => {
  perform(task).then(send, (error: unknown) => {
    // Thrown outside the promise, it ends the thread however the process treats rejections.
    queueMicrotask(() => {
      throw error
    })
  })
})
send({ kind: 'started' })
