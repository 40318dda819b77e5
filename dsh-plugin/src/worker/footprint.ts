// Notes every path that a component looks at during one call. While those are unchanged, so is the call's answer.
import { stampOf, statOf } from '../storage/stamp.ts'

/** File systems keep coarse times, so a file this fresh could change again and keep its stamp. */
const SETTLING_MS = 2000

/** The stamp of each path, from just before it was read. */
export type Footprint = Map<string, string | undefined>

let noted: Footprint | undefined

/** The component is about to read what is at `path`. Gives `path` back. */
export function note(path: string): string {
  if (!noted || noted.has(path)) return path
  const found = statOf(path)
  noted.set(path, stampOf(path, found))
  if (found && found.ctimeMs > Date.now() - SETTLING_MS) spoilFootprint()
  return path
}

/** The answer depends on something that no stamp covers. */
export function spoilFootprint(): void {
  noted = undefined
}

/** Runs `action`, and gives its footprint unless that was spoilt. */
export async function withFootprint<T>(action: () => Promise<T>): Promise<[T, Footprint | undefined]> {
  noted = new Map()
  try {
    return [await action(), noted]
  } finally {
    noted = undefined
  }
}

export const isUnchanged = (footprint: Footprint): boolean =>
  footprint.entries().every(([path, stamp]) => stampOf(path) === stamp)
