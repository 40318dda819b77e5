// The `dsh-skillbox` row: a host for skillbox's components inside DSH. It holds no rule about skills.
import { join } from 'node:path'
import type { Context } from '@deepseek-ai/cordis'
import { messageOf } from './contract.ts'
import { fromDsh } from './dsh/modules.ts'
import { Skillbox } from './dsh/skillbox.ts'
import { Component, type Limits } from './host/component.ts'
import { isObject, type JsonObject } from './json.ts'

const DEFAULT_LIMITS: Limits = { callMs: 5000, scanMs: 30_000, watches: 100_000 }

export const name = 'skillbox'
export const inject = ['loader', 'skills', 'tools', 'agents', 'systemPrompt']

function complain(what: string, error: unknown): void {
  process.stderr.write(`skillbox: ${what}: ${messageOf(error)}\n`)
}

/** The package's own components, and those in the folder that `config.components` names. */
function loadComponents({ components: folder, limits }: JsonObject): Component[] {
  const given = Object.entries(isObject(limits) ? limits : {}).filter(([, value]) => typeof value === 'number')
  const inForce: Limits = { ...DEFAULT_LIMITS, ...Object.fromEntries(given) }
  const components = Component.allIn(join(import.meta.dirname, 'components'), inForce)
  try {
    if (typeof folder === 'string') components.push(...Component.allIn(folder, inForce))
  } catch (error) {
    complain('cannot load the added components', error)
  }
  return components
}

/** Besides `components` and `limits`, `config` holds a base for each settings section, under the section's name. */
export async function apply(ctx: Context, config: unknown): Promise<void> {
  try {
    const base = isObject(config) ? config : {}
    const [scopes, paths] = await Promise.all([fromDsh(ctx, 'dsh-scope'), fromDsh(ctx, 'dsh-home-paths')])
    await new Skillbox(ctx, {
      components: loadComponents(base),
      base,
      dshHome: paths.resolveDshHome(),
      scopes,
    }).install()
  } catch (error) {
    // A row that throws stops DSH from starting.
    complain('cannot start', error)
  }
}
