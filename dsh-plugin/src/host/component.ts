// One component: its thread, which is replaced after a failure, and the inputs that each instance is sent.
import { readdirSync, readFileSync } from 'node:fs'
import { homedir } from 'node:os'
import { basename, join, resolve } from 'node:path'
import { Worker } from 'node:worker_threads'
import {
  type Alias,
  type Changes,
  type Configuration,
  type Context,
  type Events,
  exportName,
  FILES_IMPORT,
  type Interfaces,
  type Manifest,
  messageOf,
  type Problem,
  type Provider,
  type Skill,
} from '../contract.ts'
import { fromPieces } from '../worker/pieces.ts'
import type { Done, Message, Setup, Task } from '../worker/protocol.ts'
import { markBusy, markIdle, stopThread } from './blocked-threads.ts'
import { type Catalog, pack } from './catalog.ts'

export interface Limits {
  /** The time for one call. */
  callMs: number
  /** The time for one call to a component that reads files. */
  scanMs: number
  /** How many folders a component may watch. It polls the rest. */
  watches: number
}

/** Left to itself, V8 lets each thread's space for new objects grow to over 100 MB. */
const THREAD = { env: {}, execArgv: [], resourceLimits: { maxYoungGenerationSizeMb: 12 } }
/** A thread starts slowly on a busy machine, and that is not the component's doing. */
const START_MS = 20_000
/** A listing can be saved only if the component imports no more than this, since stamps cover nothing else. */
const FOR_FILES = [FILES_IMPORT, 'skillbox:contract/types', 'wasi:filesystem/types']

export interface WholeListing extends Provider.Listing {
  aliases: Alias[]
  copies: Skill[]
  schedule: Provider.Schedule
  /** It is from an earlier start of DSH, and no file behind it has changed. The component watches nothing yet. */
  isSaved: boolean
}

type Inputs = Pick<Task, 'settings' | 'state'>
type Job = Inputs & Pick<Task, 'call' | 'savedIn'> & { catalog?: Catalog }
type Method<Name extends keyof Interfaces, Key extends keyof Interfaces[Name]> = Extract<
  Interfaces[Name][Key],
  (...args: never[]) => unknown
>

interface Running {
  worker: Worker
  sent: Inputs & { catalogDigest?: string }
  isStarted: boolean
  timer?: NodeJS.Timeout
  waiting?: PromiseWithResolvers<Done>
}

export class Component {
  /** `skill-` and its folder's name. */
  readonly name: string
  readonly readsFiles: boolean
  /** Its section in the plugin config. */
  base = '{}'
  /** The settings and state for the next call. They are replaced and never edited, so `===` shows a change. */
  settings = '{}'
  state: Task['state']
  /** How the component understood its settings and its state. */
  understanding: Configuration.Understanding = { effective: '{}', problems: [] }
  stateProblems: Problem[] = []
  /** Watched paths changed. Without any, some changes were lost. */
  onChanged?: (paths: string[] | undefined) => void
  /** The instance is gone, and its watches with it. */
  onLost?: () => void

  readonly #setup: Setup
  readonly #timeMs: number
  #running: Running | undefined
  /** Undefined before the first call, which is sent at once. */
  #queue: Promise<unknown> | undefined
  #isClosed = false
  /** Whether the thread that was lost last has ended. No other starts before it has. */
  #hasEnded: Promise<boolean> | undefined

  /** Every transpiled component in `folder`. */
  static allIn(folder: string, limits: Limits): Component[] {
    // File managers leave files such as `.DS_Store` and `Thumbs.db` in any folder that they have shown.
    const entries = readdirSync(folder, { withFileTypes: true }).filter((entry) => !entry.isFile())
    if (entries.length === 0) throw new Error(`\`${folder}\` holds no transpiled component`)
    return entries.map(({ name }) => new Component(join(folder, name), limits))
  }

  constructor(folder: string, limits: Limits) {
    const manifest = JSON.parse(readFileSync(join(folder, 'manifest.json'), 'utf8')) as Manifest
    this.name = `skill-${basename(folder)}`
    this.readsFiles = manifest.imports.includes(FILES_IMPORT)
    this.#setup = { folder: resolve(folder), manifest, userHome: homedir(), watchLimit: limits.watches }
    this.#timeMs = this.readsFiles ? limits.scanMs : limits.callMs
  }

  exports(name: keyof Interfaces): boolean {
    return this.#setup.manifest.exports.includes(exportName(name))
  }

  get folder(): string {
    return this.#setup.folder
  }

