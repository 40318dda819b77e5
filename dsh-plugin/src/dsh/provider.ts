// A component as a provider in one layer of DSH's registry: its candidates, and the shadows for its verdicts.
//
// A lookup is one chain of promises, which would hold the event loop throughout. `breathe` cuts it between the steps
// that go over every skill.
import { setImmediate as breathe } from 'node:timers/promises'
import type { SkillCandidate, SkillDefinition, SkillProvider, SkillViewOptions } from '@deepseek-ai/dsh-skill'
import { type Skill, within } from '../contract.ts'
import type { Component } from '../host/component.ts'
import type { Listing, Listings } from '../host/listings.ts'
import { objectIn } from '../json.ts'
import { toCandidate } from './convert.ts'
import type { Layer } from './layers.ts'
import type { Skillbox } from './skillbox.ts'

/** From this rank up, a candidate joins the global layer. */
const LAST_RESORT = 1000
/** Ahead of rank 0, which another plugin may have taken first. */
const SHADOW_RANK = Number.MIN_SAFE_INTEGER

/** A shadow's locator: the key under which the registry gives the real skill. */
class Beneath {
  readonly key: object

  constructor(key: object) {
    this.key = key
  }
}

const converted = new WeakMap<Listing, SkillCandidate[]>()

export class ComponentProvider implements SkillProvider {
  readonly name: string
  readonly #box: Skillbox
  readonly #layer: Layer
  readonly #listings: Listings | undefined

  constructor(box: Skillbox, component: Component, layer: Layer) {
    this.name = component.name
    this.#box = box
    this.#layer = layer
    this.#listings = box.listings.find((own) => own.component === component)
  }

  async list(options: SkillViewOptions): Promise<{ candidates: SkillCandidate[]; complete: boolean }> {
    const { registry } = this.#box
    const isNearest = registry.layers.nearest(options.scope) === this.#layer
    const found = await this.#found(options)
    const resolved = isNearest ? await registry.resolveFor(options) : undefined
    let candidates = found
    if (resolved?.below) {
      // DSH logs a warning for each skill that loses in its own layer.
      candidates = found.filter(({ name }) => !resolved.shadows.has(name))
      const locator = new Beneath(resolved.below.key)
      for (const { skill, invocation, policy } of resolved.shadows.values()) {
        if (policy === this.name) candidates.push(toCandidate(skill, SHADOW_RANK, locator, policy, invocation))
      }
    }
    if (candidates.length > 0) await breathe()
    return { candidates, complete: resolved?.below?.complete ?? true }
  }

  async #found(options: SkillViewOptions): Promise<SkillCandidate[]> {
    const { registry, store } = this.#box
    const [layer, discovery] = [this.#layer, registry.layers.discovery(options.scope)]
    if (!this.#listings || (layer !== discovery && layer !== undefined)) return []
    // The global layer is asked first, and one look at the files serves the whole lookup.
    const listing = await this.#listings.list(
      store.place({ cwd: options.cwd }),
      layer === undefined && !registry.isOurs(options),
    )
    this.#box.report(listing.failure ? [listing.failure] : [])
    let all = converted.get(listing)
    if (!all) {
      await breathe()
      converted.set(listing, (all = listing.candidates.map(({ skill, rank }) => toCandidate(skill, rank, skill))))
    }
    return all.filter(({ rank }) => layer === (rank >= LAST_RESORT ? undefined : discovery))
  }

  async get(candidate: SkillCandidate, { cwd, signal }: SkillViewOptions): Promise<SkillDefinition | undefined> {
    const { locator, rank } = candidate
    if (locator instanceof Beneath) {
      const real = await this.#box.ctx.skills.get(candidate.name, { cwd, signal, scope: locator.key })
      return real && { ...real, provider: this.name, invocation: within(real.invocation, candidate.invocation) }
    }
    const loaded = await this.#listings?.load(locator as Skill, this.#box.store.place({ cwd }))
    if (!loaded) return undefined
    const { skill, content } = loaded
    const metadata = objectIn(loaded.metadata)
    return {
      ...toCandidate(skill, rank, undefined, this.name),
      content,
      path: skill.path,
      ...(metadata && { metadata }),
    }
  }
}
