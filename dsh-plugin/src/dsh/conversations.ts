// The conversations that have a live agent.
import type { Scope } from '../host/place.ts'
import type { Agent, Context, ScopeKey } from './api.ts'

/** An agent, as the gates see it. */
export interface Asker {
  preset: string | undefined
  /** Its preset mounts the gate row. */
  mounted: boolean
}

export class Conversation {
  readonly agent: Agent
  preset: string | undefined
  /** The agents that it descends from, the oldest first. */
  ancestry: Asker[] = []
  /** Its parent's id. It is cleared once the records copied from the parent have been stored. */
  unrecordedParent: string | undefined
  /** Settles when the components have heard all that happened so far. Never fails. */
  events = Promise.resolve()
  isInTurn: boolean
  /** The messages that came since its last step. */
  unread: string[] = []
  /** Text that components want to add to its next request. */
  notes: string[] = []
  readonly #ctx: Pick<Context, 'get'>
  /** DSH is slow to tell it, and it is needed dozens of times for each step. */
  #cwd: string | undefined

  constructor(ctx: Pick<Context, 'get'>, agent: Agent) {
    this.#ctx = ctx
    this.agent = agent
    this.preset = ctx.get('agentPresets')?.composedPreset(agent.ctx)
    this.isInTurn = agent.status === 'running'
  }

  /** As it is now: the model can change the directory at any step. */
  get scope(): Scope {
    const { agent, preset, unrecordedParent } = this
    this.#cwd ??= this.#ctx.get('workingDirectory')?.get(agent.session)
    return { cwd: this.#cwd ?? agent.session.header.cwd, session: agent.id, preset, unrecordedParent, key: agent }
  }

  forgetDirectory(): void {
    this.#cwd = undefined
  }
}

export class Conversations {
  readonly #byId = new Map<string, Conversation>()

  add(conversation: Conversation): void {
    this.#byId.set(conversation.agent.id, conversation)
  }

  remove(conversation: Conversation): void {
    this.#byId.delete(conversation.agent.id)
  }

  all(): Conversation[] {
    return [...this.#byId.values()]
  }

  withId(id: string | undefined): Conversation | undefined {
    return id === undefined ? undefined : this.#byId.get(id)
  }

  /** Undefined unless `key` is a live agent. */
  of(key: ScopeKey | undefined): Conversation | undefined {
    const conversation = this.withId((key as Partial<Agent> | undefined)?.id)
    return conversation?.agent === key ? conversation : undefined
  }

  /** The agent's conversation, once the components have heard all that happened in it. */
  async caughtUp(agent: Agent | undefined): Promise<Conversation> {
    const conversation = this.of(agent)
    if (!conversation) throw new Error('this needs a conversation')
    await conversation.events
    return conversation
  }
}
