// Asks the restricting components which tools an agent is denied.
import { LOADER } from '../contract.ts'
import type { Component } from '../host/component.ts'
import type { Scope } from '../host/place.ts'
import type { Context, Scopes } from './api.ts'
import type { Asker } from './conversations.ts'
import type { Reporter } from './reporter.ts'

interface Needs {
  ctx: Pick<Context, 'emit'>
  scopes: Scopes
  components: Component[]
  reporter: Reporter
}

export class Gates {
  readonly #needs: Needs
  /** Each component's last answer for a preset, which is used while the component fails. */
  readonly #lastAnswers = new Map<string, string[]>()

  constructor(needs: Needs) {
    this.#needs = needs
  }

  asker({ preset, key }: Scope): Asker {
    const { ctx, scopes } = this.#needs
    const rows: Context[] = []
    ctx.emit('skillbox/gates', rows)
    const chain = [undefined, ...scopes.scopeChainOf(key)]
    return { preset, mounted: rows.some((row) => chain.includes(scopes.scopeOf(row))) }
  }

  async denied(scope: Scope, ancestry: Asker[] = []): Promise<string[]> {
    const all: string[] = []
    for (const component of this.#needs.components.filter((own) => own.exports('restriction'))) {
      let inherited: string[] = []
      for (const asker of [...ancestry, this.asker(scope)]) {
        if (!component.isDormant || asker.mounted) inherited = await this.#ask(component, asker, inherited)
      }
      all.push(...inherited)
    }
    return all
  }

  async #ask(component: Component, asker: Asker, inherited: string[]): Promise<string[]> {
    const key = JSON.stringify([component.name, asker.preset])
    await this.#needs.reporter.attemptCall(`the gate ${component.name}`, async () => {
      this.#lastAnswers.set(key, await component.call('restriction', 'denied', [{ ...asker, inherited }]))
    })
    return this.#lastAnswers.get(key) ?? [LOADER]
  }
}
