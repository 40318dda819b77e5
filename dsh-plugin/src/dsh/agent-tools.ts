// Keeps each agent from the tools that a gate denies, and from those of skillbox's that it is not offered.
import { LOADER, type View } from '../contract.ts'
import type { Component } from '../host/component.ts'
import type { Scope } from '../host/place.ts'
import type { Policies } from '../host/policies.ts'
import type { Context, Scoped, Scopes } from './api.ts'
import type { Conversation } from './conversations.ts'
import type { Gates } from './gates.ts'
import { oneAtATime } from '../one-at-a-time.ts'
import type { Reporter } from './reporter.ts'

interface Needs {
  ctx: Context
  scopes: Scopes
  gates: Gates
  policies: Pick<Policies, 'resolve'>
  /** The names of each component's model tools. */
  toolNames: Promise<Map<Component, string[]>>
  reporter: Reporter
}

/** The restrictions on one agent. */
class Restrictions {
  readonly settle: () => Promise<void>
  readonly #conversation: Conversation
  readonly #needs: Needs
  /** The restrictions are registered here, so that they end when either the agent or the plugin does. */
  readonly #scoped: Scoped
  readonly #inForce = new Map<'gates' | 'offers', { names: string; lift?: () => unknown }>()
  /** The judgement from which the offered tools were last worked out. */
  #offeredFor: View | undefined
  #isClosed = false

  constructor(conversation: Conversation, needs: Needs) {
    this.#conversation = conversation
    this.#needs = needs
    this.#scoped = needs.scopes.createScope(needs.ctx, conversation.agent)
    this.settle = oneAtATime(() => needs.reporter.attempt('cannot set a conversation’s tools', () => this.#update()))
  }

  async close(): Promise<void> {
    this.#isClosed = true
    // Waits for an update that is under way, which would otherwise refill the caches after they let go of the agent.
    await this.settle()
    await this.#scoped.dispose()
  }

  async #update(): Promise<void> {
    if (this.#isClosed) return
    const { ctx, gates, policies, toolNames } = this.#needs
    const { agent, scope, ancestry } = this.#conversation
    this.#restrict('gates', await gates.denied(scope, ancestry))
    const { trail } = await policies.resolve(scope)
    const view: View = { trail, gated: !ctx.tools.get(LOADER, agent), problems: [] }
    if (this.#offeredFor?.trail === view.trail && this.#offeredFor.gated === view.gated) return
    const withheld = [...(await toolNames)].map(async ([component, names]) => {
      const offered = component.isDormant
        ? []
        : await component.call('tools', 'offered', [view]).catch((): string[] => [])
      return names.filter((name) => !offered.includes(name))
    })
    this.#restrict('offers', (await Promise.all(withheld)).flat())
    this.#offeredFor = view
  }

  #restrict(kind: 'gates' | 'offers', names: string[]): void {
    if (this.#isClosed) return
    const { ctx, scopes } = this.#needs
    const inheritsFrom = scopes.scopeParentOf(this.#conversation.agent)
    // DSH refuses to deny a tool that the agent does not inherit, or its own tool for running code.
    const deny = names.filter((name) => name !== 'run_code' && ctx.tools.get(name, inheritsFrom) !== undefined)
    const before = this.#inForce.get(kind)
    if ((before?.names ?? '') === deny.join()) return
    const lift = deny.length > 0 ? this.#scoped.ctx.tools.restrict({ deny }) : undefined
    this.#inForce.set(kind, { names: deny.join(), lift })
    before?.lift?.()
  }
}

export class AgentTools {
  readonly #needs: Needs
  readonly #restrictions = new WeakMap<Conversation, Restrictions>()

  constructor(needs: Needs) {
    this.#needs = needs
  }

  add(conversation: Conversation): void {
    this.#restrictions.set(conversation, new Restrictions(conversation, this.#needs))
  }

  async remove(conversation: Conversation): Promise<void> {
    await this.#restrictions.get(conversation)?.close()
  }

  /** Makes the agent's tools what they should be now. Never fails. */
  async settle(conversation: Conversation): Promise<void> {
    await this.#restrictions.get(conversation)?.settle()
  }

  /** Whether the scope lacks the `skill` tool, whoever took it away. `conversation` is the scope's own, if it is live. */
  async isGated(scope: Scope, conversation: Conversation | undefined): Promise<boolean> {
    const { ctx, gates } = this.#needs
    if (conversation) await this.settle(conversation)
    else if ((await gates.denied(scope)).includes(LOADER)) return true
    return !ctx.tools.get(LOADER, scope.key)
  }
}
