// The `fingerprints` import.
import { readFileSync, type Stats, statSync } from 'node:fs'
import { isAbsolute } from 'node:path'
import type { Fingerprints } from '../contract.ts'
import { toSystemPath } from '../paths.ts'
import { crypto } from './crypto.ts'

const PATHS_PER_CALL = 1 << 16
const LARGEST_FILE = 8 << 20

function forEachFile(paths: string[], look: (path: string, found: Stats) => number): Uint32Array {
  if (paths.length > PATHS_PER_CALL) throw new Error(`it asked for over ${PATHS_PER_CALL} fingerprints at once`)
  return Uint32Array.from(paths.map(toSystemPath), (path) => {
    try {
      const found = isAbsolute(path) && /\.md$/i.test(path) ? statSync(path) : undefined
      return found?.isFile() && found.size <= LARGEST_FILE ? look(path, found) : 0
    } catch {
      return 0
    }
  })
}

export const fingerprintsImport: typeof Fingerprints = {
  stamps: (paths) => forEachFile(paths, (_, { mtimeMs, size }) => Math.floor(mtimeMs) * 31 + size),
  digests: (paths) =>
    forEachFile(paths, (path) => crypto().hash('sha256', readFileSync(path), 'buffer').readUInt32BE()),
}
