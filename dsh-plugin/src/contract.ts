// The contract's types, which jco generates from `wit/`.
import type * as Additions from '../generated/interfaces/skillbox-contract-additions.js'
import type * as Aliases from '../generated/interfaces/skillbox-contract-aliases.js'
import type * as Approvals from '../generated/interfaces/skillbox-contract-approvals.js'
import type * as Base from '../generated/interfaces/skillbox-contract-base.js'
import type * as Catalog from '../generated/interfaces/skillbox-contract-catalog.js'
import type * as CatalogAliases from '../generated/interfaces/skillbox-contract-catalog-aliases.js'
import type * as Commands from '../generated/interfaces/skillbox-contract-commands.js'
import type * as Configuration from '../generated/interfaces/skillbox-contract-configuration.js'
import type * as Events from '../generated/interfaces/skillbox-contract-events.js'
import type * as Files from '../generated/interfaces/skillbox-contract-files.js'
import type * as Locations from '../generated/interfaces/skillbox-contract-locations.js'
import type * as Policy from '../generated/interfaces/skillbox-contract-policy.js'
import type * as Provider from '../generated/interfaces/skillbox-contract-provider.js'
import type * as Restriction from '../generated/interfaces/skillbox-contract-restriction.js'
import type * as Rpc from '../generated/interfaces/skillbox-contract-rpc.js'
import type * as State from '../generated/interfaces/skillbox-contract-state.js'
import type * as Steps from '../generated/interfaces/skillbox-contract-steps.js'
import type * as Tools from '../generated/interfaces/skillbox-contract-tools.js'
import type { Invocation, Problem } from '../generated/interfaces/skillbox-contract-types.js'

export type * from '../generated/interfaces/skillbox-contract-types.js'
export type { Approvals, Configuration, Events, Files, Locations, Provider, Rpc, State, Steps, Tools }

/** All that a component may export. */
export interface Interfaces {
  additions: typeof Additions
  aliases: typeof Aliases
  approvals: typeof Approvals
  base: typeof Base
  catalog: typeof Catalog
  'catalog-aliases': typeof CatalogAliases
  commands: typeof Commands
  configuration: typeof Configuration
  events: typeof Events
  policy: typeof Policy
  provider: typeof Provider
  restriction: typeof Restriction
  rpc: typeof Rpc
  state: typeof State
  steps: typeof Steps
  tools: typeof Tools
}

/** What a transpiled component imports and exports, known without starting it. */
export interface Manifest {
  imports: string[]
  exports: string[]
}

export const FILES_IMPORT = 'skillbox:contract/files'
/** The model's tool for loading a skill. */
export const LOADER = 'skill'

export const exportName = (name: keyof Interfaces): string => `skillbox:contract/${name}@0.1.0`

/** The flags that both allow. */
export function within(flags: Invocation, limit: Invocation): Invocation {
  return {
    modelInvocable: flags.modelInvocable && limit.modelInvocable,
    userInvocable: flags.userInvocable && limit.userInvocable,
  }
}

export function sameFlags(a: Invocation, b: Invocation): boolean {
  return a.modelInvocable === b.modelInvocable && a.userInvocable === b.userInvocable
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error))

export function componentProblem(error: unknown): Problem {
  return { severity: 'error', code: 'component', message: messageOf(error), mend: 'update or remove the component' }
}
