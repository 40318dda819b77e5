// What the policies made of the catalog in one scope. A ruling cannot bring back a skill that an earlier one hid.
import { type Invocation, type Problem, type Ruling, sameFlags, type Skill, type Verdict, within } from '../contract.ts'
import type { Catalog } from './catalog.ts'
import type { Component } from './component.ts'

/** A file that the policies picked for a name, in place of what DSH's registry gives. */
export interface StandIn {
  /** As its provider knows it. */
  listed: Skill
  /** Another file won this name in DSH's registry, so only the component that lists this one can load it. */
  isCopy: boolean
  /** The component whose provider shows it to DSH. */
  shownBy: string
}

/** The catalog below the policies. */
export interface Below extends Catalog {
  complete: boolean
  /** A key under which DSH's registry gives these skills, with no shadows, but for the stand-ins. */
  key: object
  /** By name. */
  standIns: Map<string, StandIn>
}

export interface Shadow {
  skill: Skill
  invocation: Invocation
  /** The last policy to narrow it. For a stand-in that none has narrowed, the component that shows it. */
  policy: string
  /** What the model gets, if that is only the start of the skill's own. */
  description?: string
}

export interface Answer {
  skills: Skill[]
  verdicts: Verdict[]
}

function shortened(description: string, { reason }: Verdict): string | undefined {
  if (reason.code !== 'shortened' || !/^\d{1,4}$/.test(reason.subject)) return undefined
  const text = description.replace(/\s+/g, ' ').trim()
  const start = `${text.slice(0, Number(reason.subject)).toWellFormed()}...`
  return start.length < text.length ? start : undefined
}

const isSameShadow = (own: Shadow, other: Shadow | undefined): boolean =>
  other?.skill.name === own.skill.name &&
  other.skill.directory === own.skill.directory &&
  other.policy === own.policy &&
  other.description === own.description &&
  sameFlags(other.invocation, own.invocation)

/** For each catalog, the position of each name. */
const positionsByCatalog = new WeakMap<Below, Map<string, number>>()

export class Resolved {
  /** If a policy failed, when to ask it again. */
  retryAt = Infinity
  readonly trail: Ruling[] = []
  readonly problems: Problem[] = []
  /** Each policy's last real answer. */
  readonly answers = new Map<Component, Answer>()
  #below: Below | undefined
  // The parts of the shadows, by the skill's position. An object for each would swell DSH's heap with every switch.
  #flags: Invocation[] = []
  /** Undefined for a skill that has no shadow. */
  #shadowedBy: (string | undefined)[] = []
  readonly #descriptions = new Map<number, string>()

  /** Not read while no policy applies. */
  get below(): Below | undefined {
    return this.#below
  }

  /** Takes `below` as the catalog to judge. DSH learns of its stand-ins through shadows. */
  begin(below: Below): Below {
    this.#flags = below.skills.map(({ invocation }) => invocation)
    this.#shadowedBy = below.skills.map(({ name }) => below.standIns.get(name)?.shownBy)
    return (this.#below = below)
  }

  /** Adds a ruling, with whatever would widen a skill taken out. Returns whether there was any. */
  apply(policy: string, verdicts: Verdict[]): boolean {
    const kept = verdicts.map((verdict) => [verdict, this.#narrow(policy, verdict)] as const)
    this.trail.push({ policy, verdicts: kept.flatMap(([, parts]) => parts) })
    return kept.some(([asked, parts]) => parts.some(({ invocation }) => !sameFlags(invocation, asked.invocation)))
  }

  /** Gives the verdict as it took effect: one for each set of flags that its skills now have. */
  #narrow(policy: string, verdict: Verdict): Verdict[] {
    const outcomes: Invocation[] = []
    for (const position of verdict.skills) {
      const [skill, before] = [this.#below?.skills[position], this.#flags[position]]
      if (!skill || !before) continue
      const invocation = (this.#flags[position] = within(verdict.invocation, before))
      const description = shortened(skill.description, verdict)
      const isShorter = description !== undefined && description !== this.#descriptions.get(position)
      if (isShorter) this.#descriptions.set(position, description)
      if (isShorter || !sameFlags(invocation, before)) this.#shadowedBy[position] = policy
      if (!outcomes.some((other) => sameFlags(other, invocation))) outcomes.push(invocation)
    }
    if (outcomes.length <= 1) return [{ ...verdict, invocation: outcomes[0] ?? verdict.invocation }]
    return outcomes.map((invocation) => {
      const hasThem = (position: number): boolean => sameFlags(this.#flags[position] ?? invocation, invocation)
      return { ...verdict, invocation, skills: verdict.skills.filter(hasThem) }
    })
  }

  shadowAt(position: number): Shadow | undefined {
    const [skill, invocation, policy] = [
      this.#below?.skills[position],
      this.#flags[position],
      this.#shadowedBy[position],
    ]
    if (!skill || !invocation || policy === undefined) return undefined
    return { skill, invocation, policy, description: this.#descriptions.get(position) }
  }

  hasShadow(name: string): boolean {
    return this.#shadowedBy[this.#positionOf(name)] !== undefined
  }

  /** -1 if there is no such skill. */
  #positionOf(name: string): number {
    const below = this.#below
    if (!below) return -1
    const positions = positionsByCatalog.get(below) ?? new Map(below.skills.map((skill, at) => [skill.name, at]))
    positionsByCatalog.set(below, positions)
    return positions.get(name) ?? -1
  }

  /** In the order of their names. With `policy`, only that one's. */
  *shadows(policy?: string): Generator<Shadow, undefined> {
    for (let position = 0; position < this.#shadowedBy.length; position++) {
      const shadow = policy === undefined || this.#shadowedBy[position] === policy ? this.shadowAt(position) : undefined
      if (shadow) yield shadow
    }
  }

  /** Whether the skill is kept from the model by no verdict but those of the last ruling that `isSetAside` picks. */
  isForModelBut(name: string, isSetAside: (policy: string, verdict: Verdict) => boolean): boolean {
    if (!this.#below) return true
    const position = this.#positionOf(name)
    const hides = (verdict: Verdict): boolean => !verdict.invocation.modelInvocable && verdict.skills.includes(position)
    // A later policy may have passed over a skill that was hidden already, so only the last ruling can be set aside.
    const isHidden = this.trail.some(({ policy, verdicts }, at) =>
      verdicts.some((verdict) => hides(verdict) && !(at === this.trail.length - 1 && isSetAside(policy, verdict))),
    )
    return position >= 0 && !isHidden
  }

  hasShadowsOf(other: Resolved): boolean {
    if (this === other) return true
    const theirs = other.shadows()
    return this.shadows().every((own) => isSameShadow(own, theirs.next().value)) && theirs.next().done === true
  }
}
