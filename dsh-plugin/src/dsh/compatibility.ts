// Loads DSH's packages, and finds out what the running DSH lacks of the parts that `api.ts` declares.
import { createRequire } from 'node:module'
import { type Context, OPTIONAL_SERVICES, PACKAGE_FUNCTIONS, type Packages, SERVICE_FUNCTIONS } from './api.ts'

/**
 * DSH's own copies, since they keep private state: with a copy of ours, a scoped registration would be global.
 * A package that cannot be loaded is empty here, and `missingParts` names its functions.
 */
export async function loadPackages(ctx: Context): Promise<Packages> {
  const load = async (name: string): Promise<[string, unknown]> => {
    try {
      return [name, await ctx.loader.import(`@deepseek-ai/${name}`)]
    } catch {
      return [name, {}]
    }
  }
  return Object.fromEntries(await Promise.all(Object.keys(PACKAGE_FUNCTIONS).map(load))) as unknown as Packages
}

/**
 * Unlike DSH's loader, this answers at once. It gives nothing if DSH is in the middle of loading this very package, and
 * it may give another copy, so it is not for the packages above.
 */
export function requireAtOnce(ctx: Context, name: string): unknown {
  try {
    return createRequire(ctx.baseUrl)(name)
  } catch {
    return undefined
  }
}

function missingFunctions(ownerName: string, owner: unknown, paths: string[]): string[] {
  const at = (path: string): unknown =>
    path.split('.').reduce((value, key) => (value as Record<string, unknown> | undefined)?.[key], owner)
  return paths.filter((path) => typeof at(path) !== 'function').map((path) => `${ownerName}.${path}`)
}

/** Waits until all of DSH's plugins have started, so a plugin that is starting must not await this. */
export async function missingParts(ctx: Context, packages: Packages): Promise<string[]> {
  await ctx.loader.await()
  const ofServices = Object.entries(SERVICE_FUNCTIONS).flatMap(([name, paths]) => {
    const service = (ctx as { get(name: string): unknown }).get(name)
    if (service === undefined) return OPTIONAL_SERVICES.includes(name) ? [] : [name]
    return missingFunctions(name, service, paths)
  })
  const ofPackages = Object.entries(PACKAGE_FUNCTIONS).flatMap(([name, paths]) =>
    missingFunctions(name, packages[name as keyof Packages], paths),
  )
  return [...ofServices, ...ofPackages]
}
