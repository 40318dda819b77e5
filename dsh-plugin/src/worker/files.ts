// The `files` import.
import { type Dirent, existsSync, readdirSync, realpathSync, statSync } from 'node:fs'
import { isAbsolute, join } from 'node:path'
import { type Files, messageOf } from '../contract.ts'
import { toContractPath } from '../paths.ts'
import { type Grants, isWithin, normalized } from './grants.ts'
import { Descriptor, readBytes } from './wasi.ts'
import type { Watcher } from './watcher.ts'

const BYTES_PER_CALL = 64 << 20
const SKILL_FILE = /^[^/]*\.md$|\/[Ss][Kk][Ii][Ll][Ll]\.[Mm][Dd]$/
const GOES_UP = /(^|\/)\.\.($|\/)/

/** On Windows `\` would be a second separator, and `:` would name a drive or a file's hidden stream. */
const hasWindowsSyntax = (path: string): boolean => process.platform === 'win32' && /[\\:]/.test(path)

const notGranted = (): Error => new Error("it is outside this component's grants")

function attempt<T>(action: () => T): Files.Result<T, Files.Fault> {
  try {
    return { tag: 'ok', val: action() }
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException
    return {
      tag: 'err',
      val: code === 'ENOENT' || code === 'ENOTDIR' ? { tag: 'missing' } : { tag: 'failed', val: messageOf(error) },
    }
  }
}

function below(root: Descriptor, path: string): string {
  if (isAbsolute(path) || GOES_UP.test(path) || hasWindowsSyntax(path)) throw notGranted()
  return `${root.real}/${path}`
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
    const target = toContractPath(realpathSync.native(join(folder, name)))
    return { name, target, kind: statSync(target).isDirectory() ? 'folder-link' : 'file-link' } as const
  })
  return link.tag === 'ok' ? link.val : { name, kind: 'file-link' }
}

export function filesImport(grants: Grants, watcher: Watcher): object {
  function grantedPath({ root }: Descriptor): string {
    if (root === undefined || !grants.isRoot(root)) throw new Error('it gave a folder that is not its root')
    return root
  }

  function list(root: Descriptor, path: string, suffixes: string[]): Files.Entry[] {
    const folder = realpathSync.native(below(root, path))
    if (!grants.followsLinks && !isWithin(folder, root.real)) throw notGranted()
    const entries = readdirSync(folder, { withFileTypes: true }).flatMap(
      (found) => entryOf(found, folder, suffixes) ?? [],
    )
    for (const { kind, target } of entries) {
      if (target === undefined) continue
      grants.reach(
        grantedPath(root),
        normalized(kind === 'folder-link' && !grants.followsLinks ? join(target, 'SKILL.md') : target),
      )
    }
    return entries
  }

  function readHead(root: Descriptor, path: string, limit: number): Files.Head {
    if (!SKILL_FILE.test(path)) throw notGranted()
    const file = below(root, path)
    const stats = statSync(file)
    if (!stats.isFile()) throw new Error('it is not a regular file')
    return { bytes: readBytes(file, Math.min(stats.size, limit)), size: BigInt(stats.size) }
  }

  return {
    openRoot: (path: string) =>
      attempt(() => {
        const root = normalized(path)
        if (!isAbsolute(path) || !grants.isRoot(root)) throw notGranted()
        const real = realpathSync.native(`${root}/.`)
        grants.reach(root, normalized(real))
        return [new Descriptor(real, root), toContractPath(real)]
      }),
    listFolders(root: Descriptor, paths: string[], suffixes: string[]) {
      grantedPath(root)
      return paths.map((path) => attempt(() => list(root, path, suffixes)))
    },
    readHeads(root: Descriptor, paths: string[], limit: number) {
      grantedPath(root)
      if (paths.length * limit > BYTES_PER_CALL) throw new Error('it asked for over 64 MiB in one call')
      return paths.map((path) => attempt(() => readHead(root, path, limit)))
    },
    watch: (paths: string[]) => paths.map((path) => isAbsolute(path) && watcher.watch(normalized(path))),
    unwatch(paths: string[]) {
      for (const path of paths) watcher.unwatch(normalized(path))
    },
  }
}
