// Runs the policies in order. Each may only take skills away, and never bring one back.
import {
  componentProblem,
  type Context,
  type Invocation,
  type Problem,
  type Provider,
  type Skill,
  type Verdict,
} from '../contract.ts'
import { keepNewest } from '../keep-newest.ts'
import type { Component } from './component.ts'
import { pick, type Picker } from './picks.ts'
import { rootsKey, type Scope } from './place.ts'
import { type Answer, type Below, Resolved } from './resolved.ts'
import type { Store } from './store.ts'

/** How many scopes keep their last answer. */
const KEPT = 64
/** A policy that failed is left alone for a multiple of the time that it took to fail. */
const REST_FACTOR = 6
const SHORTEST_REST_MS = 1000
/** With more added skills than this, a policy is not asked whether they matter: that would send them to it twice. */
const MOST_ADDITIONS_ASKED = 500
const NOT_FOR_MODEL: Invocation = { modelInvocable: false, userInvocable: true }

export interface Catalogs {
  /** Rises when any catalog below may have changed. */
  readonly epoch: number
  below(scope: Scope): Promise<Below>
  /** What each providing component lists. A list stays the same object while it is unchanged. */
  added(scope: Scope): Promise<Provider.Candidate[][]>
}

/** The verdicts to use while a policy fails. Another scope's answer can keep skills off, but cannot show one to the model. */
function standIn(last: Answer | undefined, isOwn: boolean, skills: Skill[], policy: string): Verdict[] {
  const positions = new Map(skills.map((skill, position) => [skill.name, position]))
  const moved = (old: Uint32Array): Uint32Array =>
    Uint32Array.from([...old].flatMap((at) => positions.get(last?.skills[at]?.name ?? '') ?? []))
  // Another file that has taken a name since was not judged.
  const fileOf = ({ name, directory = '' }: Skill): string => `${name} ${directory}`
  const judged = new Set(isOwn ? last?.skills.map(fileOf) : [])
  const others = skills.flatMap((skill, position) => (judged.has(fileOf(skill)) ? [] : position))
  return [
    ...(last?.verdicts ?? []).map((verdict) => ({ ...verdict, skills: moved(verdict.skills) })),
    unjudged(others, policy, `\`${policy}\` failed before it could judge this skill`),
  ]
}

function unjudged(positions: Iterable<number>, policy: string, text: string): Verdict {
  const reason = { code: 'unjudged', subject: policy, text, remedy: 'skillbox doctor' }
  return { skills: Uint32Array.from(positions), invocation: NOT_FOR_MODEL, preferred: false, reason }
}

interface Entry {
  /** What it was computed from. */
  inputs: string
  key: object | undefined
  roots: string
  goodUntil: number
  resolved: Promise<Resolved>
}

export class Policies {
  readonly #store: Store
  readonly #catalogs: Catalogs
  readonly #components: Component[]
  #ordered: Promise<Component[]> | undefined
  /** The latest last. */
  readonly #entries = new Map<string, Entry>()
  /** Each policy's latest answer in any scope. */
  readonly #latest = new Map<Component, Answer>()
  /** What each policy last said of the components' skills. */
  readonly #additions = new Map<Component, { inputs: unknown[]; matter: boolean }>()

  constructor(components: Component[], store: Store, catalogs: Catalogs) {
    this.#components = components.filter((component) => component.exports('policy'))
    this.#store = store
    this.#catalogs = catalogs
  }

