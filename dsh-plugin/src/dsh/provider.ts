// A component as a provider in one layer of DSH's registry: its candidates, and the shadows for its verdicts.
//
// It never throws. DSH would go on without its answer, and the model would then see the skills that are off.
//
// A lookup is one chain of promises, which would hold the event loop throughout. So this yields between the steps
// that go over every skill.
import { setImmediate as yieldToEventLoop } from 'node:timers/promises'
import { type Invocation, sameFlags, type Skill, within } from '../contract.ts'
import type { Listing, Listings } from '../host/listings.ts'
import type { Below, Shadow } from '../host/resolved.ts'
import type { Store } from '../host/store.ts'
import type { Lookup, ProviderAnswer, SkillCandidate, SkillDefinition, SkillProvider } from './api.ts'
import { toSummary } from './convert.ts'
import type { Definitions, Whereabouts } from './definitions.ts'
import type { Layer, Layers } from './layers.ts'
import type { Lookups } from './lookups.ts'
import type { Reporter } from './reporter.ts'

/** From this rank up, a candidate joins the global layer. */
const LAST_RESORT = 1000
/** Ahead of rank 0, which another plugin may have taken first. */
const SHADOW_RANK = Number.MIN_SAFE_INTEGER
const OFF: Invocation = { modelInvocable: false, userInvocable: false }

/** A shadow's locator. */
class ShadowedSkill {
  readonly below: Whereabouts
  /** The start of its description, if the model gets no more. */
  readonly description: string | undefined

  constructor({ key, standIns }: Whereabouts, description?: string) {
    this.below = { key, standIns }
    this.description = description
  }
}

interface Needs {
  definitions: Definitions
  layers: Layers
  lookups: Pick<Lookups, 'judge'>
  /** The listings of all providing components. */
  listings: Listings[]
  store: Pick<Store, 'place'>
  reporter: Reporter
}

const candidatesByListing = new WeakMap<Listing, SkillCandidate[]>()

export class ComponentProvider implements SkillProvider {
  readonly name: string
  readonly #layer: Layer
  readonly #needs: Needs
  readonly #listings: Listings | undefined
  /** The catalog that was last judged in this layer, for whoever asked. */
  #lastJudged: Below | undefined
  readonly #shadowsMade = new WeakMap<Below, Map<Skill, SkillCandidate>>()

  /** `name` is the component's. */
  constructor(name: string, layer: Layer, needs: Needs) {
    this.name = name
    this.#layer = layer
    this.#needs = needs
    this.#listings = needs.listings.find(({ component }) => component.name === name)
  }

  async list(lookup: Lookup): Promise<ProviderAnswer> {
    let answer: ProviderAnswer | undefined
    await this.#needs.reporter.attempt('cannot list the skills', async () => {
      answer = await this.#answer(lookup)
    })
    return answer ?? { candidates: this.#allOff(lookup), complete: false }
  }

  async get(candidate: SkillCandidate, lookup: Lookup): Promise<SkillDefinition | undefined> {
    let definition: SkillDefinition | undefined
    await this.#needs.reporter.attempt('cannot load a skill', async () => {
      definition = await this.#load(candidate, lookup)
    })
    return definition
  }

  async #answer(lookup: Lookup): Promise<ProviderAnswer> {
    const { layers, lookups } = this.#needs
    const givesShadows = layers.nearest(lookup.scope) === this.#layer && !layers.isKeyBelow(lookup.scope)
    let candidates = await this.#ownCandidates(lookup)
    const resolved = givesShadows ? await lookups.judge(lookup) : undefined
    if (resolved?.below) {
      this.#lastJudged = resolved.below
      // DSH logs a warning for each skill that loses in its own layer.
      candidates = candidates.filter(({ name }) => !resolved.hasShadow(name))
      for (const shadow of resolved.shadows(this.name)) candidates.push(this.#candidateFor(shadow, resolved.below))
    }
    if (candidates.length > 0) await yieldToEventLoop()
    return { candidates, complete: resolved?.below?.complete ?? true }
  }

  /** The fallback for when the policies cannot be run at all: every skill last seen is off. */
  #allOff({ scope }: Lookup): SkillCandidate[] {
    const below = this.#lastJudged
    if (!below || this.#needs.layers.isKeyBelow(scope)) return []
    return below.skills.map((skill) => this.#candidateFor({ skill, invocation: OFF, policy: this.name }, below))
  }

  /** Most shadows outlast a switch. Making thousands anew for each lookup would swell DSH's heap. */
  #candidateFor({ skill, invocation, description }: Shadow, below: Below): SkillCandidate {
    const made = this.#shadowsMade.get(below) ?? new Map<Skill, SkillCandidate>()
    const last = made.get(skill)
    if (last?.description === (description ?? skill.description) && sameFlags(last.invocation, invocation)) return last
    const summary = toSummary({
      ...skill,
      description: description ?? skill.description,
      invocation,
      provider: this.name,
    })
    const candidate = Object.assign(summary, { rank: SHADOW_RANK, locator: new ShadowedSkill(below, description) })
    this.#shadowsMade.set(below, made.set(skill, candidate))
    return candidate
  }

  async #ownCandidates({ cwd, scope }: Lookup): Promise<SkillCandidate[]> {
    const { layers, store, reporter } = this.#needs
    const [layer, discovery] = [this.#layer, layers.discovery(scope)]
    if (!this.#listings || (layer !== discovery && layer !== undefined)) return []
    // The global layer is asked first, and one look at the files serves the whole lookup.
    const listing = await this.#listings.list(store.place({ cwd }), layer === undefined && !layers.isKeyBelow(scope))
    if (listing.failure) reporter.print([listing.failure])
    let all = candidatesByListing.get(listing)
    if (!all) {
      await yieldToEventLoop()
      all = listing.candidates.map(({ skill, rank }) => Object.assign(toSummary(skill), { rank, locator: skill }))
      candidatesByListing.set(listing, all)
    }
    return all.filter(({ rank }) => layer === (rank >= LAST_RESORT ? undefined : discovery))
  }

  /** Takes no abort signal: DSH stops waiting by itself, and an abort is not a failure to report. */
  async #load({ name, invocation, locator }: SkillCandidate, { cwd }: Lookup): Promise<SkillDefinition | undefined> {
    if (locator instanceof ShadowedSkill) {
      const real = await this.#needs.definitions.named(name, locator.below, cwd)
      const description = locator.description ?? real?.description ?? ''
      return real && { ...real, description, provider: this.name, invocation: within(real.invocation, invocation) }
    }
    return this.#needs.definitions.ofComponent(locator as Skill, cwd)
  }
}
