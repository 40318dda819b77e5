// Follows DSH's agents: keeps a conversation for each, and tells the components what happens in it.
import { type Events, LOADER } from '../contract.ts'
import type { Component } from '../host/component.ts'
import type { Requests } from '../host/requests.ts'
import type { Steps } from '../host/steps.ts'
import type { Store } from '../host/store.ts'
import type { AgentTools } from './agent-tools.ts'
import type { Agent, Context, Message, Packages, SessionHeader, SessionQuery } from './api.ts'
import { Conversation, type Conversations } from './conversations.ts'
import { findParent } from './fork-parent.ts'
import type { Gates } from './gates.ts'
import type { Invalidation } from './invalidation.ts'
import type { Layers } from './layers.ts'
import type { Reporter } from './reporter.ts'

interface Needs {
  ctx: Context
  conversations: Conversations
  layers: Pick<Layers, 'join' | 'leave'>
  gates: Pick<Gates, 'asker'>
  tools: Pick<AgentTools, 'add' | 'remove'>
  invalidation: Invalidation
  requests: Pick<Requests, 'broadcast'>
  steps: Pick<Steps, 'before'>
  llm: Packages['dsh-llm']
  store: Pick<Store, 'conversation'>
  reporter: Reporter
}

export class Agents {
  readonly #needs: Needs

  constructor(needs: Needs) {
    this.#needs = needs
  }

  /** Settles once the agents that exist already have their tools. */
  async follow(): Promise<void> {
    const { ctx, reporter } = this.#needs
    // A listener that throws would abort the agent's creation.
    const adopt = (agent: Agent, isNew: boolean): Promise<void> =>
      reporter.attempt('cannot follow a conversation', () => this.#adopt(agent, isNew))
    ctx.on('agent/created', ({ agent, source }) => adopt(agent, source !== 'resume'))
    ctx.on('agent/disposed', ({ agent }) => {
      void reporter.attempt('cannot release a conversation', () => this.#release(agent))
    })
    this.#followEvents()
    this.#followSteps()
    await Promise.all(ctx.agents.list().map((agent) => adopt(agent, false)))
  }

  #followEvents(): void {
    const { ctx, conversations, invalidation, reporter } = this.#needs
    ctx.on('agent-preset/selected', (id, preset) => {
      const conversation = conversations.withId(id)
      if (!conversation) return
      conversation.preset = preset
      conversation.ancestry = []
      void invalidation.catchUp(conversation)
    })
    ctx.on('session/event', ({ id }, { type }) => {
      const conversation = conversations.withId(id)
      if (!conversation) return
      if (type === 'turn/start' || type === 'turn/end') this.#turn(conversation, type === 'turn/start')
      if (type !== 'working-directory/change') return
      conversation.forgetDirectory()
      void reporter.attempt('cannot follow a change of directory', () => invalidation.directoryChanged(conversation))
    })
    // DSH does not always log the end of a turn that was aborted.
    ctx.on('agent/status', ({ agent, status }) => {
      const conversation = conversations.of(agent)
      if (conversation && status === 'idle') this.#turn(conversation, false)
    })
    ctx.on('agent/inbox/claimed', ({ agent, message }) => {
      const conversation = conversations.of(agent)
      if (conversation) this.#hear(conversation, message)
    })
  }

  /** The points in a turn at which DSH waits for a plugin. */
  #followSteps(): void {
    const { ctx, conversations, invalidation, llm } = this.#needs
    ctx.on('system-prompt/assemble', async (_assembly, { scope }, next) => {
      const conversation = conversations.of(scope)
      if (conversation) await invalidation.beforeLookup(conversation, () => this.#beforeStep(conversation))
      return next()
    })
    ctx.on('agent/pre-step', async ({ agent }, next) => {
      const decision = await next()
      const notes = conversations.of(agent)?.notes.splice(0) ?? []
      if (decision.kind !== 'enter' || notes.length === 0) return decision
      const added = notes.map((text) =>
        llm.createUserMessage({ content: [{ type: 'text', text }], source: { kind: 'skillbox' } }),
      )
      return { ...decision, messages: [...(decision.messages ?? []), ...added] }
    })
    ctx.on('tools/pre-execute', async ({ name, agent }, next) => {
      const conversation = conversations.of(agent)
      if (conversation && name === LOADER) await invalidation.beforeLookup(conversation)
      return next()
    })
    // Any tool may have changed the directory or the settings, and the next step's tools are collected straight after.
    ctx.on('tools/post-execute', async ({ agent }, _result, next) => {
      const conversation = conversations.of(agent)
      if (conversation) await invalidation.catchUp(conversation)
      return next()
    })
  }

  /** Never fails. */
  #beforeStep(conversation: Conversation): Promise<void> {
    const { ctx, steps, invalidation, reporter } = this.#needs
    const { agent, scope, unread } = conversation
    const message = unread.splice(0).join('\n')
    const isSubagent = agent.session.header.origin === 'subagent' && !agent.session.inheritedEventCount
    return reporter.attempt('cannot choose a conversation’s catalog', async () => {
      if (!ctx.tools.get(LOADER, agent)) return
      const { notes, hasStored } = await steps.before({ message, isSubagent }, scope)
      conversation.notes.push(...notes)
      if (hasStored) await invalidation.stored(conversation)
    })
  }

