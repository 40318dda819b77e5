// The components' slash commands.
import { messageOf } from '../contract.ts'
import type { Component } from '../host/component.ts'
import type { Requests } from '../host/requests.ts'
import type { Commands } from './api.ts'
import type { Conversations } from './conversations.ts'

interface Needs {
  commands: Commands
  conversations: Conversations
  requests: Pick<Requests, 'send'>
}

export async function addCommands(components: Component[], needs: Needs): Promise<void> {
  const { commands, conversations, requests } = needs
  for (const component of components.filter((own) => own.exports('commands'))) {
    for (const { name, description, hint } of await component.call('commands', 'commands', [])) {
      commands.register({
        name,
        description,
        input: { hint },
        async handler({ agent, rawInput }) {
          try {
            const { scope } = await conversations.caughtUp(agent)
            const text = await requests.send(component, { face: 'command', name, input: rawInput }, scope)
            return { kind: 'success', text }
          } catch (error) {
            return { kind: 'error', text: messageOf(error) }
          }
        },
      })
    }
  }
}
