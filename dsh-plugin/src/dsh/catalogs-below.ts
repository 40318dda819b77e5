// The catalog before any policy: what DSH's registry would give if skillbox hid nothing.
import { setImmediate as yieldToEventLoop } from 'node:timers/promises'
import { type Provider, sameFlags, type Skill } from '../contract.ts'
import type { Listings } from '../host/listings.ts'
import { byName } from '../host/picks.ts'
import { rootsKey, type Scope } from '../host/place.ts'
import type { Catalogs } from '../host/policies.ts'
import type { Below, Resolved } from '../host/resolved.ts'
import type { Store } from '../host/store.ts'
import type { ScopeKey, Skills } from './api.ts'
import { fromSummary } from './convert.ts'
import type { Layers } from './layers.ts'
import type { Reporter } from './reporter.ts'

/** Stands for the global layer, which has no key. */
const GLOBAL = {}

/** The catalog of all scopes that have the same roots and the same nearest layer. */
interface Kept {
  reading?: { epoch: number; below: Promise<Below> }
  /** The skills last known to be there. An incomplete reading is filled up with them, so that they keep their shadows. */
  known: Skill[]
}

interface Needs {
  skills: Pick<Skills, 'snapshot'>
  layers: Layers
  listings: Listings[]
  store: Pick<Store, 'place'>
  reporter: Reporter
}

/** `skills`, and those of `others` that have another name, sorted by name. */
function filledUp(skills: Skill[], others: Skill[]): Skill[] {
  return [...new Map([...others, ...skills].map((skill) => [skill.name, skill])).values()].sort(byName)
}

/** Those of `copies` whose name another file has, sorted by name. */
function losersAmong(copies: Skill[], winners: Skill[]): Skill[] {
  const directories = new Map(copies.length > 0 ? winners.map(({ name, directory }) => [name, directory]) : [])
  return copies
    .filter(({ name, directory }) => directories.has(name) && directories.get(name) !== directory)
    .sort(byName)
}

export class CatalogsBelow implements Catalogs {
  epoch = 0
  readonly #needs: Needs
  /** By roots, then by nearest layer. */
  readonly #kept = new Map<string, WeakMap<ScopeKey, Kept>>()

  constructor(needs: Needs) {
    this.#needs = needs
  }

  below(scope: Scope): Promise<Below> {
    const kept = this.#keptFor(scope)
    if (kept.reading?.epoch === this.epoch) return kept.reading.below
    const reading = { epoch: this.epoch, below: this.#read(scope, kept) }
    kept.reading = reading
    const doNotReuse = (): void => {
      if (kept.reading === reading) kept.reading = undefined
    }
    reading.below.then(({ complete }) => {
      if (!complete) doNotReuse()
    }, doNotReuse)
    return reading.below
  }

  async added(scope: Scope): Promise<Provider.Candidate[][]> {
    const place = this.#needs.store.place(scope)
    return Promise.all(this.#needs.listings.map(async (own) => (await own.list(place, false)).candidates))
  }

  /**
   * Looks an agent's catalog up ahead of DSH, and tells whether it differs from the one that was judged. DSH's provider
   * scans anew for each agent, and may have found a skill that no policy has seen.
   */
  async isOutdated(scope: Scope, resolved: Resolved): Promise<boolean> {
    const { below } = resolved
    if (!below) return false
    const { skills, complete } = await this.#needs.skills.snapshot({ cwd: scope.cwd, scope: scope.key })
    await yieldToEventLoop()
    if (!below.complete) {
      // Nothing incomplete is cached, so the step's own lookup will have these skills judged.
      const kept = this.#keptFor(scope)
      kept.known = filledUp(kept.known, skills.map(fromSummary))
      return false
    }
    const isAsJudged = (judged: Skill, position: number): boolean => {
      const listed = skills[position]
      const { invocation = judged.invocation, description = judged.description } = resolved.shadowAt(position) ?? {}
      return (
        listed?.name === judged.name && listed.description === description && sameFlags(listed.invocation, invocation)
      )
    }
    if (complete) return skills.length !== below.skills.length || !below.skills.every(isAsJudged)
    // An incomplete lookup may lack skills, but it may not have more.
    const judged = new Set(below.skills.map(({ name }) => name))
    return skills.some(({ name }) => !judged.has(name))
  }

  /** Has every catalog read again when it is next asked for. */
  expire(): void {
    this.epoch += 1
  }

  /** Forgets what was read for roots other than these. */
  retain(rootsKeys: Set<string>): void {
    for (const roots of this.#kept.keys()) if (!rootsKeys.has(roots)) this.#kept.delete(roots)
  }

  #keptFor(scope: Scope): Kept {
    const roots = rootsKey(this.#needs.store.place(scope))
    const layer = this.#needs.layers.nearest(scope.key) ?? GLOBAL
    const byLayer = this.#kept.get(roots) ?? new WeakMap<ScopeKey, Kept>()
    const kept = byLayer.get(layer) ?? { known: [] }
    this.#kept.set(roots, byLayer.set(layer, kept))
    return kept
  }

  async #read(scope: Scope, kept: Kept): Promise<Below> {
    const { skills, layers, reporter } = this.#needs
    const key = layers.keyBelow(layers.nearest(scope.key))
    let snapshot: Awaited<ReturnType<Skills['snapshot']>> = { skills: [], complete: false }
    await reporter.attempt('cannot read DSH’s catalog', async () => {
      snapshot = await skills.snapshot({ cwd: scope.cwd, scope: key })
    })
    await yieldToEventLoop()
    const ours = await this.#ownSkills(scope)
    const read = snapshot.skills.map((summary) => ours.get(summary.provider)?.get(summary.name) ?? fromSummary(summary))
    const listed = (): Skill[] => [...ours.values()].flatMap((own) => [...own.values()])
    kept.known = snapshot.complete ? read : filledUp(read, [...listed(), ...kept.known])
    const place = this.#needs.store.place(scope)
    const listings = await Promise.all(this.#needs.listings.map((own) => own.list(place, false)))
    return {
      skills: kept.known,
      losers: losersAmong(
        listings.flatMap(({ copies }) => copies),
        kept.known,
      ),
      renames: [],
      aliases: listings.flatMap(({ aliases }) => aliases),
      standIns: new Map(),
      complete: snapshot.complete,
      key,
    }
  }

  /** By provider, then by name. DSH's summaries leave out a skill's folder, which skillbox knows for its own. */
  async #ownSkills(scope: Scope): Promise<Map<string, Map<string, Skill>>> {
    const byProvider = new Map<string, Map<string, Skill>>()
    for (const listings of this.#needs.listings) {
      const { candidates } = await listings.list(this.#needs.store.place(scope), false)
      const winnersLast = candidates.toSorted((a, b) => a.rank - b.rank).reverse()
      byProvider.set(listings.component.name, new Map(winnersLast.map(({ skill }) => [skill.name, skill])))
    }
    return byProvider
  }
}
