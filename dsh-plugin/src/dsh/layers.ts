// Which of the registry's layers skillbox is in.
//
// Every registration empties the registry's cache for all conversations, so there is one in each layer that holds
// skills, and none for an ordinary agent. Each provider is told who is asking, and only one layer answers.
import type { Context } from '@deepseek-ai/cordis'
import type { Scope as Registrations } from '@deepseek-ai/dsh-scope'
import type { Modules } from './modules.ts'

/** A scope's key; undefined for the global layer. */
export type Layer = object | undefined

interface RegistryLayers {
  layers: { peek(key: object): unknown }
}

const isAgent = (key: object): boolean => 'session' in key

export class Layers {
  readonly #ctx: Context
  readonly #scopes: Modules['dsh-scope']
  readonly #register: (ctx: Context, layer: Layer) => void
  readonly #joined = new WeakMap<object, Registrations>()

  constructor(ctx: Context, scopes: Modules['dsh-scope'], register: (ctx: Context, layer: Layer) => void) {
    this.#ctx = ctx
    this.#scopes = scopes
    this.#register = register
  }

  /**
   * The layers with skills that `key` sees, the nearest first, joining any that is new. If that happens during a
   * lookup, the registry notices and looks again.
   */
  join(key: Layer): object[] {
    // The registry has no public way to tell whether a scope has providers.
    const { layers } = this.#ctx.skills as unknown as RegistryLayers
    const chain = this.#scopes.scopeChainOf(key).filter((own) => layers.peek(own) !== undefined)
    for (const layer of chain.filter((own) => !this.#joined.has(own))) {
      const registrations = this.#scopes.createScope(this.#ctx, layer)
      this.#joined.set(layer, registrations)
      this.#register(registrations.ctx, layer)
    }
    return chain
  }

  /** Where a shadow beats every skill. */
  nearest(key: Layer): Layer {
    return this.join(key)[0]
  }

  /** Where DSH's own provider sits, so that ranks decide between its skills and ours. */
  discovery(key: Layer): Layer {
    return this.join(key).findLast((layer) => !isAgent(layer))
  }

  async leave(layer: object): Promise<void> {
    await this.#joined.get(layer)?.dispose()
  }
}