  async #adopt(agent: Agent, isNew: boolean): Promise<void> {
    const { ctx, conversations, layers, tools, invalidation, reporter } = this.#needs
    const conversation = new Conversation(ctx, agent)
    conversations.add(conversation)
    tools.add(conversation)
    layers.join(agent)
    conversation.events = reporter.attempt('cannot give a conversation its parent’s skills', async () => {
      const parentId = await this.#parentOf(agent, isNew)
      if (parentId !== undefined) await this.#inherit(conversation, parentId)
    })
    await invalidation.catchUp(conversation)
  }

  async #parentOf({ session }: Agent, isNew: boolean): Promise<string | undefined> {
    const { ctx } = this.#needs
    const logs = ctx.get('sessionQuery')
    if (session.header.parentSession !== undefined || !session.inheritedEventCount || !logs)
      return session.header.parentSession
    async function* candidates(query: SessionQuery): AsyncGenerator<SessionHeader> {
      for (const live of ctx.agents.list().toReversed()) yield live.session.header
      // Reading stored logs is slow, and a fork that is opened again has its own record by now.
      if (isNew) for (const { header } of await query.listSessions()) yield header
    }
    const parentId = await findParent(logs, session, candidates(logs))
    if (isNew && parentId === undefined) throw new Error(`cannot find what \`${session.id}\` was forked from`)
    return parentId
  }

  async #inherit(conversation: Conversation, parentId: string): Promise<void> {
    const { conversations, gates, requests, store } = this.#needs
    const parent = conversations.withId(parentId)
    if (parent) conversation.ancestry = [...parent.ancestry, gates.asker(parent.scope)]
    conversation.unrecordedParent = parentId
    // Wait for the parent: a keyword in its last message may still be turning a group on.
    await parent?.events
    const branched = (component: Component): Events.Event => ({
      tag: 'branched',
      val: store.conversation(component, parentId),
    })
    await requests.broadcast(branched, conversation.scope)
    conversation.unrecordedParent = undefined
  }

  async #release(agent: Agent): Promise<void> {
    const { conversations, layers, tools, invalidation } = this.#needs
    const conversation = conversations.of(agent)
    if (!conversation) return
    conversations.remove(conversation)
    await Promise.all([tools.remove(conversation), conversation.events])
    await layers.leave(agent)
    await invalidation.conversationEnded(conversation)
  }

  #turn(conversation: Conversation, isInTurn: boolean): void {
    if (!isInTurn && !conversation.isInTurn) return
    conversation.isInTurn = isInTurn
    this.#tell(conversation, { tag: isInTurn ? 'turn-started' : 'turn-ended' })
  }

  #hear(conversation: Conversation, { source, content }: Message): void {
    if (source.kind !== 'user') return
    const text = content.flatMap((block) => (block.type === 'text' ? block.text : [])).join('\n')
    conversation.unread.push(text)
    // A sub-agent's task counts as the user's in DSH, but the model wrote it.
    if (conversation.agent.session.header.origin !== 'subagent') this.#tell(conversation, { tag: 'message', val: text })
  }

  #tell(conversation: Conversation, event: Events.Event): void {
    const { requests, reporter } = this.#needs
    const broadcast = (): Promise<void> => requests.broadcast(() => event, conversation.scope)
    conversation.events = conversation.events.then(() => reporter.attempt('cannot pass an event on', broadcast))
  }
}
