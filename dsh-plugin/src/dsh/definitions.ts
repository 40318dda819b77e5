// Loads a skill with no policy applied, from the provider that lists it.
import type { Provider, Skill } from '../contract.ts'
import type { Listings } from '../host/listings.ts'
import type { Below } from '../host/resolved.ts'
import type { Store } from '../host/store.ts'
import { objectIn } from '../json.ts'
import type { SkillDefinition, Skills } from './api.ts'
import { toSummary } from './convert.ts'
import type { Reporter } from './reporter.ts'

interface Needs {
  skills: Pick<Skills, 'get'>
  listings: Listings[]
  store: Pick<Store, 'place'>
  reporter: Reporter
}

/** The part of a catalog that tells which file has each name. */
export type Whereabouts = Pick<Below, 'key' | 'standIns'>

export class Definitions {
  readonly #needs: Needs

  constructor(needs: Needs) {
    this.#needs = needs
  }

  /** The file that has this name in a catalog. */
  async named(name: string, { key, standIns }: Whereabouts, cwd?: string): Promise<SkillDefinition | undefined> {
    const standIn = standIns.get(name)
    const found = standIn?.isCopy
      ? await this.ofComponent(standIn.listed, cwd)
      : await this.#needs.skills.get(standIn?.listed.name ?? name, { cwd, scope: key })
    return found && { ...found, name }
  }

  /** A skill that a component lists. */
  async ofComponent(skill: Skill, cwd?: string): Promise<SkillDefinition | undefined> {
    const { listings, store, reporter } = this.#needs
    const own = listings.find(({ component }) => component.name === skill.provider)
    let loaded: Provider.Definition | undefined
    await reporter.attemptCall(`a skill of ${skill.provider}`, async () => {
      loaded = await own?.load(skill, store.place({ cwd }))
    })
    if (!loaded) return undefined
    const metadata = objectIn(loaded.metadata)
    return {
      ...toSummary(loaded.skill),
      provider: skill.provider,
      content: loaded.content,
      ...(metadata && { metadata }),
    }
  }
}
