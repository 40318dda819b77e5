// DSH's own copies of the packages that keep private state. With a copy of ours, a scoped registration would be global.
import type { Context } from '@deepseek-ai/cordis'
import type {} from '@deepseek-ai/cordis-plugin-loader'
import type {} from '@deepseek-ai/dsh-agent'
import type {} from '@deepseek-ai/dsh-agent-presets'
import type {} from '@deepseek-ai/dsh-agent-presets/types'
import type {} from '@deepseek-ai/dsh-commands'
import type * as HomePaths from '@deepseek-ai/dsh-home-paths'
import type * as Scopes from '@deepseek-ai/dsh-scope'
import type {} from '@deepseek-ai/dsh-settings'
import type * as Skills from '@deepseek-ai/dsh-skill'
import type {} from '@deepseek-ai/dsh-system-prompt'
import type {} from '@deepseek-ai/dsh-tools'
import type * as Typert from '@deepseek-ai/dsh-typert-protocol'
import type Schema from '@deepseek-ai/schemastery'

declare module '@deepseek-ai/cordis' {
  interface Events {
    /** Each mounted gate row adds its context. */
    'skillbox/gates'(rows: Context[]): void
  }
}

export interface Modules {
  'dsh-home-paths': typeof HomePaths
  'dsh-scope': typeof Scopes
  'dsh-skill': typeof Skills
  'dsh-typert-protocol': typeof Typert
  schemastery: { default: typeof Schema }
}

export function fromDsh<Name extends keyof Modules>(ctx: Context, name: Name): Promise<Modules[Name]> {
  return Promise.resolve(ctx.loader.import(`@deepseek-ai/${name}`) as Promise<Modules[Name]>)
}
