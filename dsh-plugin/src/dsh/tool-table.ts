// Which tools an agent is kept from: those that a component denies, and those of ours that it is not offered.
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { Scope as Registrations } from '@deepseek-ai/dsh-scope'
import { componentProblem, LOADER, type View } from '../contract.ts'
import type { Scope } from '../host/place.ts'
import type { Conversation } from './agents.ts'
import type { Skillbox } from './skillbox.ts'

export interface Asker {
  preset: string | undefined
  /** Its preset mounts the gate row. */
  mounted: boolean
}

/** Asks the restricting components. */
export class Gates {
  readonly #box: Skillbox
  /** Each one's last answer for a preset. */
  readonly #last = new Map<string, string[]>()

  constructor(box: Skillbox) {
    this.#box = box
  }

  asker({ preset, key }: Scope): Asker {
    const { ctx, scopes } = this.#box
    const rows: Context[] = []
    ctx.emit('skillbox/gates', rows)
    const chain = [undefined, ...scopes.scopeChainOf(key)]
    return { preset, mounted: rows.some((row) => chain.includes(scopes.scopeOf(row))) }
  }

  async denied(scope: Scope, ancestry: Asker[] = []): Promise<string[]> {
    const all: string[] = []
    for (const component of this.#box.components.filter((own) => own.exports('restriction'))) {
      let inherited: string[] = []
      for (const asker of [...ancestry, this.asker(scope)]) {
        const key = JSON.stringify([component.name, asker.preset])
        inherited = await component.call('restriction', 'denied', [{ ...asker, inherited }]).catch((error: unknown) => {
          this.#box.report([componentProblem(error)])
          return this.#last.get(key) ?? [LOADER]
        })
        this.#last.set(key, inherited)
      }
      all.push(...inherited)
    }
    return all
  }
}

export class ToolTable {
  /** Rises when the agent's tools change. */
  revision = 0
  readonly #box: Skillbox
  readonly #agent: Agent
  /** Filed under the agent and owned by the plugin, so that either's end lifts the restrictions. */
  readonly #registrations: Registrations
  readonly #inForce = new Map<'gates' | 'offers', { names: string; lift?: () => unknown }>()
  #offers: Pick<View, 'trail' | 'gated'> | undefined
  #isClosed = false

  constructor(box: Skillbox, agent: Agent) {
    this.#box = box
    this.#agent = agent
    this.#registrations = box.scopes.createScope(box.ctx, agent)
  }

  /** Returns whether the agent lacks the loader, by whoever's doing. */
  async applyGates({ scope, ancestry }: Conversation): Promise<boolean> {
    this.#restrict('gates', await this.#box.gates.denied(scope, ancestry))
    return this.#box.ctx.tools.get(LOADER, this.#agent) === undefined
  }

  async applyOffers(view: View): Promise<void> {
    if (this.#offers?.trail === view.trail && this.#offers.gated === view.gated) return
    const withheld = [...(await this.#box.toolNames)].map(async ([component, names]) => {
      const offered = await component.call('tools', 'offered', [view]).catch((): string[] => [])
      return names.filter((name) => !offered.includes(name))
    })
    this.#restrict('offers', (await Promise.all(withheld)).flat())
    this.#offers = view
  }

  #restrict(kind: 'gates' | 'offers', names: string[]): void {
    const { ctx, scopes } = this.#box
    // DSH refuses to deny a tool that the agent does not inherit, or its own transport for code.
    const deny = names.filter(
      (name) => name !== 'run_code' && ctx.tools.get(name, scopes.scopeParentOf(this.#agent)) !== undefined,
    )
    const before = this.#inForce.get(kind)
    if (this.#isClosed || (before?.names ?? '') === deny.join()) return
    this.#inForce.set(kind, {
      names: deny.join(),
      lift: deny.length > 0 ? this.#registrations.ctx.tools.restrict({ deny }) : undefined,
    })
    before?.lift?.()
    this.revision += 1
  }

  close(): Promise<void> {
    this.#isClosed = true
    return this.#registrations.dispose()
  }
}
