// Keeps the components' settings and state current, and commits what they ask to store.
import { statSync } from 'node:fs'
import { join } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { type Changes, type Context, type Conversation, messageOf, type Problem } from '../contract.ts'
import { type JsonObject, merge, objectIn, patched } from '../json.ts'
import { lock } from '../storage/lock.ts'
import { SettingsFile } from '../storage/settings.ts'
import { StateFolder } from '../storage/state.ts'
import type { Component } from './component.ts'
import { placeOf, type Scope } from './place.ts'

const PATIENCE_MS = 30_000

export interface StoreOptions {
  dshHome: string
  settingsPath: () => string
  /** The row's `config`: a base for each section. */
  base: JsonObject
}

/** What a component had been given when it was called. */
export interface Read extends Pick<Component, 'settings' | 'state'> {
  context: Context
}

export class Store {
  /** Rises when any component's settings or state change. */
  revision = 0
  /** Why the settings on disk are not those in force. */
  fault: Problem | undefined
  onChanged?: (reconfigured: Component[]) => void
  readonly settings: SettingsFile
  readonly #components: Component[]
  readonly #options: StoreOptions

  constructor(components: Component[], options: StoreOptions) {
    this.#components = components
    this.#options = options
    this.settings = new SettingsFile(options.settingsPath)
  }

  #folder(component: Component): StateFolder {
    return new StateFolder(join(this.#options.dshHome, component.name))
  }

  #overBase(component: Component, section: unknown): string {
    const base = this.#options.base[component.name] ?? {}
    return JSON.stringify(section === undefined ? base : merge(base, section))
  }

  /** Takes in what was written to the settings and state since the last call, by anyone. */
  catchUp(): void {
    let isChanged = this.revision === 0
    try {
      isChanged = this.settings.reload() || isChanged
      this.fault = undefined
    } catch (error) {
      this.fault = {
        severity: 'error',
        code: 'setting',
        message: messageOf(error),
        mend: 'mend it; until then the last good settings hold',
      }
    }
    const reconfigured = this.#components.filter((component) => {
      const before = component.settings
      if (isChanged) component.settings = this.#overBase(component, this.settings.section(component.name))
      return component.settings !== before
    })
    const restored = this.#components.filter((component) => {
      if (!component.exports('state')) return false
      const folder = this.#folder(component)
      const state: Component['state'] = [folder.sharedPath, folder.readShared()]
      if (isDeepStrictEqual(state, component.state)) return false
      component.state = state
      return true
    })
    if (this.revision > 0 && reconfigured.length + restored.length === 0) return
    this.revision += 1
    this.onChanged?.(reconfigured)
  }

  /** Differs from the one before whenever a stored file may have changed. Far cheaper than reading them. */
  fingerprint(): string {
    const folders = this.#components
      .filter((component) => component.exports('state'))
      .map((component) => this.#folder(component))
    const paths = [this.settings.path, ...folders.flatMap((folder) => [folder.sharedPath, folder.recordsPath])]
    const stamp = (path: string): string => {
      try {
        const { ino, ctimeMs, size } = statSync(path)
        return [ino, ctimeMs, size].join()
      } catch {
        return ''
      }
    }
    return paths.map(stamp).join(';')
  }

  place(scope: Scope): Context {
    return placeOf(scope, this.#options.dshHome)
  }

  conversation(component: Component, id: string): Conversation {
    return { id, stored: component.exports('state') ? this.#folder(component).readRecord(id) : undefined }
  }

  context(component: Component, scope: Scope, place = this.place(scope)): Context {
    return {
      ...place,
      conversation: scope.session === undefined ? undefined : this.conversation(component, scope.session),
    }
  }

  /** To be taken in the same tick as the call that it is for. */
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
    const patch = objectIn(changes.settings)
    const { state, conversation: record } = changes
    const conversation = record === undefined ? undefined : read.context.conversation
    const maySet = patch && component.exports('configuration') && !component.readsFiles
    if (
      (changes.settings !== undefined && !maySet) ||
      ((state ?? record) !== undefined && !component.exports('state'))
    ) {
      throw component.failure('it asked to store what it may not')
    }
    const folder = this.#folder(component)
    using _settingsLock = patch && (await lock(this.settings.path))
    using _stateLock = state === undefined ? undefined : await lock(folder.sharedPath)
    using _recordLock = conversation && (await lock(folder.recordPath(conversation.id)))
    this.catchUp()
    if (patch && this.fault) throw new Error(this.fault.message)
    if (patch && component.settings !== read.settings) return false
    if (state !== undefined && component.state !== read.state) return false
    if (conversation && conversation.stored !== folder.readRecord(conversation.id)) return false

    if (patch) await this.settings.write(component.name, patch)
    if (state !== undefined) await folder.writeShared(state, changes.keepCopy)
    if (conversation) await folder.writeRecord(conversation.id, record ?? '')
    this.catchUp()
    return true
  }

  /** Stores the user's own `values`, unless the component finds a problem that it did not find before. */
  async configure(component: Component, values: JsonObject): Promise<void> {
    this.catchUp()
    const known = new Set((await component.understand()).problems.map(({ message }) => message))
    try {
      const trial = this.#overBase(component, patched(this.settings.section(component.name), values))
      const problem = (await component.understand(trial)).problems.find(({ message }) => !known.has(message))
      if (problem) throw new Error(`nothing was saved: ${spelledOut(problem)}`)
      using _lock = await lock(this.settings.path)
      this.catchUp()
      if (this.fault) throw new Error(this.fault.message)
      await this.settings.write(component.name, values)
      this.catchUp()
    } finally {
      // Saved or not, the trial may have made a provider drop what it knew and watched.
      this.onChanged?.([component])
    }
  }
}

export const spelledOut = ({ message, mend }: Problem): string => (mend === undefined ? message : `${message}: ${mend}`)
