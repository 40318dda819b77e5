// The components as providers in DSH's skill registry: each provider's candidates, and each policy's shadows.
import type { Context } from '@deepseek-ai/cordis'
import type { SkillCandidate, SkillDefinition, SkillProvider, SkillViewOptions } from '@deepseek-ai/dsh-skill'
import { sameFlags, type Skill, within } from '../contract.ts'
import type { Component } from '../host/component.ts'
import type { Listings } from '../host/listings.ts'
import { rootsKey, type Scope } from '../host/place.ts'
import type { Below, Catalogs, Resolved } from '../host/policies.ts'
import { objectIn } from '../json.ts'
import { fromSummary, toSummary } from './convert.ts'
import { type Layer, Layers } from './layers.ts'
import type { Skillbox } from './skillbox.ts'

/** From this rank up, a candidate joins the global layer. */
const LAST_RESORT = 1000
/** Ahead of rank 0, which another plugin may have taken first. */
const SHADOW_RANK = Number.MIN_SAFE_INTEGER

/** A shadow's locator: where the real skill is to be found. */
class Beneath {
  readonly key: object

  constructor(key: object) {
    this.key = key
  }
}

export class Registry implements Catalogs {
  epoch = 0
  readonly layers: Layers
  readonly #box: Skillbox
  readonly #ctx: Context
  /** Keys of our own, for which the shadows stand aside. */
  readonly #unshadowed = new WeakSet<object>()
  /** By nearest layer, then by roots. */
  readonly #belows = new Map<Layer, Map<string, Promise<Below>>>()
  /** What each agent's last lookup was given. */
  readonly #served = new WeakMap<object, Promise<Resolved>>()
  #invalidate: (() => void) | undefined
  #isOurDoing = false

  constructor(box: Skillbox) {
    this.#box = box
    this.#ctx = box.ctx
    this.layers = new Layers(box.ctx, box.scopes, (ctx, layer) => {
      this.#register(ctx, layer)
    })
  }

