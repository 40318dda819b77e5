// One providing component's listings, kept until it says that the files behind them have changed.
import { rm } from 'node:fs/promises'
import {
  type Alias,
  componentProblem,
  type Context,
  grantedRoots,
  type Problem,
  type Provider,
  type Skill,
  VALID_NAME,
} from '../contract.ts'
import type { Component } from './component.ts'
import { rootsKey } from './place.ts'

/** How long a provider that failed is left alone. It may have failed by taking all of its time. */
const REST_AFTER_FAILURE_MS = 30_000
const SHORTEST_POLL_MS = 100
/** After a saved listing, the scan that sets the watches waits until DSH has started and sent its first request. */
const FIRST_SCAN_AFTER_MS = 1000

export interface Listing extends Provider.Listing {
  aliases: Alias[]
  copies: Skill[]
  failure?: Problem
}

interface Kept {
  listing: Promise<Listing>
  isStale: boolean
}

const isWellFormed = ({ name, description }: Skill): boolean => VALID_NAME.test(name) && description !== ''

export class Listings {
  readonly component: Component
  /** Its files have changed, or it failed earlier and may be tried again. The listener calls `expire`. */
  onOutdated?: () => void
  readonly #kept = new Map<string, Kept>()
  #schedule: Provider.Schedule = { debounceMs: 0 }
  /** Undefined once some changes are known to be lost. */
  #gathered: Set<string> | undefined = new Set()
  #debounce: NodeJS.Timeout | undefined
  #poll: NodeJS.Timeout | undefined
  #retry: NodeJS.Timeout | undefined
  #firstScan: NodeJS.Timeout | undefined

  constructor(component: Component) {
    this.component = component
    component.onChanged = (paths) => {
      if (!paths) this.#gathered = undefined
      for (const path of paths ?? []) this.#gathered?.add(path)
      this.#debounce ??= setTimeout(() => void this.#refresh(), this.#schedule.debounceMs).unref()
    }
    component.onLost = () => {
      clearTimeout(this.#poll)
      this.#poll = undefined
      this.#retry ??= setTimeout(() => {
        this.#retry = undefined
        this.onOutdated?.()
      }, REST_AFTER_FAILURE_MS).unref()
    }
  }

  expire(): void {
    for (const kept of this.#kept.values()) kept.isStale = true
  }

  /** With `retry`, a listing that is not reusable is made again. `savedIn` is for `Component.list`. Never fails. */
  async list(context: Context, retry: boolean, savedIn?: string): Promise<Listing> {
    const key = rootsKey(context)
    const kept = this.#kept.get(key)
    const last = kept && (await kept.listing)
    if (this.#kept.get(key) !== kept) return this.list(context, false)
    if (last && !kept?.isStale && (last.reusable || !retry)) return last
    const listing = this.#ask(context, savedIn).catch((error: unknown): Listing => ({
      candidates: [],
      problems: [],
      aliases: [],
      copies: [],
      ...last,
      reusable: true,
      failure: componentProblem(error),
    }))
    this.#kept.set(key, { listing, isStale: false })
    return listing
  }

  async #ask(context: Context, savedIn?: string): Promise<Listing> {
    const { candidates, problems, reusable, aliases, copies, schedule, isSaved } = await this.component.list(
      context,
      savedIn,
    )
    if (isSaved && savedIn !== undefined)
      this.#firstScan = setTimeout(() => void this.#scanBehindSaved(context, savedIn), FIRST_SCAN_AFTER_MS).unref()
    else this.#follow(schedule)
    // One malformed candidate would fail a whole turn in DSH.
    const valid = candidates.filter(({ skill }) => {
      const isValid = isWellFormed(skill)
      if (!isValid)
        problems.push(
          componentProblem(
            this.component.failure(`it listed ${JSON.stringify(skill.name)} with a bad name or no description`),
          ),
        )
      skill.provider = this.component.name
      return isValid
    })
    for (const copy of copies) copy.provider = this.component.name
    return { candidates: valid, problems, reusable, aliases, copies: copies.filter(isWellFormed) }
  }

  /** Sets the watches, and drops the saved listing if the scan finds something else. */
  async #scanBehindSaved(context: Context, savedIn: string): Promise<void> {
    try {
      const saved = await this.#kept.get(rootsKey(context))?.listing
      if (!saved || JSON.stringify(await this.#ask(context)) === JSON.stringify(saved)) return
      this.onOutdated?.()
      await rm(savedIn, { force: true })
    } catch {
      // If the component failed, `onLost` has arranged a fresh start.
    }
  }

  /** Undefined if the skill is gone. */
  async load(listed: Skill, context: Context): Promise<Provider.Definition | undefined> {
    const loaded = await this.component.call('provider', 'get', [listed, context])
    return loaded?.skill.name === listed.name && loaded.skill.description !== '' ? loaded : undefined
  }

  #follow(schedule: Provider.Schedule): void {
    const { pollMs } = (this.#schedule = schedule)
    if (pollMs === undefined || this.#poll) return
    const poll = (): void => {
      this.#poll = undefined
      void this.#tell([])
    }
    this.#poll = setTimeout(poll, Math.max(pollMs, SHORTEST_POLL_MS)).unref()
  }

  #refresh(): Promise<void> {
    const changed = this.#gathered && [...this.#gathered]
    this.#gathered = new Set()
    this.#debounce = undefined
    return this.#tell(changed)
  }

  async #tell(changed: string[] | undefined): Promise<void> {
    try {
      if (await this.component.call('provider', 'refresh', [changed])) this.onOutdated?.()
      this.#follow(await this.component.call('provider', 'timing', []))
    } catch {
      // `onLost` has arranged a fresh start.
    }
  }

  /** Forgets all roots but those of these contexts, and returns whether there were any. */
  async retain(inUse: Context[]): Promise<boolean> {
    const keys = new Set(inUse.map(rootsKey))
    const unused = [...this.#kept.keys()].filter((key) => !keys.has(key))
    if (unused.length === 0) return false
    for (const key of unused) this.#kept.delete(key)
    await this.component.call('provider', 'retain', [inUse.flatMap(grantedRoots)])
    return true
  }

  close(): void {
    for (const timer of [this.#debounce, this.#poll, this.#retry, this.#firstScan]) clearTimeout(timer)
  }
}
