// What the components that export `steps` hear: each request to the model, and each skill that is loaded.
import type { Steps as Contract } from '../contract.ts'
import type { Component } from './component.ts'
import type { Scope } from './place.ts'
import type { Policies } from './policies.ts'
import type { Store } from './store.ts'

const NOTE_LIMIT = 2000

export class Steps {
  readonly #components: Component[]
  readonly #store: Store
  readonly #policies: Policies

  constructor(components: Component[], store: Store, policies: Policies) {
    this.#components = components.filter((own) => own.exports('steps'))
    this.#store = store
    this.#policies = policies
  }

  /** For an agent that has the loader. Gives what the model is to be told, and whether anything was stored. */
  async before(step: Contract.Step, scope: Scope): Promise<{ notes: string[]; hasStored: boolean }> {
    const outcomes: Contract.Outcome[] = []
    for (const component of this.#components) {
      const outcome = await this.#store.transact<Contract.Outcome>(component, async () => {
        const { trail, below } = await this.#policies.resolve(scope)
        const read = this.#store.read(component, scope)
        const applies = trail.some(({ policy }) => policy === component.name)
        if (!applies || this.#store.damagedRecord(component, scope.session)) return [{}, undefined, read]
        const view = { trail, gated: false, problems: [] }
        const answer = await component.call('steps', 'beforeStep', [step, read.context, view], below)
        return [answer, answer.changes, read]
      })
      outcomes.push(outcome)
    }
    const notes = outcomes.flatMap(({ note }) => note ?? []).filter((note) => Buffer.byteLength(note) <= NOTE_LIMIT)
    return { notes, hasStored: outcomes.some(({ changes }) => changes !== undefined) }
  }

  async loaded(name: string, by: Contract.Loader): Promise<void> {
    for (const component of this.#components) {
      await this.#store.transact(component, async () => {
        const read = this.#store.read(component, {})
        return [undefined, await component.call('steps', 'loaded', [name, by]), read]
      })
    }
  }
}
