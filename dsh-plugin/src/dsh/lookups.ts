// Runs the policies for each of DSH's lookups, and remembers which results DSH has cached for each agent.
import type { Scope } from '../host/place.ts'
import type { Policies } from '../host/policies.ts'
import type { Resolved } from '../host/resolved.ts'
import type { Store } from '../host/store.ts'
import type { Lookup, ScopeKey } from './api.ts'
import type { Conversations } from './conversations.ts'
import type { Reporter } from './reporter.ts'

interface Needs {
  conversations: Conversations
  policies: Pick<Policies, 'resolve'>
  store: Pick<Store, 'catchUp'>
  reporter: Reporter
}

export class Lookups {
  readonly #needs: Needs
  /** Each policy is a provider of its own, and all must answer one lookup from one judgement. */
  #byLookup = new WeakMap<Lookup, Promise<Resolved>>()
  /** By agent, then by directory. */
  #served = new WeakMap<ScopeKey, Map<string | undefined, Set<Promise<Resolved>>>>()

  constructor(needs: Needs) {
    this.#needs = needs
  }

  async judge(lookup: Lookup): Promise<Resolved> {
    const { conversations, policies, store, reporter } = this.#needs
    const { cwd, scope: key } = lookup
    const conversation = conversations.of(key)
    await conversation?.events
    await reporter.attempt('cannot read the stored files', () => {
      store.catchUp()
    })
    const pending = this.#byLookup.get(lookup) ?? policies.resolve({ ...conversation?.scope, cwd, key })
    this.#byLookup.set(lookup, pending)
    const served = conversation && this.#servedTo(conversation.agent, cwd).add(pending)
    let resolved: Resolved | undefined
    try {
      resolved = await pending
      reporter.print(resolved.problems)
      return resolved
    } finally {
      // DSH does not cache what is incomplete.
      if (!resolved || resolved.below?.complete === false) served?.delete(pending)
    }
  }

  /** Whether DSH may have cached this agent's catalog in this directory. */
  isCached({ key, cwd }: Scope): boolean {
    return key !== undefined && this.#served.get(key)?.has(cwd) === true
  }

  /** Whether the agent's shadows are no longer those that DSH has cached. */
  async isOutdated(scope: Scope): Promise<boolean> {
    if (!scope.key || !this.isCached(scope)) return false
    const served = this.#served
    const [now, ...before] = await Promise.all([
      this.#needs.policies.resolve(scope),
      ...this.#servedTo(scope.key, scope.cwd),
    ])
    return this.#served === served && !before.every((old) => now.hasShadowsOf(old))
  }

  /** DSH no longer uses what it has cached for this agent. */
  forgetAgent(agent: ScopeKey): void {
    this.#served.delete(agent)
  }

  /** DSH has emptied its cache. */
  forget(): void {
    this.#byLookup = new WeakMap()
    this.#served = new WeakMap()
  }

  #servedTo(agent: ScopeKey, cwd: string | undefined): Set<Promise<Resolved>> {
    const byDirectory = this.#served.get(agent) ?? new Map<string | undefined, Set<Promise<Resolved>>>()
    const served = byDirectory.get(cwd) ?? new Set()
    this.#served.set(agent, byDirectory.set(cwd, served))
    return served
  }
}
