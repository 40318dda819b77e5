// Skills between the contract's shape and DSH's. DSH has the system's paths, and the contract has `/` alone.
import type { Skill } from '../contract.ts'
import { toContractPath, toSystemPath } from '../paths.ts'
import type { SkillSummary } from './api.ts'

export function toSummary(skill: Skill): SkillSummary {
  const { name, description, whenToUse, invocation, source, provider, directory, path } = skill
  return {
    name,
    description,
    whenToUse: whenToUse || undefined,
    invocation,
    source,
    provider,
    path: path ? toSystemPath(path) : undefined,
    resourceBase: directory ? { kind: 'directory', path: toSystemPath(directory) } : undefined,
  }
}

export function fromSummary(summary: SkillSummary): Skill {
  const { name, description, whenToUse, invocation, source, provider, resourceBase, path } = summary
  return {
    name,
    description,
    whenToUse,
    invocation,
    source,
    provider,
    path: path ? toContractPath(path) : undefined,
    directory: resourceBase?.kind === 'directory' ? toContractPath(resourceBase.path) : undefined,
  }
}
