// skillbox's side of DSH's skill registry: the catalog below the shadows, and when DSH must ask again.
import { setImmediate as breathe } from 'node:timers/promises'
import type { Context } from '@deepseek-ai/cordis'
import type { SkillViewOptions } from '@deepseek-ai/dsh-skill'
import { sameFlags, type Skill } from '../contract.ts'
import { rootsKey, type Scope } from '../host/place.ts'
import type { Below, Catalogs, Resolved } from '../host/policies.ts'
import { fromSummary } from './convert.ts'
import { type Layer, Layers } from './layers.ts'
import { ComponentProvider } from './provider.ts'
import type { Skillbox } from './skillbox.ts'

export class Registry implements Catalogs {
  epoch = 0
  readonly layers: Layers
  readonly #box: Skillbox
  readonly #ctx: Context
  /** Keys of our own, for which the shadows stand aside. */
  readonly #unshadowed = new WeakSet<object>()
  /** By nearest layer, then by roots. */
  readonly #belows = new Map<Layer, Map<string, Promise<Below>>>()
  /** Since DSH's cache was last emptied: what each lookup was given, by its options, and what each agent's were. */
  #byLookup = new WeakMap<SkillViewOptions, Promise<Resolved>>()
  #served = new WeakMap<object, Set<Promise<Resolved>>>()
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
      this.#byLookup = new WeakMap()
      this.#served = new WeakMap()
      this.#box.announce('catalog')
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
    const [now, ...before] = await Promise.all([this.#box.policies.resolve(scope), ...served])
    if (this.#served.get(scope.key) === served && !before.every((old) => now.hasShadowsOf(old))) this.invalidate()
  }

  /**
   * Looks the agent's catalog up ahead of DSH. DSH's provider scans anew for each agent, and may have found a skill
   * that our copy of the catalog below lacks, and that no policy has judged.
   */
  async verify(scope: Scope, { below, shadows }: Resolved): Promise<void> {
    if (!below?.complete) return
    const { skills, complete } = await this.#ctx.skills.snapshot({ cwd: scope.cwd, scope: scope.key })
    await breathe()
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
    await breathe()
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

  /** Whether the lookup is one of our own, for the catalog below. */
  isOurs({ scope: key }: SkillViewOptions): boolean {
    return key !== undefined && this.#unshadowed.has(key)
  }

  /** Undefined for a lookup of our own. */
  async resolveFor(options: SkillViewOptions): Promise<Resolved | undefined> {
    const { cwd, scope: key } = options
    if (this.isOurs(options)) return undefined
    const conversation = this.#box.agents.of(key)
    await conversation?.events
    this.#box.store.catchUp()
    // Each policy is a provider of its own, and all must answer one lookup from one judgement.
    const pending = this.#byLookup.get(options) ?? this.#box.policies.resolve({ ...conversation?.scope, cwd, key })
    this.#byLookup.set(options, pending)
    const served = (key && this.#served.get(key)) ?? new Set()
    if (key && conversation && cwd === conversation.scope.cwd) this.#served.set(key, served.add(pending))
    let resolved: Resolved | undefined
    try {
      resolved = await pending
      this.#box.report(resolved.problems)
      return resolved
    } finally {
      // DSH does not keep what failed or is incomplete.
      if (!resolved || resolved.below?.complete === false) served.delete(pending)
    }
  }

  #register(ctx: Context, layer: Layer): void {
    for (const component of this.#box.components.filter((own) => own.exports('provider') || own.exports('policy'))) {
      const register = (): void => {
        ctx.skills.registerProvider(({ invalidate }) => {
          this.#invalidate ??= invalidate
          return new ComponentProvider(this.#box, component, layer)
        })
      }
      this.#box.guard(`cannot add the provider \`${component.name}\``, () => {
        this.#asOurDoing(register)
      })
    }
  }
}
