// Has DSH ask the user before a tool call that its component says needs approval.
import type { Approvals as Contract } from '../contract.ts'
import type { Component } from '../host/component.ts'
import { notApproved, type Requests } from '../host/requests.ts'
import type { Context, ToolCall } from './api.ts'
import type { Conversations } from './conversations.ts'

interface Needs {
  ctx: Pick<Context, 'on'>
  conversations: Conversations
  requests: Pick<Requests, 'approvalFor'>
}

export class Approvals {
  readonly #owners = new Map<string, Component>()
  /** The calls about which DSH was told to ask, until they run. */
  readonly #asked = new WeakMap<ToolCall, Contract.Approval>()

  constructor({ ctx, conversations, requests }: Needs) {
    ctx.on('tools/pre-execute', async (call, next) => {
      const decision = await next()
      const owner = this.#owners.get(call.name)
      if (!owner || (decision.kind !== 'allow' && decision.kind !== 'ask')) return decision
      const { scope } = await conversations.caughtUp(call.agent)
      const input = JSON.stringify(call.arguments)
      const approval = await requests.approvalFor(owner, { face: 'tool', name: call.name, input }, scope)
      if (!approval) return decision
      this.#asked.set(call, approval)
      return { kind: 'ask', reason: approval.question }
    })
    // DSH's own refusal does not tell the model what the user could do instead.
    ctx.on('tools/post-execute', async (call, _result, next) => {
      const [decision, refused] = [await next(), this.#asked.get(call)]
      return refused
        ? { kind: 'block', feedback: [{ type: 'text', text: `Error: ${notApproved(refused)}` }] }
        : decision
    })
  }

  guard(tool: string, owner: Component): void {
    this.#owners.set(tool, owner)
  }

  /** For a call that DSH has let run: the question to which the user said yes, if there was one. */
  takeApproved(call: ToolCall): string | undefined {
    const approval = this.#asked.get(call)
    this.#asked.delete(call)
    return approval?.question
  }
}