  install(): void {
    this.#ctx.on('skills/change', () => {
      if (!this.#isOurDoing) this.forgetBelow()
      this.#box.announce()
    })
    this.#register(this.#ctx, undefined)
  }

  forgetBelow(): void {
    this.epoch += 1
    this.#belows.clear()
  }

  /** Makes DSH ask every provider again. What lies below the shadows is taken to be as it was. */
  invalidate(): void {
    this.#asOurDoing(() => this.#invalidate?.())
  }

  #asOurDoing(action: () => void): void {
    this.#isOurDoing = true
    try {
      action()
    } finally {
      this.#isOurDoing = false
    }
  }

  /** Invalidates if the agent's shadows are no longer those that DSH has, and only then. */
  async reconcile(scope: Scope): Promise<void> {
    const served = scope.key && this.#served.get(scope.key)
    if (!scope.key || !served) return
    const [before, now] = await Promise.all([served, this.#box.policies.resolve(scope)])
    if (now.hasShadowsOf(before) || this.#served.get(scope.key) !== served) return
    this.#served.delete(scope.key)
    this.invalidate()
  }

  /**
   * Looks the agent's catalog up ahead of DSH. DSH's provider scans anew for each agent, and may have found a skill
   * that our copy of the catalog below lacks, and that no policy has judged.
   */
  async verify(scope: Scope, { below, shadows }: Resolved): Promise<void> {
    if (!below?.complete) return
    const { skills, complete } = await this.#ctx.skills.snapshot({ cwd: scope.cwd, scope: scope.key })
    const isAsJudged = (known: Skill, position: number): boolean => {
      const listed = skills[position]
      const flags = shadows.get(known.name)?.invocation ?? known.invocation
      return (
        listed?.name === known.name && listed.description === known.description && sameFlags(listed.invocation, flags)
      )
    }
    if (!complete || (skills.length === below.skills.length && below.skills.every(isAsJudged))) return
    this.forgetBelow()
    this.invalidate()
  }

  below(scope: Scope): Promise<Below> {
    const layer = this.layers.nearest(scope.key)
    const byRoots = this.#belows.get(layer) ?? new Map<string, Promise<Below>>()
    const roots = rootsKey(this.#box.store.place(scope))
    const below = byRoots.get(roots) ?? this.#readBelow(scope, layer)
    this.#belows.set(layer, byRoots.set(roots, below))
    const doNotReuse = (): boolean => byRoots.get(roots) === below && byRoots.delete(roots)
    below.then(({ complete }) => complete || doNotReuse(), doNotReuse)
    return below
  }

  /** Forgets what was read for roots other than these. */
  retain(rootsKeys: Set<string>): void {
    for (const byRoots of this.#belows.values()) {
      for (const roots of byRoots.keys()) if (!rootsKeys.has(roots)) byRoots.delete(roots)
    }
  }

  async #readBelow(scope: Scope, layer: Layer): Promise<Below> {
    const key = {}
    this.#unshadowed.add(key)
    if (layer) this.#box.scopes.bindScopeParent(key, layer)
    const { skills, complete } = await this.#ctx.skills.snapshot({ cwd: scope.cwd, scope: key })
    // DSH's summaries leave out a skill's path and folder, which we know for our own.
    const ours = new Map<string, Map<string, Skill>>()
    for (const listings of this.#box.listings) {
      const { candidates } = await listings.list(this.#box.store.place(scope), false)
      ours.set(
        listings.component.name,
        new Map(
          candidates
            .toSorted((a, b) => a.rank - b.rank)
            .reverse()
            .map(({ skill }) => [skill.name, skill]),
        ),
      )
    }
    return {
      skills: skills.map((summary) => ours.get(summary.provider)?.get(summary.name) ?? fromSummary(summary)),
      complete,
      key,
    }
  }

  /** Undefined for a lookup of our own. */
  async #resolveFor({ cwd, scope: key }: SkillViewOptions): Promise<Resolved | undefined> {
    if (key && this.#unshadowed.has(key)) return undefined
    const conversation = this.#box.agents.of(key)
    await conversation?.events
    this.#box.store.catchUp()
    const resolved = this.#box.policies.resolve({ ...conversation?.scope, cwd, key })
    if (key && conversation && cwd === conversation.scope.cwd) this.#served.set(key, resolved)
    this.#box.report((await resolved).problems)
    return resolved
  }

  #register(ctx: Context, layer: Layer): void {
    for (const component of this.#box.components.filter((own) => own.exports('provider') || own.exports('policy'))) {
      const register = (): void => {
        ctx.skills.registerProvider(({ invalidate }) => {
          this.#invalidate ??= invalidate
          return this.#provider(component, layer)
        })
      }
      this.#box.guard(`cannot add the provider \`${component.name}\``, () => {
        this.#asOurDoing(register)
      })
    }
  }

  #provider(component: Component, layer: Layer): SkillProvider {
    const listings = this.#box.listings.find((own) => own.component === component)
    return {
      name: component.name,
      list: async (options: SkillViewOptions) => {
        const isNearest = this.layers.nearest(options.scope) === layer
        const found = listings ? await this.#candidates(listings, layer, options) : []
        const resolved = isNearest ? await this.#resolveFor(options) : undefined
        if (!resolved?.below) return found
        // DSH logs a warning for each skill that loses in its own layer.
        const candidates = found.filter(({ name }) => !resolved.shadows.has(name))
        const locator = new Beneath(resolved.below.key)
        for (const { skill, invocation, policy } of resolved.shadows.values()) {
          if (policy === component.name)
            candidates.push({ ...toSummary(skill), invocation, provider: policy, rank: SHADOW_RANK, locator })
        }
        return { candidates, complete: resolved.below.complete }
      },
      get: (candidate, options) =>
        candidate.locator instanceof Beneath
          ? this.#loadShadowed(candidate, candidate.locator, options)
          : this.#load(listings, candidate, options),
    }
  }

  async #candidates(
    listings: Listings,
    layer: Layer,
    { cwd, scope: key }: SkillViewOptions,
  ): Promise<SkillCandidate[]> {
    const discovery = this.layers.discovery(key)
    if (layer !== discovery && layer !== undefined) return []
    const place = this.#box.store.place({ cwd })
    const isOurs = key !== undefined && this.#unshadowed.has(key)
    // The global layer is asked first, and one look at the files serves the whole lookup.
    const { candidates, failure } = await listings.list(place, !isOurs && layer === undefined)
    this.#box.report(failure ? [failure] : [])
    const here = candidates.filter(({ rank }) => layer === (rank >= LAST_RESORT ? undefined : discovery))
    return here.map(({ skill, rank }) => ({ ...toSummary(skill), rank, locator: skill }))
  }

  async #load(
    listings: Listings | undefined,
    candidate: SkillCandidate,
    { cwd }: SkillViewOptions,
  ): Promise<SkillDefinition | undefined> {
    const place = this.#box.store.place({ cwd })
    // DSH may have kept the candidate past the release of its root, which a listing grants again.
    await listings?.list(place, false)
    const loaded = await listings?.load(candidate.locator as Skill, place)
    if (!loaded) return undefined
    const metadata = objectIn(loaded.metadata)
    const { skill, content } = loaded
    return {
      ...toSummary(skill),
      provider: candidate.provider,
      content,
      ...(skill.path && { path: skill.path }),
      ...(metadata && { metadata }),
    }
  }

  async #loadShadowed(
    shadow: SkillCandidate,
    { key }: Beneath,
    { cwd, signal }: SkillViewOptions,
  ): Promise<SkillDefinition | undefined> {
    const real = await this.#ctx.skills.get(shadow.name, { cwd, signal, scope: key })
    return real && { ...real, provider: shadow.provider, invocation: within(real.invocation, shadow.invocation) }
  }
}
