// The components' model tools and slash commands.
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import { LOADER, messageOf, type Tools } from '../contract.ts'
import type { Component } from '../host/component.ts'
import { objectIn } from '../json.ts'
import type { Conversation } from './agents.ts'
import type { Skillbox } from './skillbox.ts'

/** The model's API rejects a whole request over one tool with another kind of name. */
const TOOL_NAME = /^[a-z][a-z0-9_]{0,63}$/

async function conversationOf(box: Skillbox, agent: Agent | undefined): Promise<Conversation> {
  const conversation = box.agents.of(agent)
  if (!conversation) throw new Error('this needs a conversation')
  await conversation.events
  return conversation
}

function registerTool(box: Skillbox, component: Component, { name, description, parameters }: Tools.Tool): void {
  const schema = objectIn(parameters)
  if (schema?.type !== 'object' || !TOOL_NAME.test(name) || name === LOADER)
    throw component.failure('a name or a schema is not valid')
  box.ctx.tools.register({
    name,
    description,
    parameters: schema,
    output: { schema: { type: 'string' }, render: (_args, text) => [{ type: 'text', text: text as string }] },
    async execute(args, { agent }) {
      const conversation = await conversationOf(box, agent)
      await box.agents.settle(conversation)
      if (!box.ctx.tools.get(name, agent)) throw new Error(`the tool \`${name}\` is no longer available`)
      return box.requests.send(component, 'tool', name, JSON.stringify(args), conversation.scope)
    },
  })
}

/** Registers every tool globally, and tells whose each is. Each agent is then kept from those that it is not offered. */
export async function installTools(box: Skillbox): Promise<Map<Component, string[]>> {
  const owned = new Map<Component, string[]>()
  for (const component of box.components.filter((own) => own.exports('tools'))) {
    const names: string[] = []
    owned.set(component, names)
    await box.attempt(`cannot add the tools of \`${component.name}\``, async () => {
      for (const tool of await component.call('tools', 'tools', [])) {
        registerTool(box, component, tool)
        names.push(tool.name)
      }
    })
  }
  return owned
}

export async function installCommands(box: Skillbox, ctx: Context): Promise<void> {
  for (const component of box.components.filter((own) => own.exports('commands'))) {
    for (const { name, description, hint } of await component.call('commands', 'commands', [])) {
      ctx.commands.register({
        name,
        description,
        input: { hint },
        async handler({ agent, rawInput }) {
          try {
            return {
              kind: 'success',
              text: await box.requests.send(
                component,
                'command',
                name,
                rawInput,
                (await conversationOf(box, agent)).scope,
              ),
            }
          } catch (error) {
            return { kind: 'error', text: messageOf(error) }
          }
        },
      })
    }
  }
}
