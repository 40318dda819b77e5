// The contract's types, which jco generates from `wit/`.
import agentFolders from '../../wit/agent-folders.json' with { type: 'json' }
import type * as Additions from '../generated/interfaces/skillbox-contract-additions.js'
import type * as Aliases from '../generated/interfaces/skillbox-contract-aliases.js'
import type * as Approvals from '../generated/interfaces/skillbox-contract-approvals.js'
import type * as Base from '../generated/interfaces/skillbox-contract-base.js'
import type * as Bookkeeping from '../generated/interfaces/skillbox-contract-bookkeeping.js'
import type * as Catalog from '../generated/interfaces/skillbox-contract-catalog.js'
import type * as CatalogAliases from '../generated/interfaces/skillbox-contract-catalog-aliases.js'
import type * as CatalogCopies from '../generated/interfaces/skillbox-contract-catalog-copies.js'
import type * as Commands from '../generated/interfaces/skillbox-contract-commands.js'
import type * as Configuration from '../generated/interfaces/skillbox-contract-configuration.js'
import type * as Copies from '../generated/interfaces/skillbox-contract-copies.js'
import type * as Dormant from '../generated/interfaces/skillbox-contract-dormant.js'
import type * as Events from '../generated/interfaces/skillbox-contract-events.js'
import type * as Files from '../generated/interfaces/skillbox-contract-files.js'
import type * as Fingerprints from '../generated/interfaces/skillbox-contract-fingerprints.js'
import type * as Locations from '../generated/interfaces/skillbox-contract-locations.js'
import type * as Picks from '../generated/interfaces/skillbox-contract-picks.js'
import type * as Policy from '../generated/interfaces/skillbox-contract-policy.js'
import type * as ProblemReaders from '../generated/interfaces/skillbox-contract-problem-readers.js'
import type * as Provider from '../generated/interfaces/skillbox-contract-provider.js'
import type * as Restriction from '../generated/interfaces/skillbox-contract-restriction.js'
import type * as Rpc from '../generated/interfaces/skillbox-contract-rpc.js'
import type * as SettingsSchema from '../generated/interfaces/skillbox-contract-settings-schema.js'
import type * as State from '../generated/interfaces/skillbox-contract-state.js'
import type * as Steps from '../generated/interfaces/skillbox-contract-steps.js'
import type * as Tools from '../generated/interfaces/skillbox-contract-tools.js'
import type { Context, Invocation, Problem } from '../generated/interfaces/skillbox-contract-types.js'

export type * from '../generated/interfaces/skillbox-contract-types.js'
export type { Approvals, Configuration, Events, Files, Fingerprints, Locations, Provider, Rpc, State, Steps, Tools }

/** All that a component may export. */
export interface Interfaces {
  additions: typeof Additions
  aliases: typeof Aliases
  approvals: typeof Approvals
  base: typeof Base
  bookkeeping: typeof Bookkeeping
  catalog: typeof Catalog
  'catalog-aliases': typeof CatalogAliases
  'catalog-copies': typeof CatalogCopies
  commands: typeof Commands
  configuration: typeof Configuration
  copies: typeof Copies
  dormant: typeof Dormant
  events: typeof Events
  picks: typeof Picks
  policy: typeof Policy
  'problem-readers': typeof ProblemReaders
  provider: typeof Provider
  restriction: typeof Restriction
  rpc: typeof Rpc
  'settings-schema': typeof SettingsSchema
  state: typeof State
  steps: typeof Steps
  tools: typeof Tools
}

/** What a transpiled component imports and exports, known without starting it. */
export interface Manifest {
  imports: string[]
  exports: string[]
  /** For a component with `dormant` or `problem-readers`, the answers of `FIXED_CALLS`, each under `interface.method`. */
  answers?: Record<string, unknown>
  /** For a `dormant` component, the record that it stores at a conversation's first turn. */
  firstRecord?: string
}

/** The calls that take nothing and are asked once. A component need not be started for them. */
export const FIXED_CALLS = [
  ['policy', 'order'],
  ['rpc', 'endpoints'],
  ['commands', 'commands'],
  ['tools', 'tools'],
  ['problem-readers', 'names'],
] as const

export const FILES_IMPORT = 'skillbox:contract/files'
/** The model's tool for loading a skill. */
export const LOADER = 'skill'

export const VALID_NAME = /^[a-z0-9]+(?:-[a-z0-9]+)*$/

export const exportName = (name: keyof Interfaces): string => `skillbox:contract/${name}@0.1.0`

/** DSH's roots in `context`, and the other agents' skill folders. */
export function grantedRoots({ roots, userHome, project }: Context): string[] {
  const below = (base: string, folder: string): string => `${base.replace(/\/$/, '')}/${folder}`
  const agents = Object.values(agentFolders)
  const ofProject = project === undefined ? [] : agents.map((agent) => below(project, agent.project))
  return [...roots.map(({ path }) => path), ...agents.map(({ user }) => below(userHome, user)), ...ofProject]
}

/** The flags that both allow. It is called for each skill, so it gives back one of its arguments where it can. */
export function within(flags: Invocation, limit: Invocation): Invocation {
  const both = {
    modelInvocable: flags.modelInvocable && limit.modelInvocable,
    userInvocable: flags.userInvocable && limit.userInvocable,
  }
  if (sameFlags(both, flags)) return flags
  return sameFlags(both, limit) ? limit : both
}

export function sameFlags(a: Invocation, b: Invocation): boolean {
  return a.modelInvocable === b.modelInvocable && a.userInvocable === b.userInvocable
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error))

export function componentProblem(error: unknown): Problem {
  return { severity: 'error', code: 'component', message: messageOf(error), mend: 'update or remove the component' }
}
