// Which layers of DSH's skill registry have skillbox's providers.
//
// Every registration empties the registry's cache for all conversations, so skillbox joins each layer that holds
// skills, and not the layer of an ordinary agent. Each provider is told who is asking, and only one layer answers.
import type { Context, Scoped, ScopeKey, Scopes, SkillProvider } from './api.ts'
import type { FlatCache } from './flat-cache.ts'
import type { Reporter } from './reporter.ts'

/** A scope's key; undefined for the global layer. */
export type Layer = ScopeKey | undefined

const isAgent = (key: ScopeKey): boolean => 'session' in key

export class Layers {
  readonly #ctx: Context
  readonly #scopes: Scopes
  readonly #reporter: Reporter
  readonly #flatCache: Pick<FlatCache, 'cover'>
  readonly #joined = new WeakMap<ScopeKey, Scoped>()
  readonly #keysBelow = new WeakSet<ScopeKey>()
  #providersFor: (layer: Layer) => SkillProvider[] = () => []
  #invalidate: (() => void) | undefined
  #isOwnChange = false

  constructor(ctx: Context, scopes: Scopes, flatCache: Pick<FlatCache, 'cover'>, reporter: Reporter) {
    this.#flatCache = flatCache
    this.#ctx = ctx
    this.#scopes = scopes
    this.#reporter = reporter
  }

  /** Joins the global layer now, and every other layer when it is first met. */
  serve(providersFor: (layer: Layer) => SkillProvider[]): void {
    this.#providersFor = providersFor
    this.#register(this.#ctx, undefined)
  }

  /**
   * The layers with skills that `key` sees, the nearest first, joining any that is new. If that happens during a
   * lookup, the registry notices and looks again.
   */
  join(key: Layer): ScopeKey[] {
    const chain = this.#scopes.scopeChainOf(key).filter((own) => this.#mayHoldSkills(own))
    for (const layer of chain.filter((own) => !this.#joined.has(own))) {
      const scoped = this.#scopes.createScope(this.#ctx, layer)
      this.#joined.set(layer, scoped)
      this.#register(scoped.ctx, layer)
    }
    const { layers } = this.#ctx.skills
    for (const layer of [layers?.global, ...chain.map((own) => layers?.peek?.(own))]) this.#flatCache.cover(layer)
    return chain
  }

  async leave(layer: ScopeKey): Promise<void> {
    await this.#joined.get(layer)?.dispose()
  }

  /** The nearest layer. A shadow registered there outranks every skill. */
  nearest(key: Layer): Layer {
    return this.join(key)[0]
  }

  /** Where DSH's own provider sits, so that ranks decide between its skills and ours. */
  discovery(key: Layer): Layer {
    return this.join(key).findLast((layer) => !isAgent(layer))
  }

  /** A new key that sees what `layer` sees, and for which skillbox's providers give no shadows. */
  keyBelow(layer: Layer): ScopeKey {
    const key = {}
    this.#keysBelow.add(key)
    if (layer) this.#scopes.bindScopeParent(key, layer)
    return key
  }

  isKeyBelow(key: Layer): boolean {
    return key !== undefined && this.#keysBelow.has(key)
  }

  /** Makes DSH ask every provider again. */
  emptyDshCache(): void {
    this.#asOwnChange(() => this.#invalidate?.())
  }

  /** Makes DSH ask again for this agent alone. Returns false in a DSH where that cannot be done. */
  emptyDshCacheFor(agent: ScopeKey): boolean {
    const { scopeIds } = this.#ctx.skills
    return scopeIds instanceof WeakMap && scopeIds.delete(agent)
  }

  /** During `skills/change`: whether skillbox itself caused it, so that no other provider's skills have changed. */
  get isOwnChange(): boolean {
    return this.#isOwnChange
  }

  /** In a DSH that cannot tell, every layer is joined. That is slower, and gives the same catalogs. */
  #mayHoldSkills(key: ScopeKey): boolean {
    const { layers } = this.#ctx.skills
    return layers?.peek ? layers.peek(key) !== undefined : !this.isKeyBelow(key)
  }

  #register(ctx: Context, layer: Layer): void {
    for (const provider of this.#providersFor(layer)) {
      const register = (): unknown =>
        ctx.skills.registerProvider(({ invalidate }) => {
          this.#invalidate ??= invalidate
          return provider
        })
      void this.#reporter.attempt(`cannot add the provider \`${provider.name}\``, () => {
        this.#asOwnChange(register)
      })
    }
  }

  #asOwnChange(action: () => unknown): void {
    this.#isOwnChange = true
    try {
      action()
    } finally {
      this.#isOwnChange = false
    }
  }
}
