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

export class Resolved {
  /** Not read while no policy applies. */
  below: Below | undefined
  /** If a policy failed, when to ask it again. */
  retryAt = Infinity
  readonly trail: Ruling[] = []
  /** By the skill's name. */
  readonly shadows = new Map<string, Shadow>()
  readonly problems: Problem[] = []
  /** Each policy's last real answer. */
  readonly answers = new Map<Component, Answer>()

  /** Takes `below` as the catalog to judge. DSH learns of its stand-ins through shadows. */
  begin(below: Below): Below {
    for (const skill of below.standIns.size > 0 ? below.skills : []) {
      const policy = below.standIns.get(skill.name)?.shownBy
      if (policy !== undefined) this.shadows.set(skill.name, { skill, invocation: skill.invocation, policy })
    }
    return (this.below = below)
  }

  /** Adds a ruling, with whatever would widen a skill taken out. Returns whether there was any. */
  apply(policy: string, verdicts: Verdict[], skills: Skill[]): boolean {
    const kept: Verdict[] = []
    let widens = false
    for (const verdict of verdicts) {
      if (verdict.skills.length === 0) kept.push(verdict)
      const byFlags: { invocation: Invocation; positions: number[] }[] = []
      for (const position of verdict.skills) {
        const skill = skills[position]
        if (!skill) continue
        const shadow = this.shadows.get(skill.name)
        const before = shadow?.invocation ?? skill.invocation
        const invocation = within(verdict.invocation, before)
        widens ||= !sameFlags(invocation, verdict.invocation)
        const description = shortened(skill.description, verdict) ?? shadow?.description
        if (!sameFlags(invocation, before) || description !== shadow?.description)
          this.shadows.set(skill.name, { skill, invocation, policy, description })
        const alike = byFlags.find((other) => sameFlags(other.invocation, invocation))
        if (alike) alike.positions.push(position)
        else byFlags.push({ invocation, positions: [position] })
      }
      for (const { invocation, positions } of byFlags)
        kept.push({ ...verdict, invocation, skills: Uint32Array.from(positions) })
    }
    this.trail.push({ policy, verdicts: kept })
    return widens
  }

  /** Whether the skill is kept from the model by no verdict but those of the last ruling that `isSetAside` picks. */
  isForModelBut(name: string, isSetAside: (policy: string, verdict: Verdict) => boolean): boolean {
    if (!this.below) return true
    const position = this.below.skills.findIndex((skill) => skill.name === name)
    const hides = (verdict: Verdict): boolean => !verdict.invocation.modelInvocable && verdict.skills.includes(position)
    // A later policy may have passed over a skill that was hidden already, so only the last ruling can be set aside.
    const isHidden = this.trail.some(({ policy, verdicts }, at) =>
      verdicts.some((verdict) => hides(verdict) && !(at === this.trail.length - 1 && isSetAside(policy, verdict))),
    )
    return position >= 0 && !isHidden
  }

  hasShadowsOf(other: Resolved): boolean {
    const isSame = ([name, own]: [string, Shadow]): boolean => {
      const theirs = other.shadows.get(name)
      return (
        theirs?.policy === own.policy &&
        theirs.skill.directory === own.skill.directory &&
        theirs.description === own.description &&
        sameFlags(theirs.invocation, own.invocation)
      )
    }
    return this === other || (this.shadows.size === other.shadows.size && this.shadows.entries().every(isSame))
  }
}
