// One instance's watches.
//
// A component watches each folder by itself. On Windows and macOS, one recursive watch of the system serves all the
// folders of a root: Windows cannot move a folder above a watched one, and macOS fails past 4,096 watches.
import { existsSync, type FSWatcher, watch } from 'node:fs'
import { basename, dirname, isAbsolute, join } from 'node:path'
import { type Grants, isWithin } from './grants.ts'

/** The system's queue drops events silently when it is full, so after a burst this long some may be missing. */
const SUSPICIOUS_BURST = 8000

interface Options {
  /** How many watches of the system may run at once. */
  limit: number
  watchesTrees?: boolean
}

interface SystemWatch {
  watcher: FSWatcher
  isRecursive: boolean
  /** How many of the component's paths it serves. */
  users: number
}

/** Without `paths`, some changes were lost. */
type Report = (paths: string[] | undefined) => void

export class Watcher {
  readonly #grants: Grants
  readonly #limit: number
  readonly #watchesTrees: boolean
  readonly #report: Report
  /** For each path that the component watches, the path of the system's watch that serves it. */
  readonly #servedBy = new Map<string, string>()
  readonly #running = new Map<string, SystemWatch>()
  /** The watches that failed after they had started. */
  readonly #failed = new Set<string>()
  #burst: string[] = []
  #someLost = false

  constructor(grants: Grants, { limit, watchesTrees }: Options, report: Report) {
    this.#grants = grants
    this.#limit = limit
    this.#watchesTrees = watchesTrees ?? ['win32', 'darwin'].includes(process.platform)
    this.#report = report
  }

  /** False if the component has to poll `path`. */
  watch(path: string): boolean {
    const tree = this.#watchesTrees ? this.#grants.treeOf(path) : undefined
    const target = tree ?? path
    const running = this.#running.get(target)
    const hasRoom = running !== undefined || this.#running.size < this.#limit
    if (!hasRoom || !this.#grants.mayWatch(path) || this.#hasFailed(target)) return false

    const isRecursive = tree !== undefined || running?.isRecursive === true
    // Watching the target itself again renews the watch, because another folder may be there now.
    const watcher = target !== path && running?.isRecursive ? running.watcher : this.#start(target, isRecursive)
    if (!watcher) return false
    if (watcher !== running?.watcher) running?.watcher.close()
    this.#running.set(target, { watcher, isRecursive, users: (running?.users ?? 0) + 1 })
    this.unwatch(path)
    this.#servedBy.set(path, target)
    return true
  }

  unwatch(path: string): void {
    const target = this.#servedBy.get(path)
    if (target === undefined) return
    this.#servedBy.delete(path)
    const running = this.#running.get(target)
    if (!running || --running.users > 0) return
    running.watcher.close()
    this.#running.delete(target)
  }

  /** The folders above a failed watch count too, or the component would rely on one of them to see a root appear. */
  #hasFailed(target: string): boolean {
    return this.#failed.values().some((failed) => isWithin(failed, target))
  }

  /** Undefined if `target` is gone, or the system has no more watches. */
  #start(target: string, recursive: boolean): FSWatcher | undefined {
    const onEvent = (_event: string, name: string | null): void => {
      // Windows gives no name when its queue has overflowed.
      if (name === null) this.#someLost = true
      // What happens to the watched thing itself comes under its own name, or on Windows under its whole path.
      if (name === null || name === basename(target) || isAbsolute(name)) this.#gather(target)
      if (name !== null && !isAbsolute(name)) this.#gather(join(target, name))
    }
    const onError = (): void => {
      // Windows also reports an error when a watched folder is deleted. A new one there can be watched.
      if (existsSync(target)) this.#failed.add(target)
      this.#someLost = true
      this.#gather(target)
    }
    try {
      return watch(target, { recursive }, onEvent).on('error', onError)
    } catch {
      return undefined
    }
  }

  #gather(path: string): void {
    if (this.#burst.push(path) > 1) return
    setImmediate(() => {
      const isUnsure = this.#someLost || this.#burst.length >= SUSPICIOUS_BURST
      const paths = isUnsure ? undefined : [...new Set(this.#burst)].filter((changed) => this.#concerns(changed))
      this.#burst = []
      this.#someLost = false
      if (paths?.length !== 0) this.#report(paths)
    })
  }

  /** A recursive watch also tells of folders that the component passed over, such as `node_modules`. */
  #concerns(path: string): boolean {
    return (this.#servedBy.has(path) || this.#servedBy.has(dirname(path))) && this.#grants.mayWatch(path)
  }
}
