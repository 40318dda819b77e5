// Skills between the contract's shape and DSH's.
import type { SkillCandidate, SkillSummary } from '@deepseek-ai/dsh-skill'
import type { Skill } from '../contract.ts'

export function toCandidate(
  skill: Skill,
  rank: number,
  locator: unknown,
  provider = skill.provider,
  invocation = skill.invocation,
): SkillCandidate {
  const { name, description, whenToUse, source, directory } = skill
  const resourceBase = directory ? ({ kind: 'directory', path: directory } as const) : undefined
  return {
    name,
    description,
    whenToUse: whenToUse || undefined,
    invocation,
    source,
    provider,
    resourceBase,
    rank,
    locator,
  }
}

export function fromSummary({
  name,
  description,
  whenToUse,
  invocation,
  source,
  provider,
  resourceBase,
}: SkillSummary): Skill {
  const directory = resourceBase?.kind === 'directory' ? resourceBase.path : undefined
  return { name, description, whenToUse, invocation, source, provider, directory }
}
