// Hears of every change, and decides which caches to empty and which agents' tools to update. No other file does.
// `docs/architecture.md` has the same rules as a table.
import type { Listings } from '../host/listings.ts'
import { rootsKey } from '../host/place.ts'
import type { Policies } from '../host/policies.ts'
import type { Store } from '../host/store.ts'
import type { AgentTools } from './agent-tools.ts'
import type { Context } from './api.ts'
import type { CatalogsBelow } from './catalogs-below.ts'
import type { Conversation, Conversations } from './conversations.ts'
import type { FlatCache } from './flat-cache.ts'
import type { Layers } from './layers.ts'
import type { Lookups } from './lookups.ts'
import { oneAtATime } from '../one-at-a-time.ts'
import type { Pages } from './pages.ts'
import type { Reporter } from './reporter.ts'

/** How often the stored files are checked for others' changes. A step and a call check at once. */
const POLL_MS = 300
/** DSH reports changes to skills and tools in bursts, and those within this time are followed as one. */
const BURST_MS = 100
const CANNOT_UPDATE = 'cannot bring a conversation up to date'

interface Needs {
  store: Store
  listings: Listings[]
  catalogs: CatalogsBelow
  policies: Policies
  lookups: Lookups
  layers: Layers
  flatCache: FlatCache
  /** How long a project that no conversation is in stays watched after a call about it. */
  unusedProjectMs: number
  conversations: Conversations
  tools: AgentTools
  pages: Pages
  reporter: Reporter
}

export class Invalidation {
  readonly #needs: Needs
  /** Settles when every conversation has followed the latest change to the settings or the shared state. */
  #storeFollowed = Promise.resolve()
  #poll: NodeJS.Timeout | undefined
  #burst: NodeJS.Timeout | undefined
  #release: NodeJS.Timeout | undefined
  #isClosed = false

  constructor(needs: Needs) {
    this.#needs = needs
  }

  listen(ctx: Pick<Context, 'on'>): void {
    const { store, listings, catalogs, lookups, layers, flatCache, pages } = this.#needs
    store.onChanged = (reconfigured) => {
      for (const own of listings.filter(({ component }) => reconfigured.includes(component))) {
        own.expire()
        catalogs.expire()
      }
      layers.emptyDshCache()
      this.#storeFollowed = this.#updateAll()
      this.#tellOfDamage()
    }
    for (const own of listings) {
      own.onOutdated = () => {
        own.expire()
        this.#skillsChanged()
      }
    }
    ctx.on('skills/change', () => {
      lookups.forget()
      pages.announce('catalog')
      if (layers.isOwnChange) return
      flatCache.expire()
      catalogs.expire()
      this.#updateAllSoon()
    })
    // A gate may name a tool that has only now arrived.
    ctx.on('tools/change', () => {
      this.#updateAllSoon()
    })
    this.#pollStoredFiles()
    this.#tellOfDamage()
  }

  /** skillbox has stored something, for `conversation` if one is given. Once this settles, the next step obeys it. */
  async stored(conversation?: Conversation): Promise<void> {
    this.#needs.pages.announce('state')
    if (conversation) await this.#update(conversation)
    await this.#storeFollowed
  }

