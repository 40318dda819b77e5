// The host's own endpoints, which read and set any component's section.
//
// The value stored is the user's own, so a component that reads files can judge its settings but never write them.
import type { Rpc } from '../contract.ts'
import type { Component } from '../host/component.ts'
import { checkSize } from '../host/requests.ts'
import { spelledOut, type Store } from '../host/store.ts'
import { isObject, type JsonObject, objectIn } from '../json.ts'
import type { Invalidation } from './invalidation.ts'

export interface Route extends Rpc.Endpoint {
  answer(args: JsonObject): Promise<unknown>
}

interface Needs {
  store: Pick<Store, 'catchUp' | 'configure' | 'written'>
  invalidation: Pick<Invalidation, 'stored'>
}

export function settingsRoutes(components: Component[], { store, invalidation }: Needs): Route[] {
  const owner = ({ section }: JsonObject): Component => {
    const configurable = components.filter((own) => own.exports('configuration'))
    const component = configurable.find(({ name }) => name === section)
    if (!component) throw new Error(`the section must be one of ${configurable.map(({ name }) => name).join(', ')}`)
    return component
  }
  const read = async (args: JsonObject): Promise<unknown> => {
    store.catchUp()
    const { effective, problems } = await owner(args).understand()
    return { values: objectIn(effective) ?? null, problems: problems.map(spelledOut) }
  }
  const write = async (args: JsonObject): Promise<unknown> => {
    if (!isObject(args.values)) throw new Error('`values` must be an object')
    checkSize(JSON.stringify(args))
    await store.configure(owner(args), args.values, isObject(args.from) ? args.from : {})
    await invalidation.stored()
    return read(args)
  }
  const formOf = async (component: Component): Promise<unknown> => ({
    section: component.name,
    schema: objectIn(await component.call('settings-schema', 'describe', [])) ?? null,
    values: objectIn(component.understanding.effective) ?? null,
    written: store.written(component),
  })
  const forms = async (): Promise<unknown> => {
    store.catchUp()
    return { forms: await Promise.all(components.filter((own) => own.exports('settings-schema')).map(formOf)) }
  }
  return [
    { name: 'skillbox/settings', writes: false, answer: read },
    { name: 'skillbox/forms', writes: false, answer: forms },
    { name: 'skillbox/configure', writes: true, answer: write },
  ]
}
