// Lets the policies choose which file gets each name, and gives the catalog that results.
import { componentProblem, type Context, type Problem, type Rename, type Skill, VALID_NAME } from '../contract.ts'
import { keepNewest } from '../keep-newest.ts'
import type { Component } from './component.ts'
import type { Below, StandIn } from './resolved.ts'

/** How many results are kept for a catalog. Conversations that pick alike share one, so it is sent only once. */
const KEPT = 8

/** A policy with its context. */
export type Picker = [Component, Context]

/** A file that claims a name. */
interface File extends StandIn {
  /** Under the name that it claims. */
  skill: Skill
}

const kept = new WeakMap<Below, Map<string, Below>>()

export const byName = (a: Skill, b: Skill): number => Number(a.name > b.name) - Number(a.name < b.name)
const sorted = (files: File[]): File[] => files.toSorted((a, b) => byName(a.skill, b.skill))

/** The files that compete for a name, sorted by name, the best first, and the renames that fit a file. */
function rivals(listed: Below, wishes: [Component, Rename][]): { files: File[]; renames: Rename[] } {
  const asListed = (skill: Skill, isCopy: boolean): File => ({ skill, listed: skill, isCopy, shownBy: skill.provider })
  const others = listed.losers.map((skill) => asListed(skill, true))
  const renames: Rename[] = []
  for (const [policy, rename] of wishes) {
    const isIt = ({ name, directory }: Skill): boolean => name === rename.oldName && directory === rename.directory
    const copy = listed.losers.find(isIt)
    const skill = copy ?? listed.skills.find(isIt)
    if (!skill || !VALID_NAME.test(rename.newName)) continue
    renames.push(rename)
    others.push({ skill: { ...skill, name: rename.newName }, listed: skill, isCopy: !!copy, shownBy: policy.name })
  }
  const contested = new Set(others.map(({ skill }) => skill.name))
  const winners = listed.skills.filter(({ name }) => contested.has(name)).map((skill) => asListed(skill, false))
  return { files: sorted([...winners, ...others]), renames }
}

/** Those of `running` that the policy keeps, sorted by name, and for each name the best first. */
async function narrowed([policy, context]: Picker, listed: Below, running: File[]): Promise<File[]> {
  const answer = await policy.call('picks', 'narrow', [context, running.map(({ skill }) => skill), listed.aliases])
  const left = [...answer].flatMap((position) => running[position] ?? [])
  const decided = new Set(left.map(({ skill }) => skill.name))
  return sorted([...left, ...running.filter(({ skill }) => !decided.has(skill.name))])
}

function withPicks(listed: Below, files: File[], picked: File[], renames: Rename[]): Below {
  const standIns = new Map(picked.map((file) => [file.skill.name, file]))
  const skills = [...listed.skills.filter(({ name }) => !standIns.has(name)), ...picked.map(({ skill }) => skill)]
  const winners = new Set(skills)
  const losers = files.map(({ skill }) => skill).filter((skill) => !winners.has(skill))
  return { ...listed, skills: skills.sort(byName), losers, renames, standIns }
}

/** `policies` are in their order. One that fails is skipped, and added to `problems`. */
export async function pick(listed: Below, policies: Picker[], problems: Problem[]): Promise<Below> {
  const attempt = <T>(call: Promise<T>, otherwise: T): Promise<T> =>
    call.catch((error: unknown) => {
      problems.push(componentProblem(error))
      return otherwise
    })
  const pickers: Picker[] = []
  const wishes: [Component, Rename][] = []
  for (const [policy, context] of policies) {
    if (!policy.exports('picks') || !(await attempt(policy.call('picks', 'cares', [context]), false))) continue
    pickers.push([policy, context])
    for (const rename of await attempt(policy.call('picks', 'renames', [context]), [])) wishes.push([policy, rename])
  }
  const { files, renames } = pickers.length > 0 ? rivals(listed, wishes) : { files: [], renames: [] }
  let running = files
  for (const picker of files.length > 0 ? pickers : [])
    running = await attempt(narrowed(picker, listed, running), running)
  const firsts = running.filter(({ skill }, at) => running[at - 1]?.skill.name !== skill.name)
  const picked = firsts.filter((file) => file.isCopy || file.skill !== file.listed)
  if (picked.length === 0 && renames.length === 0) return listed

  const key = JSON.stringify([renames, picked.map(({ skill }) => [skill.name, skill.directory])])
  const results = kept.get(listed) ?? new Map<string, Below>()
  const below = results.get(key) ?? withPicks(listed, files, picked, renames)
  kept.set(listed, results.set(key, below))
  keepNewest(results, KEPT)
  return below
}
