// Keeps the components' settings and state current, and commits what they ask to store.
import { randomUUID } from 'node:crypto'
import { existsSync } from 'node:fs'
import { isDeepStrictEqual } from 'node:util'
import { type Changes, componentProblem, type Context, type Conversation, type Problem } from '../contract.ts'
import { type JsonObject, objectIn } from '../json.ts'
import { toContractPath } from '../paths.ts'
import { readContent } from '../storage/file.ts'
import { lock } from '../storage/lock.ts'
import { SettingsFile } from '../storage/settings.ts'
import { stampOf } from '../storage/stamp.ts'
import { StateFolder } from '../storage/state.ts'
import type { Component } from './component.ts'
import { outdatedCopies } from './last-good.ts'
import { placeOf, type Scope } from './place.ts'

const PATIENCE_MS = 30_000

export interface StoreOptions {
  dshHome: string
  /** The plugin config: a base for each section. */
  base: JsonObject
}

/** What a component had been given when it was called. */
export interface Read extends Pick<Component, 'settings' | 'state'> {
  context: Context
}

export class Store {
  /** Rises with each change to the settings or the state that policies must follow. */
  revision = 0
  /** Rises with every change to them. */
  #readings = 0
  onChanged?: (reconfigured: Component[]) => void
  readonly #components: Component[]
  readonly dshHome: string
  readonly #settings: SettingsFile
  /** Of the components that have state. */
  readonly #folders: Map<Component, StateFolder>
  /** The records of the trial conversations, by their ids. */
  readonly #trials = new Map<string, Map<Component, string>>()
  #copying: Promise<unknown> = Promise.resolve()

