// Tells whether a file or a folder has changed, without reading it.
import { type Stats, statSync } from 'node:fs'

/** Undefined if nothing is there, or it cannot be looked at. */
export function statOf(path: string): Stats | undefined {
  try {
    return statSync(path, { throwIfNoEntry: false })
  } catch {
    return undefined
  }
}

/** Text that differs once what is at `path` has been written or replaced. */
export function stampOf(path: string, found = statOf(path)): string | undefined {
  return found && `${path} ${found.ino} ${found.size} ${found.mtimeMs} ${found.ctimeMs}`
}
