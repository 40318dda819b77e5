// The components' endpoints, and the host's own, on DSH's RPC gateway.
import type { Component } from '../host/component.ts'
import type { Scope } from '../host/place.ts'
import { checkSize, type Requests } from '../host/requests.ts'
import type { Steps } from '../host/steps.ts'
import type { Store } from '../host/store.ts'
import { inTrial } from '../host/trials.ts'
import { isObject, type JsonObject } from '../json.ts'
import type { Context, Packages } from './api.ts'
import type { Conversations } from './conversations.ts'
import type { Invalidation } from './invalidation.ts'
import type { Pages } from './pages.ts'
import type { Reporter } from './reporter.ts'
import { type Route, settingsRoutes } from './settings-routes.ts'

type Protocol = Packages['dsh-typert-protocol']

interface Needs {
  ctx: Pick<Context, 'get' | 'inject'>
  protocol: Protocol
  conversations: Conversations
  requests: Pick<Requests, 'send' | 'broadcast'>
  steps: Pick<Steps, 'before'>
  store: Pick<Store, 'catchUp' | 'configure' | 'written' | 'beginTrial'>
  invalidation: Pick<Invalidation, 'stored' | 'projectVisited'>
  pages: Pages
  reporter: Reporter
}

/** Calls an endpoint in the conversation that `args` name or, if that is not live, in their preset. */
async function call(component: Component, endpoint: string, args: JsonObject, needs: Needs): Promise<unknown> {
  const given = (key: string): string | undefined => (typeof args[key] === 'string' ? args[key] : undefined)
  const input = JSON.stringify({ ...args, afterMessage: undefined })
  const send = async (scope: Scope): Promise<unknown> =>
    JSON.parse(await needs.requests.send(component, { face: 'rpc', name: endpoint, input }, scope))
  const message = given('afterMessage')
  checkSize(message ?? '')
  const sendIn = (scope: Scope): Promise<unknown> =>
    message === undefined ? send(scope) : inTrial(message, scope, needs, send)
  const conversation = needs.conversations.withId(given('sessionId'))
  if (conversation) {
    await conversation.events
    const { scope } = conversation
    return sendIn({ ...scope, cwd: given('cwd') ?? scope.cwd })
  }
  if (given('cwd') !== undefined) needs.invalidation.projectVisited()
  const presets = needs.ctx.get('agentPresets')
  const preset = given('preset') ?? presets?.defaultId
  // The lease keeps the preset's providers in place until the answer is ready, even if the preset is edited.
  await using lease = await presets?.acquireScope(preset)
  return await sendIn({ cwd: given('cwd'), session: given('sessionId'), preset, key: lease?.key })
}

async function routesOf(component: Component, needs: Needs): Promise<Route[]> {
  const namespace = `${component.name.replaceAll('-', '')}/`
  const endpoints = (await component.call('rpc', 'endpoints', [])).filter(({ name }) =>
    name.toLowerCase().startsWith(namespace),
  )
  // Changes go one at a time and in the order in which they came, so that a later one is never overtaken.
  let lastChange: Promise<unknown> = Promise.resolve()
  return endpoints.map(({ name, writes }) => {
    const send = (args: JsonObject): Promise<unknown> => call(component, name, args, needs)
    const queue = (args: JsonObject): Promise<unknown> =>
      (lastChange = lastChange.catch(() => undefined).then(() => send(args)))
    return { name, writes, answer: writes ? queue : send }
  })
}

/** The gateway finds a service's methods by their marks, and each one's parameter by its name in the method's text. */
function serve(ctx: Context, { Remote, TypertRemoteService }: Protocol, routes: Route[]): void {
  const namespace = routes[0]?.name.split('/')[0]
  if (namespace === undefined) return
  class Face extends TypertRemoteService {}
  for (const route of routes) {
    const name = route.name.slice(namespace.length + 1)
    const answer = (args: unknown): Promise<unknown> => route.answer(isObject(args) ? args : {})
    const method = route.writes ? (change: unknown) => answer(change) : (query: unknown) => answer(query)
    Reflect.set(Face.prototype, name, method)
    const addInitializer = (mark: (this: unknown) => void): void => {
      mark.call(Object.create(Face.prototype))
    }
    Remote(method, { name, addInitializer })
  }
  // Making the service registers it.
  new Face(ctx, namespace)
}

export async function addEndpoints(components: Component[], needs: Needs): Promise<void> {
  const { protocol, pages, reporter } = needs
  const faces = [settingsRoutes(components, needs)]
  const addFace = (component: Component): Promise<void> =>
    reporter.attempt(`cannot list the endpoints of \`${component.name}\``, async () =>
      faces.push(await routesOf(component, needs)),
    )
  await Promise.all(components.filter((own) => own.exports('rpc')).map(addFace))
  await needs.ctx.inject(['typertGateway'], async (ctx) => {
    for (const routes of faces) {
      await reporter.attempt(`cannot add \`${routes[0]?.name}\` and its like`, () => {
        serve(ctx, protocol, routes)
      })
    }
    // A page that was already open found no endpoints, so tell it to read again.
    pages.announce('state')
  })
}
