// The `files` import.
import { type Dirent, existsSync, readdirSync, realpathSync, statSync } from 'node:fs'
import { isAbsolute, join } from 'node:path'
import type { Files } from '../contract.ts'
import { toContractPath } from '../paths.ts'
import { attempt, below, notGranted } from './faults.ts'
import { note } from './footprint.ts'
import { type Grants, isWithin, normalized } from './grants.ts'
import { readCheckedHead, readHead, readOpenaiFiles, realFile } from './skill-files.ts'
import { Descriptor } from './wasi.ts'
import type { Watcher } from './watcher.ts'

const BYTES_PER_CALL = 64 << 20
const PATHS_PER_CALL = 1 << 16
/** For the calls whose cost the component does not state with a limit. */
const SKILL_FILES_PER_CALL = 512
/** What an entry of a listing counts for, besides its text. */
const ENTRY_BYTES = 128

function checkSize(paths: string[], mostPaths: number, bytesEach = 0): void {
  if (paths.length > mostPaths) throw new Error(`it gave over ${mostPaths} paths in one call`)
  if (paths.length * bytesEach > BYTES_PER_CALL) throw new Error('it asked for over 64 MiB in one call')
}

/** Gives a function that counts the bytes of one call's listings, and throws once they are too many. */
function byteCounter(): (bytes: number) => void {
  let spent = 0
  return (bytes) => {
    spent += bytes
    if (spent > BYTES_PER_CALL) throw new Error('the listing is over the limit of 64 MiB')
  }
}

function entryOf(found: Dirent, folder: string, suffixes: string[]): Files.Entry | undefined {
  const { name } = found
  if (!found.isDirectory() && !found.isSymbolicLink()) {
    const lower = name.toLowerCase()
    return suffixes.some((suffix) => lower.endsWith(suffix)) ? { name, kind: 'file' } : undefined
  }
  // Node has replaced the bytes that are not UTF-8, so that the name leads nowhere.
  if (name.includes('\ufffd') && !existsSync(join(folder, name))) return { name, kind: 'misnamed' }
  if (found.isDirectory()) return { name, kind: 'folder' }
  const link = attempt(() => {
    const target = toContractPath(realpathSync.native(note(join(folder, name))))
    return { name, target, kind: statSync(target).isDirectory() ? 'folder-link' : 'file-link' } as const
  })
  return link.tag === 'ok' ? link.val : { name, kind: 'file-link' }
}

export function filesImport(grants: Grants, watcher: Watcher): object {
  function grantedPath({ root }: Descriptor): string {
    if (root === undefined || !grants.isRoot(root)) throw new Error('it gave a folder that is not its root')
    return root
  }

  function list(root: Descriptor, path: string, suffixes: string[], spend: (bytes: number) => void): Files.Entry[] {
    spend(0)
    const folder = realpathSync.native(note(below(root, path)))
    if (!grants.followsLinks && !isWithin(folder, root.real)) throw notGranted()
    const entries = readdirSync(folder, { withFileTypes: true }).flatMap(
      (found) => entryOf(found, folder, suffixes) ?? [],
    )
    for (const { name, kind, target } of entries) {
      spend(ENTRY_BYTES + Buffer.byteLength(name + (target ?? '')))
      if (target === undefined) continue
      grants.reach(
        grantedPath(root),
        normalized(kind === 'folder-link' && !grants.followsLinks ? join(target, 'SKILL.md') : target),
      )
    }
    return entries
  }

  return {
    openRoot: (path: string) =>
      attempt(() => {
        const root = normalized(path)
        if (!isAbsolute(path) || !grants.isRoot(root)) throw notGranted()
        const real = realpathSync.native(note(`${root}/.`))
        grants.reach(root, normalized(real))
        return [new Descriptor(real, root), toContractPath(real)]
      }),
    listFolders(root: Descriptor, paths: string[], suffixes: string[]) {
      grantedPath(root)
      checkSize(paths, PATHS_PER_CALL)
      const spend = byteCounter()
      return paths.map((path) => attempt(() => list(root, path, suffixes, spend)))
    },
    readHeads(root: Descriptor, paths: string[], limit: number) {
      grantedPath(root)
      checkSize(paths, PATHS_PER_CALL, limit)
      return paths.map((path) => attempt(() => readHead(root, path, limit)))
    },
    readCheckedHeads(root: Descriptor, paths: string[], limit: number) {
      grantedPath(root)
      checkSize(paths, SKILL_FILES_PER_CALL, limit)
      return paths.map((path) => attempt(() => readCheckedHead(root, path, limit)))
    },
    realPaths(root: Descriptor, paths: string[]) {
      const granted = grantedPath(root)
      checkSize(paths, SKILL_FILES_PER_CALL)
      const found = paths.map((path) => realFile(root, path))
      for (const real of found) if (real !== undefined) grants.reach(granted, normalized(real))
      return found.map((real) => real && toContractPath(real))
    },
    readOpenaiFiles(root: Descriptor, paths: string[], within: string | undefined) {
      grantedPath(root)
      checkSize(paths, SKILL_FILES_PER_CALL)
      return paths.map((path) => readOpenaiFiles(root, path, within && normalized(within)))
    },
    watch: (paths: string[]) => paths.map((path) => isAbsolute(path) && watcher.watch(normalized(path))),
    unwatch(paths: string[]) {
      for (const path of paths) watcher.unwatch(normalized(path))
    },
  }
}
