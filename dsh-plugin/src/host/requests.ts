// Remote calls, slash commands, model tools and events: the calls that may store something.
import {
  type Approvals,
  type Events,
  messageOf,
  type Problem,
  type Reply,
  type Request,
  type View,
} from '../contract.ts'
import type { Catalog } from './catalog.ts'
import type { Component } from './component.ts'
import type { Listings } from './listings.ts'
import type { Scope } from './place.ts'
import type { Policies } from './policies.ts'
import type { Below } from './resolved.ts'
import type { Read, Store } from './store.ts'

const REQUEST_LIMIT = 2 << 20
const SESSION_ID_LIMIT = 200

export function checkSize(input: string): void {
  if (Buffer.byteLength(input) > REQUEST_LIMIT) throw new Error('the request is over the limit of 2 MiB')
}

export const notApproved = ({ command }: Approvals.Approval): string =>
  `this needs the user's approval, which was not given. The user can run: ${command}`

export type Face = 'rpc' | 'command' | 'tool'

export interface Call {
  face: Face
  name: string
  input: string
  /** The question to which the user has said yes. */
  approved?: string
}

/** What only DSH can tell about a scope, and do for it. */
export interface HostServices {
  below(scope: Scope): Promise<Below>
  isGated(scope: Scope): Promise<boolean>
  /** Something was stored for the scope. Settles when its next step would obey that. */
  stored(scope: Scope): Promise<void>
  /** The skill as the `skill` tool would give it, if the author allows that. */
  renderForModel(name: string, scope: Scope): Promise<string | undefined>
  /** A component's tool has loaded this skill for the model. */
  loaded(name: string, scope: Scope): void
  problems(): Problem[]
}

export interface Parts {
  components: Component[]
  listings: Listings[]
  store: Store
  policies: Policies
}

export class Requests {
  readonly #parts: Parts
  readonly #dsh: HostServices

  constructor(parts: Parts, dsh: HostServices) {
    this.#parts = parts
    this.#dsh = dsh
  }

  /** The component's answer. Throws its refusal. */
  async send(component: Component, call: Call, scope: Scope): Promise<string> {
    checkSize(call.input)
    if (scope.session === '' || Buffer.byteLength(scope.session ?? '') > SESSION_ID_LIMIT) {
      throw new Error(`a session id has 1 to ${SESSION_ID_LIMIT} characters`)
    }
    let reply = await this.#parts.store.transact(component, async () => {
      const [first, read] = await this.#ask(component, call, undefined, scope)
      return [first, first.tag === 'commit' ? first.val.changes : undefined, read]
    })
    if (reply.tag === 'commit') {
      await this.#dsh.stored(scope)
      ;[reply] = await this.#ask(component, call, reply.val.receipt, scope).catch((error: unknown) => {
        throw new Error(`${messageOf(error)}, after the change was stored`)
      })
    }
    if (reply.tag === 'answer') return reply.val
    if (reply.tag === 'refuse') throw new Error(reply.val.message)
    if (reply.tag === 'load' && call.face === 'tool') return this.#load(component, reply.val, scope)
    throw component.failure('its reply is not allowed here')
  }

  /** What the user must approve before this call to a tool, if anything. */
  async approvalFor(component: Component, call: Call, scope: Scope): Promise<Approvals.Approval | undefined> {
    if (!component.exports('approvals')) return undefined
    checkSize(call.input)
    const { view, catalog } = await this.#look(component, call, scope)
    const context = this.#parts.store.context(component, scope)
    return component.call('approvals', 'needed', [{ name: call.name, input: call.input, context, view }], catalog)
  }

  /** Tells every component that listens, and stores what they make of it. */
  async broadcast(event: (component: Component) => Events.Event, scope: Scope): Promise<void> {
    const { components, store } = this.#parts
    for (const component of components.filter((own) => own.exports('events'))) {
      // A damaged record is never overwritten, and the user hears of it in another way.
      if (store.damagedRecord(component, scope.session)) continue
      const hasStored = await store.transact(component, async () => {
        const read = store.read(component, scope)
        const changes = await component.handle(event(component), read.context)
        return [changes !== undefined, changes, read]
      })
      if (hasStored && !scope.isTrial) await this.#dsh.stored(scope)
    }
  }

  async #ask(component: Component, call: Call, receipt: string | undefined, scope: Scope): Promise<[Reply, Read]> {
    const { view, catalog } = await this.#look(component, call, scope)
    const read = this.#parts.store.read(component, scope)
    const request = { name: call.name, input: call.input, receipt, context: read.context, view }
    // The user was asked earlier, and what the call would do may have changed since.
    if (call.face === 'tool' && receipt === undefined && component.exports('approvals')) {
      const needed = await component.call('approvals', 'needed', [request], catalog)
      if (needed && needed.question !== call.approved) throw new Error(notApproved(needed))
    }
    return [await deliver(component, call.face, request, catalog), read]
  }

  async #look(component: Component, call: Call, scope: Scope): Promise<{ view: View; catalog: Catalog }> {
    const resolved = await this.#parts.policies.resolve(scope)
    const catalog = resolved.below ?? (await this.#dsh.below(scope))
    const gated = await this.#dsh.isGated(scope)
    const readers = component.exports('problem-readers')
      ? await component.call('problem-readers', 'names', [])
      : undefined
    const problems = readers?.includes(call.name) === false ? [] : resolved.problems.concat(await this.#problems(scope))
    return { view: { trail: resolved.trail, gated, problems }, catalog }
  }

  async #problems(scope: Scope): Promise<Problem[]> {
    const { components, listings, store } = this.#parts
    const place = store.place(scope)
    const ofListings = listings.map(async (own) => {
      const { problems, failure } = await own.list(place, false)
      return problems.concat(failure ?? [])
    })
    return (await Promise.all([...ofListings, store.problems(components, scope.session)]))
      .flat()
      .concat(this.#dsh.problems())
  }

  async #load(component: Component, name: string, scope: Scope): Promise<string> {
    const resolved = await this.#parts.policies.resolve(scope)
    const isAllowed =
      resolved.isForModelBut(name, (policy) => policy === component.name) && !(await this.#dsh.isGated(scope))
    const content = isAllowed ? await this.#dsh.renderForModel(name, scope) : undefined
    if (content === undefined) throw new Error(`skill "${name}" is not available for model invocation`)
    this.#dsh.loaded(name, scope)
    return content
  }
}

function deliver(component: Component, face: Face, request: Request, catalog: Catalog): Promise<Reply> {
  if (face === 'command') return component.call('commands', 'run', [request], catalog)
  return face === 'rpc'
    ? component.call('rpc', 'call', [request], catalog)
    : component.call('tools', 'call', [request], catalog)
}
