// What passes between DSH's thread and a component's.
import type { Configuration, Interfaces, Manifest, Problem, Skill, State } from '../contract.ts'

export interface Setup {
  folder: string
  manifest: Manifest
  userHome: string
  watchLimit: number
}

/** One call, after whichever pushed inputs the instance lacks. */
export interface Task {
  settings?: string
  state?: [path: string, document: State.Document]
  catalog?: Skill[]
  call?: { exported: keyof Interfaces; method: string; args: unknown[] }
}

export interface Done {
  kind: 'done'
  value: unknown
  understanding?: Configuration.Understanding
  stateProblems?: Problem[]
}

/** Without `paths`, some changes were lost. */
interface Changed {
  kind: 'changed'
  paths?: string[]
}

export type Message = Done | Changed | { kind: 'started' }
