// What passes between DSH's thread and a component's.
import type { Alias, Configuration, Interfaces, Manifest, Problem, Rename, Skill, State } from '../contract.ts'

export interface Setup {
  folder: string
  manifest: Manifest
  userHome: string
  watchLimit: number
}

export interface Call {
  exported: keyof Interfaces
  method: string
  args: unknown[]
}

/** One call, after whichever pushed inputs the instance lacks. */
export interface Task {
  settings?: string
  /** With `settings`, for a component that takes its base apart from them. */
  base?: string
  /** `lastGood` is restored first, so that the component has a value to keep if it cannot use the document. */
  state?: { path: string; lastGood: State.Document | undefined; document: State.Document }
  /** In pieces. */
  catalog?: string[]
  /** With `catalog`, for a component that takes them. */
  aliases?: Alias[]
  copies?: [losers: Skill[], renames: Rename[]]
  call?: Call
  /** With a thread's first call, if that is `provider.list`: the file in which its answer is kept between starts. */
  savedIn?: string
}

export interface Answer {
  value: unknown
  /** For a listing, its candidates in pieces. They are then left out of `value`. */
  candidates?: string[]
  /** It is from `savedIn`. The component has scanned nothing, and watches nothing. */
  isSaved?: boolean
}

export interface Done extends Answer {
  kind: 'done'
  understanding?: Configuration.Understanding
  stateProblems?: Problem[]
}

/** Without `paths`, some changes were lost. */
interface Changed {
  kind: 'changed'
  paths?: string[]
}

export type Message = Done | Changed | { kind: 'started' }
