// What one component may read and watch.
import { dirname, isAbsolute, join, resolve, sep } from 'node:path'
import type { JsonObject } from '../json.ts'
import { toContractPath } from '../paths.ts'

/** An absolute path in the system's form, with one spelling for each place. All paths in this folder's files are so. */
export const normalized = (path: string): string => resolve(toContractPath(path))

export const isWithin = (path: string, folder: string): boolean =>
  path === folder || path.startsWith(folder.endsWith(sep) ? folder : folder + sep)

export class Grants {
  followsLinks = false
  readonly #userHome: string
  #ofContexts = new Set<string>()
  #ofUser = new Set<string>()
  /** For each root that was opened, its real path and the targets of the links in it that may be read. */
  readonly #reached = new Map<string, Set<string>>()

  constructor(userHome: string) {
    this.#userHome = userHome
  }

  readSettings({ extraRoots, followSymlinks }: JsonObject): void {
    const written = [extraRoots].flat().filter((root) => typeof root === 'string')
    const expanded = written
      .map((root) => root.trim())
      .map((root) => (root.startsWith('~\\') ? root.replaceAll('\\', '/') : root))
      .map((root) => (/^~($|\/)/.test(root) ? join(this.#userHome, root.slice(1)) : root))
    this.#ofUser = new Set(expanded.filter(isAbsolute).map(normalized))
    this.followsLinks = /^\s*(true|yes|on|1)\s*$/i.test(
      typeof followSymlinks === 'string' ? followSymlinks : JSON.stringify(followSymlinks ?? null),
    )
    this.#forgetWithdrawn()
  }

  addRoots(roots: string[]): void {
    for (const root of roots) this.#ofContexts.add(normalized(root))
  }

  retainRoots(inUse: string[]): void {
    this.#ofContexts = this.#ofContexts.intersection(new Set(inUse.map(normalized)))
    this.#forgetWithdrawn()
  }

  #forgetWithdrawn(): void {
    for (const root of this.#reached.keys()) if (!this.isRoot(root)) this.#reached.delete(root)
  }

  isRoot(path: string): boolean {
    return this.#ofContexts.has(path) || this.#ofUser.has(path)
  }

  reach(root: string, realPath: string): void {
    this.#reached.set(root, (this.#reached.get(root) ?? new Set<string>()).add(realPath))
  }

  /** The outermost root or link target that holds `path`. */
  treeOf(path: string): string | undefined {
    let tree: string | undefined
    for (let above = path; ; above = dirname(above)) {
      for (const reached of this.#reached.values()) if (reached.has(above)) tree = above
      if (above === dirname(above)) return tree
    }
  }

  mayWatch(path: string): boolean {
    return (
      this.treeOf(path) !== undefined || [...this.#ofContexts, ...this.#ofUser].some((root) => isWithin(root, path))
    )
  }
}
