// Puts the host together inside one DSH, and keeps its failures from becoming DSH's.
import { join } from 'node:path'
import type { Context } from '@deepseek-ai/cordis'
import type { SettingsNamespace } from '@deepseek-ai/dsh-settings'
import { LOADER, messageOf, type Problem } from '../contract.ts'
import type { Component } from '../host/component.ts'
import { Listings } from '../host/listings.ts'
import type { Scope } from '../host/place.ts'
import { type Below, Policies } from '../host/policies.ts'
import { Requests, type Surroundings } from '../host/requests.ts'
import { Store } from '../host/store.ts'
import type { JsonObject } from '../json.ts'
import { Agents } from './agents.ts'
import { installCommands, installTools } from './faces.ts'
import { fromDsh, type Modules } from './modules.ts'
import { Registry } from './registry.ts'
import { installRpc } from './rpc.ts'
import { Gates } from './tool-table.ts'

/** How often the stored files are checked for others' changes. A step and a call check at once. */
const POLL_MS = 300
/** Changes within this time reach the page as one. */
const ANNOUNCE_MS = 30
const MOST_PRINTED = 20

export interface Setting {
  components: Component[]
  /** The row's `config`. */
  base: JsonObject
  dshHome: string
  scopes: Modules['dsh-scope']
}

export class Skillbox implements Surroundings {
  readonly ctx: Context
  readonly scopes: Modules['dsh-scope']
  readonly components: Component[]
  readonly listings: Listings[]
  readonly store: Store
  readonly policies: Policies
  readonly requests: Requests
  readonly registry: Registry
  readonly agents = new Agents(this)
  readonly gates = new Gates(this)
  toolNames = Promise.resolve(new Map<Component, string[]>())
  /** By what was attempted, until that works. */
  readonly #problems = new Map<string, Problem>()
  readonly #printed = new Set<string>()
  #announcement: NodeJS.Timeout | undefined
  #announced = 0
  #isCatalogNews = false
  #isClosed = false

  constructor(ctx: Context, { components, base, dshHome, scopes }: Setting) {
    this.ctx = ctx
    this.scopes = scopes
    this.components = components
    const settingsPath = (): string => join(dshHome, 'skillbox', 'settings.yaml')
    this.store = new Store(components, { dshHome, settingsPath, base })
    this.registry = new Registry(this)
    this.policies = new Policies(components, this.store, this.registry)
    const filesChanged = (): void => {
      this.registry.forgetBelow()
      this.registry.invalidate()
    }
    this.listings = components.filter((own) => own.exports('provider')).map((own) => new Listings(own, filesChanged))
    this.requests = new Requests(this, this)
  }

  /** Skills are judged from the first line on. This settles once the tools, commands and endpoints are there too. */
  async install(): Promise<void> {
    const { ctx, store, registry } = this
    store.catchUp()
    store.onChanged = (reconfigured) => {
      for (const listings of this.listings) if (reconfigured.includes(listings.component)) listings.expire()
      registry.invalidate()
    }
    // The user's roots are scanned while DSH starts.
    for (const listings of this.listings) void listings.list(store.place({}), false)
    for (const component of this.components)
      void this.attempt(`cannot start \`${component.name}\``, () => component.understand())

    const poll = this.#poller()
    ctx.effect(() => () => {
      this.#isClosed = true
      clearInterval(poll)
      clearTimeout(this.#announcement)
      for (const part of [...this.listings, ...this.components]) part.close()
    })
    registry.install()
    this.toolNames = installTools(this)
    this.agents.install()
    await Promise.all([
      this.toolNames,
      this.attempt('cannot add the endpoints', () => installRpc(this)),
      ctx.inject(['commands'], (own) => this.attempt('cannot add the commands', () => installCommands(this, own))),
    ])
  }

  #poller(): NodeJS.Timeout {
    let seen = this.store.fingerprint()
    const look = async (): Promise<void> => {
      if (seen === (seen = this.store.fingerprint())) return
      this.store.catchUp()
      this.announce('state')
      await this.agents.reconcileAll()
    }
    return setInterval(() => void this.attempt('cannot follow the stored files', look), POLL_MS).unref()
  }

  /** Tells open pages to read again. DSH forwards a fixed few events to them, and this is the one that fits. */
  announce(what: 'catalog' | 'state'): void {
    const send = (): void => {
      const namespace = (this.#isCatalogNews ? 'skillbox-catalog' : 'skillbox') as SettingsNamespace
      this.#announcement = undefined
      this.#isCatalogNews = false
      this.guard('cannot tell the page', () => {
        this.ctx.emit('settings/document-updated', namespace, ++this.#announced)
      })
    }
    this.#isCatalogNews ||= what === 'catalog'
    if (!this.#isClosed) this.#announcement ??= setTimeout(send, ANNOUNCE_MS).unref()
  }

  guard(what: string, action: () => void): void {
    try {
      action()
      this.#problems.delete(what)
    } catch (error) {
      this.#fail(what, error)
    }
  }

  async attempt(what: string, action: () => Promise<unknown>): Promise<void> {
    try {
      await action()
      this.#problems.delete(what)
    } catch (error) {
      this.#fail(what, error)
    }
  }

  #fail(what: string, error: unknown): void {
    const mend = 'if this lasts, remove any plugin that skillbox replaces, and restart DSH'
    const problem: Problem = { severity: 'error', code: 'component', message: `${what}: ${messageOf(error)}`, mend }
    this.#problems.set(what, problem)
    this.report([problem])
  }

  /** Prints each failure once. A headless DSH shows no plugin's log, and has no page. */
  report(problems: Problem[]): void {
    for (const { code, message } of problems) {
      if (this.#isClosed || code !== 'component' || this.#printed.has(message) || this.#printed.size >= MOST_PRINTED)
        continue
      this.#printed.add(message)
      process.stderr.write(`skillbox: ${message.replace(/\p{Cc}/gu, ' ')}\n`)
    }
  }

  problems(): Problem[] {
    return [...this.#problems.values()]
  }

  get epoch(): number {
    return this.registry.epoch
  }

  below(scope: Scope): Promise<Below> {
    return this.registry.below(scope)
  }

  async isGated(scope: Scope): Promise<boolean> {
    const conversation = this.agents.of(scope.key)
    if (conversation) return conversation.tools.applyGates(conversation)
    return !this.ctx.tools.get(LOADER, scope.key) || (await this.gates.denied(scope)).includes(LOADER)
  }

  async recordChanged(scope: Scope): Promise<void> {
    this.announce('state')
    await this.registry.reconcile(this.agents.of(scope.key)?.scope ?? scope)
  }

  async renderForModel(name: string, scope: Scope): Promise<string | undefined> {
    const skill = await this.ctx.skills.get(name, { cwd: scope.cwd, scope: (await this.below(scope)).key })
    return skill?.invocation.modelInvocable
      ? (await fromDsh(this.ctx, 'dsh-skill')).renderSkillContent(skill)
      : undefined
  }
}
