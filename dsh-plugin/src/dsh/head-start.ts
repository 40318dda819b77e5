// Starts the components that the first conversation will need, while DSH is still loading its other plugins.
//
// Any `await` puts the rest behind that loading, which takes a fifth of a second. Those below are reached only if
// `requireAtOnce` gives nothing.
import { hash } from 'node:crypto'
import { join } from 'node:path'
import type { Context as Place } from '../contract.ts'
import type { Component } from '../host/component.ts'
import { Listings } from '../host/listings.ts'
import { Store } from '../host/store.ts'
import type { JsonObject } from '../json.ts'
import { ownFolder } from '../storage/kept.ts'
import type { Context, FileLocks, HomePaths } from './api.ts'
import { requireAtOnce } from './compatibility.ts'

const HOME_PATHS = '@deepseek-ai/dsh-home-paths'
const FILE_LOCKS = '@deepseek-ai/node-addon-system/flock'

export interface HeadStart {
  store: Store
  listings: Listings[]
}

/**
 * On Linux, DSH's first file lock makes a call that waits for every thread, also one that a hung file system holds. So
 * this tries to take one, on no file, before any component reads a file.
 */
function warmUp(locks: unknown): void {
  ;(locks as Partial<FileLocks> | undefined)?.tryLockExclusive?.(-1).catch(() => undefined)
}

/** Named after all that a listing depends on, besides the files. */
function fileForListing({ folder, settings, base }: Component, place: Place, dshHome: string): string {
  const inputs = JSON.stringify([import.meta.url, folder, settings, base, place.roots, place.project, place.userHome])
  return join(ownFolder(dshHome), 'listings', hash('sha256', inputs))
}

/** DSH starts a conversation in its own directory, unless the user picks another. */
function likeliestPlace(store: Store): Place {
  try {
    return store.place({ cwd: process.cwd() })
  } catch {
    // A directory that cannot be resolved must not keep skillbox from conversations elsewhere.
    return store.place({})
  }
}

/** `base` is the plugin config. */
export async function headStart(ctx: Context, components: Component[], base: JsonObject): Promise<HeadStart> {
  const paths = (requireAtOnce(ctx, HOME_PATHS) ?? (await ctx.loader.import(HOME_PATHS))) as HomePaths
  // Another DSH may have no such package.
  warmUp(requireAtOnce(ctx, FILE_LOCKS) ?? (await ctx.loader.import(FILE_LOCKS).catch(() => undefined)))
  const store = new Store(components, { dshHome: paths.resolveDshHome(), base })
  const listings = components.filter((own) => own.exports('provider')).map((own) => new Listings(own))
  const expireListings = (): void => {
    for (const own of listings) own.expire()
  }
  // `Invalidation` takes these over once it is there.
  store.onChanged = expireListings
  for (const own of listings) own.onOutdated = expireListings

  // This comes first, because only a component's first call can be answered with a saved listing.
  const place = likeliestPlace(store)
  for (const own of listings) void own.list(place, false, fileForListing(own.component, place, store.dshHome))
  // A policy that limits added skills has records if there were such skills before, and then there likely still are.
  const willHaveWork = (own: Component): boolean =>
    !own.isDormant || (own.exports('additions') && store.hasRecords(own))
  // If a thread fails to start, the first real call tries again and reports it.
  for (const own of components.filter(willHaveWork)) own.understand().catch(() => undefined)
  return { store, listings }
}