  /** If a policy fails, its last answer is used, and the skills that it has not judged are kept from the model. */
  resolve(scope: Scope): Promise<Resolved> {
    const id = JSON.stringify([scope.session, scope.cwd, scope.preset])
    const place = this.#store.place(scope)
    const contexts = new Map(this.#components.map((policy) => [policy, this.#contextFor(policy, scope, place)]))
    const inputs = JSON.stringify([this.#store.revision, this.#catalogs.epoch, ...contexts.values()])
    const last = this.#entries.get(id)
    if (last?.inputs === inputs && last.key === scope.key && Date.now() < last.goodUntil) return last.resolved

    const entry: Entry = {
      inputs,
      key: scope.key,
      roots: rootsKey(place),
      goodUntil: Infinity,
      resolved: this.#judge(scope, contexts, last?.resolved),
    }
    this.#entries.delete(id)
    this.#entries.set(id, entry)
    keepNewest(this.#entries, KEPT)
    entry.resolved.then(
      ({ below, retryAt }) => (entry.goodUntil = below?.complete === false ? 0 : retryAt),
      () => (entry.goodUntil = 0),
    )
    return entry.resolved
  }

  /** If the conversation's record cannot be read, this gives the error, and the policy counts as having failed. */
  #contextFor(policy: Component, scope: Scope, place: Context): Context | Error {
    try {
      const own = this.#store.context(policy, scope, place)
      const isOrphan = scope.unrecordedParent !== undefined && own.conversation?.stored === undefined
      return isOrphan ? this.#store.context(policy, { ...scope, session: scope.unrecordedParent }, place) : own
    } catch (error) {
      return policy.failure(error)
    }
  }

  /** Forgets what was judged for this agent. */
  forget(key: object): void {
    for (const [id, entry] of this.#entries) if (entry.key === key) this.#entries.delete(id)
  }

  /** Forgets what was judged for roots other than these. */
  retain(rootsKeys: Set<string>): void {
    for (const [id, entry] of this.#entries) if (!rootsKeys.has(entry.roots)) this.#entries.delete(id)
  }

  /** A policy that fails to tell its order goes last, and all are asked again the next time. */
  async #inOrder(problems: Problem[]): Promise<Component[]> {
    const orderOf = (policy: Component): Promise<number> =>
      policy.call('policy', 'order', []).catch((error: unknown) => {
        problems.push(componentProblem(error))
        this.#ordered = undefined
        return Number.MAX_SAFE_INTEGER
      })
    const ordered = await Promise.all(
      this.#components.map(async (policy) => ({ policy, order: await orderOf(policy) })),
    )
    return ordered.sort((a, b) => a.order - b.order).map(({ policy }) => policy)
  }

  /** Reading the catalog below costs a lookup in DSH, so each policy is first asked whether it has anything to judge. */
  async #applies(policy: Component, context: Context, scope: Scope, { below }: Resolved): Promise<boolean> {
    if (policy.isDormant && !(policy.exports('additions') && (await this.#hasAdditions(scope, below)))) return false
    if (!(await policy.call('policy', 'applies', [context]))) return false
    if (!policy.exports('additions') || below?.standIns.size) return true
    const added = await this.#catalogs.added(scope)
    if (added.some(({ length }) => length > MOST_ADDITIONS_ASKED)) return true
    const inputs = [policy.settings, ...added]
    const last = this.#additions.get(policy)
    if (last?.inputs.every((input, at) => input === inputs[at])) return last.matter
    const matter = await policy.call('additions', 'matter', [added.flat().map(({ skill }) => skill)])
    this.#additions.set(policy, { inputs, matter })
    return matter
  }

  async #hasAdditions(scope: Scope, below: Below | undefined): Promise<boolean> {
    return !!below?.standIns.size || (await this.#catalogs.added(scope)).some(({ length }) => length > 0)
  }

  async #judge(
    scope: Scope,
    contexts: Map<Component, Context | Error>,
    last: Promise<Resolved> | undefined,
  ): Promise<Resolved> {
    const resolved = new Resolved()
    const { hasNoUsableSettings } = this.#store
    const ordered = await (this.#ordered ??= this.#inOrder(resolved.problems))
    const pickers = ordered.flatMap((policy): Picker[] => {
      const context = contexts.get(policy)
      return context === undefined || context instanceof Error || policy.isDormant ? [] : [[policy, context]]
    })
    for (const policy of ordered) {
      if (hasNoUsableSettings) {
        const { skills } = resolved.begin(await this.#catalogs.below(scope))
        const text = 'the settings cannot be read, so it is not known whether you turned it off'
        resolved.apply(policy.name, [unjudged(skills.keys(), policy.name, text)])
        break
      }
      const context = contexts.get(policy) as Context | Error
      const applies =
        context instanceof Error || (await this.#applies(policy, context, scope, resolved).catch(() => true))
      if (!applies) continue
      const { skills } =
        resolved.below ?? resolved.begin(await pick(await this.#catalogs.below(scope), pickers, resolved.problems))
      const started = Date.now()
      try {
        if (context instanceof Error) throw context
        const { verdicts, problems } = await policy.call('policy', 'judge', [context, resolved.trail], resolved.below)
        if (verdicts.some((verdict) => verdict.skills.some((position) => position >= skills.length))) {
          throw policy.failure('it judged a skill that is not there')
        }
        for (const problem of problems) resolved.problems.push(problem)
        for (const answers of [resolved.answers, this.#latest]) answers.set(policy, { skills, verdicts })
        if (resolved.apply(policy.name, verdicts)) {
          resolved.problems.push(
            componentProblem(policy.failure('it tried to widen a skill, and a policy can only narrow')),
          )
        }
      } catch (error) {
        resolved.retryAt = Date.now() + Math.max(SHORTEST_REST_MS, (Date.now() - started) * REST_FACTOR)
        resolved.problems.push(componentProblem(error))
        const own = (await last?.catch(() => undefined))?.answers.get(policy)
        resolved.apply(policy.name, standIn(own ?? this.#latest.get(policy), own !== undefined, skills, policy.name))
        if (own) resolved.answers.set(policy, own)
      }
    }
    return resolved
  }
}
