// The `dsh-skillbox` plugin: a host for skillbox's components inside DSH. It holds no rule about skills.
import { join } from 'node:path'
import { type Context, CORE_SERVICES, type Packages } from './dsh/api.ts'
import { loadPackages, missingParts } from './dsh/compatibility.ts'
import { headStart } from './dsh/head-start.ts'
import { Reporter } from './dsh/reporter.ts'
import { start } from './dsh/start.ts'
import { Component, type Limits } from './host/component.ts'
import { isObject, type JsonObject } from './json.ts'

const DEFAULT_LIMITS = { callMs: 5000, scanMs: 30_000, watches: 100_000, unusedProjectMs: 60_000 }

export const name = 'skillbox'
export const inject = CORE_SERVICES

function limitsIn({ limits }: JsonObject): typeof DEFAULT_LIMITS {
  const given = Object.entries(isObject(limits) ? limits : {}).filter(([, value]) => typeof value === 'number')
  return { ...DEFAULT_LIMITS, ...Object.fromEntries(given) }
}

/** The package's own components, and those in the folder that `config.components` names, which replace any of the same name. */
function loadComponents({ components: folder }: JsonObject, limits: Limits, reporter: Reporter): Component[] {
  const components = Component.allIn(join(import.meta.dirname, 'components'), limits)
  try {
    if (typeof folder === 'string') components.push(...Component.allIn(folder, limits))
  } catch (error) {
    const fix = 'set `components` in the plugin config to the folder that you gave to `transpile.ts`'
    reporter.fail('cannot load the added components', error, fix)
  }
  return [...new Map(components.map((component) => [component.name, component])).values()]
}

/** skillbox runs on with what there is, since stopping would show the model every skill that is off. */
async function reportMissingParts(ctx: Context, packages: Packages, reporter: Reporter): Promise<void> {
  const missing = (await missingParts(ctx, packages)).map((part) => `\`${part}\``).join(', ')
  if (missing === '') return
  const cause = `${missing}. Your choices may not hold until you update skillbox, or DSH if it is older than 0.2.1-rc.2`
  reporter.fail('this DSH lacks parts that skillbox needs', cause, 'update skillbox or DSH')
}

/** Besides `components` and `limits`, `config` holds a base for each settings section, under the section's name. */
export async function apply(ctx: Context, config: unknown): Promise<void> {
  const base = isObject(config) ? config : {}
  const { unusedProjectMs, ...limits } = limitsIn(base)
  const reporter = new Reporter()
  const components = loadComponents(base, limits, reporter)
  await reporter.attempt('cannot start', async () => {
    const [packages, { store, listings }] = await Promise.all([loadPackages(ctx), headStart(ctx, components, base)])
    void reporter.attempt('cannot check this DSH', () => reportMissingParts(ctx, packages, reporter))
    await start(ctx, { packages, components, store, listings, unusedProjectMs, reporter })
  })
}
