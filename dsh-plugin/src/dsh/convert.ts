// Skills between the contract's shape and DSH's. DSH fails a turn over a key that is present and empty.
import type { SkillSummary } from '@deepseek-ai/dsh-skill'
import type { Skill } from '../contract.ts'

export function toSummary({
  name,
  description,
  whenToUse,
  invocation,
  source,
  provider,
  directory,
}: Skill): SkillSummary {
  return {
    name,
    description,
    invocation,
    source,
    provider,
    ...(whenToUse && { whenToUse }),
    ...(directory && { resourceBase: { kind: 'directory', path: directory } }),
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
