// The components' endpoints, and the host's own two, on DSH's RPC gateway.
import type { Context } from '@deepseek-ai/cordis'
import type { Rpc } from '../contract.ts'
import type { Component } from '../host/component.ts'
import type { Scope } from '../host/place.ts'
import { checkSize } from '../host/requests.ts'
import { spelledOut } from '../host/store.ts'
import { isObject, type JsonObject, objectIn } from '../json.ts'
import { fromDsh, type Modules } from './modules.ts'
import type { Skillbox } from './skillbox.ts'

interface Route extends Rpc.Endpoint {
  answer(args: JsonObject): Promise<unknown>
}

async function scopeOf(box: Skillbox, args: JsonObject): Promise<Scope> {
  const given = (key: string): string | undefined => (typeof args[key] === 'string' ? args[key] : undefined)
  const conversation = box.agents.withId(given('sessionId'))
  if (conversation) {
    await conversation.events
    return { ...conversation.scope, cwd: given('cwd') ?? conversation.scope.cwd }
  }
  const presets = box.ctx.get('agentPresets')
  const preset = given('preset') ?? presets?.defaultId
  type Leasing = { acquireScope(id?: string): Promise<AsyncDisposable & { key: object }> } | undefined
  await using lease = await (presets as unknown as Leasing)?.acquireScope(preset)
  return { cwd: given('cwd'), session: given('sessionId'), preset, key: lease?.key }
}

async function routesOf(box: Skillbox, component: Component): Promise<Route[]> {
  const namespace = `${component.name.replaceAll('-', '')}/`
  const endpoints = (await component.call('rpc', 'endpoints', [])).filter(({ name }) =>
    name.toLowerCase().startsWith(namespace),
  )
  // Changes go one at a time and in the order in which they came, so that a later one is never overtaken.
  let lastChange: Promise<unknown> = Promise.resolve()
  return endpoints.map(({ name, writes }) => {
    const send = async (args: JsonObject): Promise<unknown> =>
      JSON.parse(await box.requests.send(component, 'rpc', name, JSON.stringify(args), await scopeOf(box, args)))
    const queue = (args: JsonObject): Promise<unknown> =>
      (lastChange = lastChange.catch(() => undefined).then(() => send(args)))
    return { name, writes, answer: writes ? queue : send }
  })
}

/** The value stored is the user's own, so a component that reads files can judge its settings but never write them. */
function settingsRoutes(box: Skillbox): Route[] {
  const owner = ({ section }: JsonObject): Component => {
    const configurable = box.components.filter((own) => own.exports('configuration'))
    const component = configurable.find(({ name }) => name === section)
    if (!component) throw new Error(`the section must be one of ${configurable.map(({ name }) => name).join(', ')}`)
    return component
  }
  const read = async (args: JsonObject): Promise<unknown> => {
    box.store.catchUp()
    const { effective, problems } = await owner(args).understand()
    return { values: objectIn(effective) ?? null, problems: problems.map(spelledOut) }
  }
  const write = async (args: JsonObject): Promise<unknown> => {
    if (!isObject(args.values)) throw new Error('`values` must be an object')
    checkSize(JSON.stringify(args))
    await box.store.configure(owner(args), args.values)
    return read(args)
  }
  return [
    { name: 'skillbox/settings', writes: false, answer: read },
    { name: 'skillbox/configure', writes: true, answer: write },
  ]
}

/** The gateway finds a service's methods by their marks, and each one's parameter by its name in the method's text. */
function serve(ctx: Context, { Remote, TypertRemoteService }: Modules['dsh-typert-protocol'], routes: Route[]): void {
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
    Remote(method, { name, addInitializer } as ClassMethodDecoratorContext<object, typeof method>)
  }
  Reflect.construct(Face, [ctx, namespace])
}

export async function installRpc(box: Skillbox): Promise<void> {
  const typert = await fromDsh(box.ctx, 'dsh-typert-protocol')
  const faces = [settingsRoutes(box)]
  for (const component of box.components.filter((own) => own.exports('rpc'))) {
    await box.attempt(`cannot list the endpoints of \`${component.name}\``, async () =>
      faces.push(await routesOf(box, component)),
    )
  }
  await box.ctx.inject(['typertGateway'], (ctx) => {
    for (const routes of faces) {
      box.guard(`cannot add \`${routes[0]?.name}\` and its like`, () => {
        serve(ctx, typert, routes)
      })
    }
    // A page that was open before now has asked in vain.
    box.announce('state')
  })
}
