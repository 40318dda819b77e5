// Paths between this system's form and the contract's, in which `/` is the only separator.
import { sep } from 'node:path'

/** A Windows path in the contract's form: `C:/Users/me` or `//server/share`, with no `\\?\` before it. */
export function fromWindowsPath(path: string): string {
  return path
    .replaceAll('\\', '/')
    .replace(/^\/\/\?\/UNC\//, '//')
    .replace(/^\/\/\?\//, '')
    .replace(/^[a-z]:/, (drive) => drive.toUpperCase())
    .replace(/^(\/\/[^/]+\/[^/]+)\/$/, '$1')
}

export const toContractPath = (path: string): string => (sep === '/' ? path : fromWindowsPath(path))

export const toSystemPath = (path: string): string => path.replaceAll('/', sep)