  /** Takes in all that has happened so far, for a new agent or one that has changed its preset. Never fails. */
  catchUp(conversation: Conversation): Promise<void> {
    return this.#needs.reporter.attempt(CANNOT_UPDATE, async () => {
      await conversation.events
      this.#needs.store.catchUp()
      await this.#update(conversation)
    })
  }

  /** DSH is about to look up the conversation's skills for the model. Never fails. */
  async beforeLookup(conversation: Conversation, chooseCatalog?: () => Promise<void>): Promise<void> {
    const { catalogs, policies, reporter } = this.#needs
    await this.catchUp(conversation)
    await chooseCatalog?.()
    this.#tellOfDamage(conversation)
    await reporter.attempt('cannot check a conversation’s catalog', async () => {
      const { scope } = conversation
      if (await catalogs.isOutdated(scope, await policies.resolve(scope))) this.#skillsChanged()
    })
  }

  async directoryChanged(conversation: Conversation): Promise<void> {
    const { lookups, layers, pages } = this.#needs
    // The agent was in this directory before, and what DSH cached then may be out of date.
    if (lookups.isCached(conversation.scope)) layers.emptyDshCache()
    pages.announce('catalog')
    await this.#update(conversation)
    await this.#releaseUnusedRoots()
  }

  async conversationEnded({ agent }: Conversation): Promise<void> {
    this.#needs.policies.forget(agent)
    await this.#releaseUnusedRoots()
  }

  /** A call has looked into a project that may have no conversation. */
  projectVisited(): void {
    const { reporter, unusedProjectMs } = this.#needs
    const release = (): void => void reporter.attempt('cannot release a project', () => this.#releaseUnusedRoots())
    clearTimeout(this.#release)
    if (!this.#isClosed) this.#release = setTimeout(release, unusedProjectMs).unref()
  }

  close(): void {
    this.#isClosed = true
    clearInterval(this.#poll)
    clearTimeout(this.#burst)
    clearTimeout(this.#release)
  }

  #tellOfDamage(conversation?: Conversation): void {
    const { store, reporter } = this.#needs
    void reporter.attempt('cannot check the stored files', async () => {
      reporter.print(await store.problems(store.awakeComponents, conversation?.scope.session))
    })
  }

  #skillsChanged(): void {
    this.#needs.catalogs.expire()
    this.#needs.layers.emptyDshCache()
    this.#updateAllSoon()
  }

  /** Never waits for the conversation's events, since an event that stores something waits for this. */
  #update(conversation: Conversation): Promise<void> {
    const { lookups, layers, tools, reporter } = this.#needs
    return reporter.attempt(CANNOT_UPDATE, async () => {
      await tools.settle(conversation)
      if (!(await lookups.isOutdated(conversation.scope))) return
      // What a turn changes, such as the choice of its catalog, must not slow the other conversations.
      if (conversation.isInTurn && layers.emptyDshCacheFor(conversation.agent)) lookups.forgetAgent(conversation.agent)
      else layers.emptyDshCache()
    })
  }

  /** DSH collects a step's tools before any plugin can act, so they are updated straight after each change. */
  readonly #updateAll = oneAtATime(async () => {
    const { conversations } = this.#needs
    const busyFirst = conversations.all().sort((a, b) => Number(b.isInTurn) - Number(a.isInTurn))
    for (const conversation of busyFirst) {
      if (!this.#isClosed && conversations.of(conversation.agent)) await this.#update(conversation)
    }
  })

  #updateAllSoon(): void {
    if (this.#isClosed) return
    this.#burst ??= setTimeout(() => {
      this.#burst = undefined
      void this.#updateAll()
    }, BURST_MS).unref()
  }

  #pollStoredFiles(): void {
    const { store, pages, reporter } = this.#needs
    let seen = store.fingerprint()
    const look = async (): Promise<void> => {
      const before = seen
      seen = store.fingerprint()
      if (seen === before) return
      store.catchUp()
      pages.announce('state')
      // The change may be to a conversation's record, of which the store tells nothing.
      await this.#updateAll()
    }
    this.#poll = setInterval(() => void reporter.attempt('cannot follow the stored files', look), POLL_MS).unref()
  }

  /** Forgets, and stops watching, the projects that no conversation is in. */
  async #releaseUnusedRoots(): Promise<void> {
    const { conversations, store, listings, catalogs, policies, pages } = this.#needs
    const directories = new Set([undefined, ...conversations.all().map(({ scope }) => scope.cwd)])
    const places = [...directories].map((cwd) => store.place({ cwd }))
    const rootsKeys = new Set(places.map(rootsKey))
    catalogs.retain(rootsKeys)
    policies.retain(rootsKeys)
    // A page that shows a released project reads it again, and so has it watched again.
    if ((await Promise.all(listings.map((own) => own.retain(places)))).includes(true)) pages.announce('state')
  }
}