  get #wasCalled(): boolean {
    return this.#queue !== undefined
  }

  /** It has had no call, and has nothing to do yet: see `dormant` in `wit/`. A thread costs 10 MB and 50 ms. */
  get isDormant(): boolean {
    const hasState = this.state !== undefined && this.state.document.tag !== 'absent' && !this.exports('bookkeeping')
    return this.exports('dormant') && !this.#wasCalled && this.settings === '{}' && this.base === '{}' && !hasState
  }

  failure(cause: unknown): Error {
    return new Error(`component \`${this.name}\` failed: ${messageOf(cause)}`)
  }

  /** Calls a method, with `catalog` observed first. */
  async call<Name extends keyof Interfaces, Key extends keyof Interfaces[Name] & string>(
    exported: Name,
    method: Key,
    args: Parameters<Method<Name, Key>>,
    catalog?: Catalog,
  ): Promise<ReturnType<Method<Name, Key>>> {
    const known = this.#setup.manifest.answers?.[`${exported}.${method}`]
    const value = known ?? (await this.#enqueue({ ...this.#inputs(), catalog, call: { exported, method, args } })).value
    return value as ReturnType<Method<Name, Key>>
  }

  /**
   * `provider.list`, with what the host asks after it. One task does all, so that no other listing comes between. With
   * `savedIn`, the very first call may be answered from that file.
   */
  async list(context: Context, savedIn?: string): Promise<WholeListing> {
    const dependsOnFilesAlone =
      !this.exports('state') && this.#setup.manifest.imports.every((name) => FOR_FILES.includes(name))
    const {
      value,
      candidates = [],
      isSaved = false,
    } = await this.#enqueue({
      ...this.#inputs(),
      call: { exported: 'provider', method: 'list', args: [context] },
      savedIn: dependsOnFilesAlone && !this.#wasCalled ? savedIn : undefined,
    })
    return { ...(value as WholeListing), candidates: await fromPieces(candidates), isSaved }
  }

  /** How the component understands these settings, which need not be the stored ones. */
  async understand(settings = this.settings): Promise<Configuration.Understanding> {
    const { understanding } = await this.#enqueue({ ...this.#inputs(), settings })
    return understanding ?? this.understanding
  }

  #inputs(): Inputs {
    return { settings: this.settings, state: this.state }
  }

  /** `events.handle`. A dormant component is not started for it, since its answer is known. */
  async handle(event: Events.Event, context: Context): Promise<Changes | undefined> {
    const { firstRecord } = this.#setup.manifest
    const record = (event.tag === 'branched' ? event.val : context.conversation)?.stored
    const isKnown = record === undefined || (record === firstRecord && event.tag !== 'branched')
    if (!this.isDormant || !isKnown) return this.call('events', 'handle', [event, context])
    const isFirstTurn = event.tag === 'turn-started' && record !== firstRecord
    return isFirstTurn ? { conversation: firstRecord, keepCopy: false } : undefined
  }

  #enqueue(job: Job): Promise<Done> {
    const done = this.#queue?.then(() => this.#run(job)) ?? this.#run(job)
    this.#queue = done.catch(() => undefined)
    return done
  }

  async #run({ settings, state, catalog, call, savedIn }: Job): Promise<Done> {
    const packed = catalog && this.exports('catalog') ? await pack(catalog) : undefined
    if (!this.#running && this.readsFiles && this.#hasEnded && !(await this.#hasEnded))
      throw this.failure('it is still waiting for a file system that does not answer')
    if (this.#isClosed) throw this.failure('skillbox has been unloaded')
    const running = (this.#running ??= this.#start())
    const { sent, worker } = running
    const task: Task = { call, savedIn }
    if (this.exports('configuration') && settings !== sent.settings) task.settings = sent.settings = settings
    if (task.settings !== undefined && this.exports('base')) task.base = this.base
    if (state !== sent.state) task.state = sent.state = state
    if (packed && packed.digest !== sent.catalogDigest)
      [task.catalog, sent.catalogDigest] = [packed.pieces, packed.digest]
    if (task.catalog && catalog && this.exports('catalog-copies')) task.copies = [catalog.losers, catalog.renames]
    if (task.catalog && this.exports('catalog-aliases')) task.aliases = catalog?.aliases

    if (running.isStarted && Object.values(task).every((part) => part === undefined))
      return { kind: 'done', value: undefined }

    running.waiting = Promise.withResolvers<Done>()
    this.#allow(running, running.isStarted ? this.#timeMs : START_MS)
    if (this.readsFiles) markBusy(worker)
    worker.postMessage(task)
    const done = await running.waiting.promise.finally(() => {
      clearTimeout(running.timer)
      running.timer = running.waiting = undefined
    })
    markIdle(worker)
    this.understanding = done.understanding ?? this.understanding
    this.stateProblems = done.stateProblems ?? this.stateProblems
    return done
  }

  #allow(running: Running, ms: number): void {
    const overrun = (): void => {
      if (running.timer === timer) this.#lose(running, `it ran past its limit of ${ms / 1000}s`)
    }
    // When DSH's own thread was held up, the answer may be waiting behind this timer.
    const timer = setTimeout(() => setImmediate(overrun), ms)
    clearTimeout(running.timer)
    running.timer = timer
  }

  #start(): Running {
    const worker = new Worker(new URL('worker.cjs', import.meta.url), { ...THREAD, workerData: this.#setup })
    const running: Running = { worker, sent: {}, isStarted: false }
    worker.on('message', (message: Message) => {
      if (message.kind === 'done') running.waiting?.resolve(message)
      else if (message.kind === 'changed') this.onChanged?.(message.paths)
      else if (running.waiting) this.#allow(running, this.#timeMs)
      running.isStarted = true
    })
    worker.on('error', (error) => {
      this.#lose(running, error)
    })
    // An idle component must not keep a headless DSH from ending.
    worker.unref()
    return running
  }

  #lose(running: Running, cause: unknown): void {
    if (this.#running !== running) return
    this.#running = undefined
    this.#hasEnded = stopThread(running.worker, () => {
      this.#hasEnded = undefined
      if (!this.#isClosed) this.onLost?.()
    })
    if (!this.#isClosed) this.onLost?.()
    running.waiting?.reject(this.failure(cause))
  }

  close(): void {
    this.#isClosed = true
    if (this.#running) this.#lose(this.#running, 'skillbox has been unloaded')
  }
}
