// The `locations` import.
import { lstatSync, readFileSync, realpathSync } from 'node:fs'
import { basename, isAbsolute } from 'node:path'
import type { Locations } from '../contract.ts'
import { toContractPath, toSystemPath } from '../paths.ts'

const POINTERS = ['.git', 'gitdir', 'commondir']
const POINTER_LIMIT = 4096

function lookAt(contractPath: string, look: (path: string) => string | undefined): string | undefined {
  const path = toSystemPath(contractPath)
  try {
    return isAbsolute(path) ? look(path) : undefined
  } catch {
    return undefined
  }
}

function readPointer(path: string): string | undefined {
  const found = lstatSync(path)
  const isPointer = POINTERS.includes(basename(path)) && found.isFile() && found.size <= POINTER_LIMIT
  return isPointer ? readFileSync(path, 'utf8') : undefined
}

export const locationsImport: typeof Locations = {
  realPath: (path) => lookAt(path, (own) => toContractPath(realpathSync.native(own))),
  gitPointer: (path) => lookAt(path, readPointer),
}