  constructor(components: Component[], { dshHome, base }: StoreOptions) {
    for (const component of components) component.base = JSON.stringify(base[component.name] ?? {})
    this.#components = components
    this.dshHome = dshHome
    this.#settings = new SettingsFile(
      dshHome,
      components.map(({ name }) => name),
    )
    const stateful = components.filter((component) => component.exports('state'))
    this.#folders = new Map(
      stateful.map((component) => [
        component,
        new StateFolder(dshHome, component.name, component.exports('bookkeeping')),
      ]),
    )
    this.catchUp()
  }

  /** Copies the settings out of DSH's file if they are still there: DSH may replace that file at its next start. */
  async moveIn(): Promise<void> {
    // A headless DSH may end before copies that are made in the background.
    await this.#copying
    if (!this.#settings.isInDshsFile) return
    using _lock = await this.#lock()
    await this.#settings.copyFromDsh()
    this.catchUp()
  }

  /** Those that have work, or have had some. */
  get awakeComponents(): Component[] {
    return this.#components.filter(({ isDormant }) => !isDormant)
  }

  /** Whether the component has ever stored a record for a conversation. */
  hasRecords(component: Component): boolean {
    return existsSync(this.#folders.get(component)?.recordsPath ?? '')
  }

  get stateFolders(): StateFolder[] {
    return [...this.#folders.values()]
  }

  /** The settings file is damaged, and there is no good copy. */
  get hasNoUsableSettings(): boolean {
    return this.#settings.reading.sections === undefined
  }

  /** Takes in what was written to the settings and state since the last call, by anyone. */
  catchUp(): void {
    const haveFilesChanged = this.#settings.reload()
    const reconfigured = this.#components.filter((component) => {
      const before = component.settings
      if (haveFilesChanged) component.settings = this.#overBase(component, this.#settings.section(component.name))
      return component.settings !== before
    })
    const restored = [...this.#folders].filter(([component, { shared }]) => {
      const document = readContent(shared.path)
      if (isDeepStrictEqual(document, component.state?.document)) return false
      const copy = readContent(shared.copyPath)
      const lastGood = copy.tag === 'present' && !isDeepStrictEqual(copy, document) ? copy : undefined
      component.state = { path: toContractPath(shared.path), lastGood, document }
      return true
    })
    if (!haveFilesChanged && restored.length === 0) return
    this.#readings += 1
    // In a home that cannot be written to, the last good values last as long as this process.
    this.#copying = this.#copying.then(() => this.#updateCopies()).catch(() => undefined)
    // Counting a load must not make DSH look up every conversation's skills again.
    if (!haveFilesChanged && restored.every(([component]) => component.exports('bookkeeping'))) return
    this.revision += 1
    this.onChanged?.(reconfigured)
  }

  #overBase(component: Component, section: string | undefined): string {
    const base = component.exports('base') ? '{}' : component.base
    return section === undefined ? base : this.#settings.merge(base, section)
  }

  /** Takes the writers' lock, and then whatever other writers have stored. */
  async #lock(): Promise<Disposable> {
    const held = await lock(this.dshHome)
    try {
      this.catchUp()
      return held
    } catch (error) {
      held[Symbol.dispose]()
      throw error
    }
  }

  /** Copies the good files that were edited by hand. */
  async #updateCopies(): Promise<void> {
    const readings = this.#readings
    const outdated = await outdatedCopies(this.#settings, this.#folders)
    if (outdated.size === 0) return
    using _lock = await this.#lock()
    // A change since then has arranged its own update.
    if (this.#readings === readings) for (const [file, text] of outdated) await file.setCopy(text)
  }

  /** Differs from the one before whenever a stored file may have changed. Far cheaper than reading them. */
  fingerprint(): string {
    const ofState = this.#folders.values().flatMap((folder) => [folder.shared.path, folder.recordsPath])
    return [...this.#settings.paths, ...ofState].map((path) => stampOf(path)).join(';')
  }

  /** All that is wrong with the settings file, with these components' files, and with the record of the conversation. */
  async problems(components: Component[], session?: string): Promise<Problem[]> {
    const ofComponents = components.map(async (component) => {
      const { problems } = await component.understand()
      const inSettings = problems.map((problem): Problem => ({ ...problem, path: this.#settings.reading.path }))
      return inSettings.concat(component.stateProblems, this.damagedRecord(component, session) ?? [])
    })
    const found = await Promise.all(ofComponents.map((own) => own.catch((error: unknown) => componentProblem(error))))
    return this.#settings.problems().concat(...found)
  }

  damagedRecord(component: Component, session: string | undefined): Problem | undefined {
    const folder = this.#folders.get(component)
    if (session === undefined || !folder?.readRecord(session).isCopy) return undefined
    const { path, copyPath } = folder.record(session)
    return {
      severity: 'error',
      code: 'state',
      message: "this conversation's record cannot be used, so its last good copy holds",
      mend: `copy \`${toContractPath(copyPath)}\` over it`,
      path: toContractPath(path),
    }
  }

  place(scope: Scope): Context {
    return placeOf(scope, this.dshHome)
  }

  conversation(component: Component, id: string): Conversation {
    const trial = this.#trials.get(id)
    return { id, stored: trial ? trial.get(component) : this.#folders.get(component)?.readRecord(id).text }
  }

  /** A conversation of which nothing is written to disk. */
  beginTrial(): Disposable & { session: string } {
    const session = `skillbox-trial-${randomUUID()}`
    this.#trials.set(session, new Map())
    return { session, [Symbol.dispose]: () => void this.#trials.delete(session) }
  }

  /** The user's own section as it is written, with the entries that are not in force. */
  written(component: Component): JsonObject {
    return objectIn(this.#settings.section(component.name)) ?? {}
  }

  context(component: Component, scope: Scope, place = this.place(scope)): Context {
    return {
      ...place,
      conversation: scope.session === undefined ? undefined : this.conversation(component, scope.session),
    }
  }

  /** Notes what a call is given. Make the call straight after, with no `await` between. */
  read(component: Component, scope: Scope): Read {
    return { settings: component.settings, state: component.state, context: this.context(component, scope) }
  }

  /** Repeats `attempt` until the changes that it returns meet no conflict. */
  async transact<T>(component: Component, attempt: () => Promise<[T, Changes | undefined, Read]>): Promise<T> {
    for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline;) {
      this.catchUp()
      const [outcome, changes, read] = await attempt()
      if (!changes || (await this.#commit(component, changes, read))) return outcome
    }
    throw new Error('others kept changing the same data, and nothing was stored; try again')
  }

  /** Returns false, with nothing stored, on a conflict. */
  async #commit(component: Component, changes: Changes, read: Read): Promise<boolean> {
    const { settings: patch, state, conversation: record } = changes
    const conversation = record === undefined ? undefined : read.context.conversation
    const folder = this.#folders.get(component)
    const maySet = objectIn(patch) && component.exports('configuration') && !component.readsFiles
    if ((patch !== undefined && !maySet) || ((state ?? record) !== undefined && !folder))
      throw component.failure('it asked to store what it may not')
    const trial = this.#trials.get(read.context.conversation?.id ?? '')
    if (record !== undefined) trial?.set(component, record)
    if (trial || (patch ?? state ?? conversation) === undefined) return true

    using _lock = await this.#lock()
    const damage = this.damagedRecord(component, conversation?.id)
    if (damage) throw new Error(`\`${damage.path}\` cannot be used: it is damaged; ${damage.mend}`)
    if (patch !== undefined && component.settings !== read.settings) return false
    if (state !== undefined && component.state !== read.state) return false
    if (conversation && conversation.stored !== folder?.readRecord(conversation.id).text) return false

    if (patch !== undefined) await this.#settings.own.write(this.#settings.edited(component.name, patch).text)
    else if (!component.exports('bookkeeping')) await this.#settings.copyFromDsh()
    if (state !== undefined) await folder?.writeShared(state, changes.keepCopy)
    if (conversation) await folder?.record(conversation.id).write(record ?? '')
    this.catchUp()
    return true
  }

  /** Stores the user's own `values`, unless the component finds a new problem, or a key is no longer as in `from`. */
  async configure(component: Component, values: JsonObject, from: JsonObject): Promise<void> {
    using _lock = await this.#lock()
    const written = this.written(component)
    const changed = Object.keys(from).find((key) => !isDeepStrictEqual(written[key] ?? null, from[key]))
    if (changed !== undefined)
      throw new Error(`it was changed elsewhere meanwhile, to \`${JSON.stringify(written[changed] ?? null)}\``)
    const { text, section } = this.#settings.edited(component.name, JSON.stringify(values))
    const known = new Set((await component.understand()).problems.map(({ message }) => message))
    try {
      const { problems } = await component.understand(this.#overBase(component, section))
      const problem = problems.find(({ message }) => !known.has(message))
      if (problem) throw new Error(`nothing was saved: ${spelledOut(problem)}`)
      await this.#settings.own.write(text)
      this.catchUp()
    } finally {
      // Saved or not, the trial may have made a provider drop what it knew and watched.
      this.onChanged?.([component])
    }
  }
}

export const spelledOut = ({ message, mend }: Problem): string => (mend === undefined ? message : `${message}: ${mend}`)
