// The catalog that components observe, and its form for the way to their threads.
import { createHash } from 'node:crypto'
import type { Alias, Rename, Skill } from '../contract.ts'
import { toPieces } from '../worker/pieces.ts'

export interface Catalog {
  /** The winners, sorted by name. */
  skills: Skill[]
  /** The other files that claim their names, sorted by name. */
  losers: Skill[]
  renames: Rename[]
  aliases: Alias[]
}

export interface Packed {
  pieces: string[]
  /** Most projects have no skills of their own, and so have equal catalogs. A component that has one is not sent another. */
  digest: string
}

const packed = new WeakMap<Catalog, Promise<Packed>>()

async function packAnew({ skills, losers, renames, aliases }: Catalog): Promise<Packed> {
  const pieces = await toPieces(skills)
  const hash = createHash('sha256').update(JSON.stringify([losers, renames, aliases]))
  for (const piece of pieces) hash.update(piece)
  return { pieces, digest: hash.digest('hex') }
}

/** Done once for all the components that observe the catalog. */
export function pack(catalog: Catalog): Promise<Packed> {
  const own = packed.get(catalog) ?? packAnew(catalog)
  packed.set(catalog, own)
  return own
}
