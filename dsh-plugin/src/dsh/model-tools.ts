// The components' tools for the model. All are registered globally, and `AgentTools` hides those that are not offered.
import { LOADER, type Tools as ComponentTools } from '../contract.ts'
import type { Component } from '../host/component.ts'
import type { Requests } from '../host/requests.ts'
import { objectIn } from '../json.ts'
import type { Tools } from './api.ts'
import type { Approvals } from './approvals.ts'
import type { Conversations } from './conversations.ts'
import type { Invalidation } from './invalidation.ts'
import type { Reporter } from './reporter.ts'

/** The model's API rejects a whole request over one tool with another kind of name. */
const TOOL_NAME = /^[a-z][a-z0-9_]{0,63}$/

interface ModelTool {
  component: Component
  name: string
  description: string
  parameters: object
}

interface Needs {
  tools: Pick<Tools, 'register' | 'get'>
  approvals: Approvals
  conversations: Conversations
  invalidation: Pick<Invalidation, 'beforeLookup'>
  requests: Pick<Requests, 'send'>
  reporter: Reporter
}

function checked(component: Component, { name, description, parameters }: ComponentTools.Tool): ModelTool {
  const schema = objectIn(parameters)
  if (schema?.type !== 'object' || !TOOL_NAME.test(name) || name === LOADER)
    throw component.failure('a name or a schema is not valid')
  return { component, name, description, parameters: schema }
}

function register({ component, name, description, parameters }: ModelTool, needs: Needs): void {
  const { tools, approvals, conversations, invalidation, requests } = needs
  tools.register({
    name,
    description,
    parameters,
    output: { schema: { type: 'string' }, render: (_args, text) => [{ type: 'text', text }] },
    async execute(args, call) {
      const [{ agent }, approved] = [call, approvals.takeApproved(call)]
      const conversation = await conversations.caughtUp(agent)
      await invalidation.beforeLookup(conversation)
      if (!tools.get(name, agent)) throw new Error(`the tool \`${name}\` is no longer available`)
      return requests.send(component, { face: 'tool', name, input: JSON.stringify(args), approved }, conversation.scope)
    },
  })
  approvals.guard(name, component)
}

/** Gives the names of the tools that were added for each component. Never fails. */
export async function addModelTools(components: Component[], needs: Needs): Promise<Map<Component, string[]>> {
  const added = new Map<Component, string[]>()
  for (const component of components.filter((own) => own.exports('tools'))) {
    const names: string[] = []
    added.set(component, names)
    await needs.reporter.attempt(`cannot add the tools of \`${component.name}\``, async () => {
      for (const tool of await component.call('tools', 'tools', [])) {
        register(checked(component, tool), needs)
        names.push(tool.name)
      }
    })
  }
  return added
}
