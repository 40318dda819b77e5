// Follows DSH's agents: tells the components what happens in them, and brings each up to date before its next step.
import type { Agent } from '@deepseek-ai/dsh-agent'
import { type Events, LOADER } from '../contract.ts'
import type { Component } from '../host/component.ts'
import { rootsKey, type Scope } from '../host/place.ts'
import type { Skillbox } from './skillbox.ts'
import { type Asker, ToolTable } from './tool-table.ts'

export interface Conversation {
  readonly agent: Agent
  scope: Scope
  /** The agents that it descends from, the oldest first. */
  ancestry: Asker[]
  /** Settles when the components have heard all that happened so far. */
  events: Promise<void>
  isInTurn: boolean
  readonly tools: ToolTable
}

export class Agents {
  readonly #box: Skillbox
  readonly #live = new Map<string, Conversation>()

  constructor(box: Skillbox) {
    this.#box = box
  }

  of(key: object | undefined): Conversation | undefined {
    const conversation = this.withId((key as Partial<Agent> | undefined)?.id)
    return conversation?.agent === key ? conversation : undefined
  }

  withId(id: string | undefined): Conversation | undefined {
    return id === undefined ? undefined : this.#live.get(id)
  }

  install(): void {
    const { ctx } = this.#box
    const adopt = (agent: Agent): void => {
      // A listener that throws would abort the agent's creation.
      this.#box.guard('cannot follow a conversation', () => {
        this.#adopt(agent)
      })
    }
    ctx.on('agent/created', ({ agent }) => {
      adopt(agent)
    })
    ctx.agents.list().forEach(adopt)
    ctx.on(
      'agent/disposed',
      ({ agent }) => void this.#box.attempt('cannot release a conversation', () => this.#release(agent)),
    )
    ctx.on('agent-preset/selected', (id, preset) => {
      const conversation = this.withId(id)
      if (!conversation) return
      conversation.scope = { ...conversation.scope, preset }
      conversation.ancestry = []
      void this.settle(conversation)
    })
    ctx.on('session/event', (session, { type }) => {
      if (type === 'turn/start' || type === 'turn/end') this.#turn(this.withId(session.id), type === 'turn/start')
    })
    // DSH does not always log the end of a turn that was aborted.
    ctx.on('agent/status', ({ agent, status }) => {
      if (status === 'idle') this.#turn(this.of(agent), false)
    })
    ctx.on('agent/inbox/claimed', ({ agent, message }) => {
      const text = message.content.flatMap((block) => (block.type === 'text' ? block.text : [])).join('\n')
      // A sub-agent's task counts as the user's in DSH, but the model wrote it.
      if (message.source.kind === 'user' && agent.session.header.origin !== 'subagent')
        this.#tell(this.of(agent), () => ({ tag: 'message', val: text }))
    })
    // The first point in a step at which DSH waits. It has collected the tools already, so a change means starting over.
    ctx.on(
      'system-prompt/assemble',
      async (_assembly, context, next) => {
        const conversation = this.of(context.scope)
        const before = conversation?.tools.revision
        if (conversation) await this.settle(conversation)
        return conversation?.tools.revision === before ? next() : ctx.systemPrompt.assemble(context)
      },
      { prepend: true },
    )
    ctx.on('tools/pre-execute', async ({ name, agent }, next) => {
      const conversation = this.of(agent)
      if (conversation && name === LOADER) await this.settle(conversation)
      return next()
    })
  }

  #adopt(agent: Agent): void {
    const { ctx, registry, store } = this.#box
    const { cwd, parentSession } = agent.session.header
    const parent = this.withId(parentSession)
    const conversation: Conversation = {
      agent,
      scope: { cwd, session: agent.id, preset: ctx.get('agentPresets')?.composedPreset(agent.ctx), key: agent },
      ancestry: parent ? [...parent.ancestry, this.#box.gates.asker(parent.scope)] : [],
      events: Promise.resolve(),
      isInTurn: agent.status === 'running',
      tools: new ToolTable(this.#box, agent),
    }
    this.#live.set(agent.id, conversation)
    registry.layers.join(agent)
    // Most agents end up with these tools, and then their first step need not start over.
    conversation.events = this.#box.attempt('cannot prepare a conversation', async () => {
      await conversation.tools.applyOffers({
        trail: [],
        gated: await conversation.tools.applyGates(conversation),
        problems: [],
      })
    })
    if (parentSession === undefined) return
    // The parent's keyword may still be on its way to being stored.
    conversation.events = conversation.events.then(() => parent?.events)
    conversation.scope.unrecordedParent = parentSession
    const branched = (component: Component): Events.Event => ({
      tag: 'branched',
      val: store.conversation(component, parentSession),
    })
    this.#tell(conversation, branched, () => delete conversation.scope.unrecordedParent)
  }

  async #release(agent: Agent): Promise<void> {
    const conversation = this.of(agent)
    if (!conversation) return
    this.#live.delete(agent.id)
    const { listings, policies, registry, store } = this.#box
    await conversation.events
    await Promise.all([conversation.tools.close(), registry.layers.leave(agent)])
    const cwds = new Set([undefined, ...this.#live.values().map(({ scope }) => scope.cwd)])
    const inUse = [...cwds].map((cwd) => store.place({ cwd }))
    const rootsInUse = new Set(inUse.map(rootsKey))
    registry.retain(rootsInUse)
    policies.release(agent, rootsInUse)
    // A page that shows a released project reads it again, and so has it watched again.
    if ((await Promise.all(listings.map((own) => own.retain(inUse)))).includes(true)) this.#box.announce('state')
  }

  #turn(conversation: Conversation | undefined, isInTurn: boolean): void {
    if (!conversation || (!isInTurn && !conversation.isInTurn)) return
    conversation.isInTurn = isInTurn
    this.#tell(conversation, () => ({ tag: isInTurn ? 'turn-started' : 'turn-ended' }))
  }

  #tell(
    conversation: Conversation | undefined,
    event: (component: Component) => Events.Event,
    onStored?: () => unknown,
  ): void {
    if (!conversation) return
    const broadcast = (): Promise<unknown> => this.#box.requests.broadcast(event, conversation.scope).then(onStored)
    conversation.events = conversation.events.then(() => this.#box.attempt('cannot pass an event on', broadcast))
  }

  /** Makes the agent's tools and shadows what they should be now. Never fails. */
  settle(conversation: Conversation): Promise<void> {
    const { policies, registry, store } = this.#box
    return this.#box.attempt('cannot bring a conversation up to date', async () => {
      await conversation.events
      store.catchUp()
      const isGated = await conversation.tools.applyGates(conversation)
      await registry.reconcile(conversation.scope)
      await registry.verify(conversation.scope, await policies.resolve(conversation.scope))
      await conversation.tools.applyOffers({
        trail: (await policies.resolve(conversation.scope)).trail,
        gated: isGated,
        problems: [],
      })
    })
  }

  /** For what was changed from outside. Tools can wait for the next step, but DSH's `/` menu takes none. */
  async reconcileAll(): Promise<void> {
    for (const { scope } of [...this.#live.values()]) await this.#box.registry.reconcile(scope)
  }
}
