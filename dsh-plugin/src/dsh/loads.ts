// Lets the `skill` tool load what only the budget left out, and tells the components of every load.
import { LOADER, type Steps as Contract } from '../contract.ts'
import type { Scope } from '../host/place.ts'
import type { Policies } from '../host/policies.ts'
import type { Steps } from '../host/steps.ts'
import { isObject } from '../json.ts'
import type { Context, SkillDefinition, ToolCall } from './api.ts'
import type { CatalogsBelow } from './catalogs-below.ts'
import type { Conversation, Conversations } from './conversations.ts'
import type { Definitions } from './definitions.ts'
import type { Reporter } from './reporter.ts'

interface Needs {
  ctx: Pick<Context, 'on' | 'tools'>
  definitions: Definitions
  conversations: Conversations
  catalogs: Pick<CatalogsBelow, 'below'>
  policies: Pick<Policies, 'resolve'>
  steps: Pick<Steps, 'loaded'>
  reporter: Reporter
}

/** The skill that a call to the loader asks for. */
function skillOf({ name, arguments: args }: ToolCall): string | undefined {
  return name === LOADER && isObject(args) && typeof args.name === 'string' ? args.name : undefined
}

export class Loads {
  readonly #needs: Needs

  constructor(needs: Needs) {
    this.#needs = needs
    const { ctx, conversations } = needs
    // Replacing the tool would make DSH send no catalog, so this only steps in where the tool has refused.
    ctx.on('tools/execute', async (call, next) => {
      const [result, name, conversation] = [await next(), skillOf(call), conversations.of(call.agent)]
      const skill = result.isError && name && conversation && (await this.#leftOut(name, conversation))
      if (!skill) return result
      const { provider, resourceBase, content } = skill
      return { isError: false, value: { name, provider, content, ...(resourceBase && { resourceBase }) } }
    })
    ctx.on('tools/result', (call, { isError }) => {
      if (!isError) this.count(skillOf(call), 'model', conversations.of(call.agent))
    })
    ctx.on('session/event', ({ id }, { type, data }) => {
      const isByName = type === 'user/message' && data?.source?.kind === 'skill-invocation'
      if (isByName) this.count(data.source?.name, 'user', conversations.withId(id))
    })
  }

  /** The skill with no policy applied, if its author lets the model load it. */
  async forModel(name: string, scope: Scope): Promise<SkillDefinition | undefined> {
    const { policies, definitions } = this.#needs
    const below = (await policies.resolve(scope)).below ?? (await this.#needs.catalogs.below(scope))
    const skill = await definitions.named(name, below, scope.cwd)
    return skill?.invocation.modelInvocable ? skill : undefined
  }

  count(name: string | undefined, by: Contract.Loader, conversation: Conversation | undefined): void {
    const { steps, reporter } = this.#needs
    if (name === undefined || !conversation) return
    const count = (): Promise<void> => reporter.attempt('cannot count a load', () => steps.loaded(name, by))
    conversation.events = conversation.events.then(count)
  }

  async #leftOut(name: string, { agent, scope }: Conversation): Promise<SkillDefinition | undefined> {
    const { ctx, policies } = this.#needs
    const resolved = await policies.resolve(scope)
    const isLeftOut =
      resolved.hasShadow(name) && resolved.isForModelBut(name, (_, { reason }) => reason.code === 'over-budget')
    return isLeftOut && ctx.tools.get(LOADER, agent) ? this.forModel(name, scope) : undefined
  }
}
