// One instance's watches.
import { type FSWatcher, watch } from 'node:fs'
import { basename, join } from 'node:path'

/** The system's queue drops events silently when it is full, so after a burst this long some may be missing. */
const SUSPICIOUS_BURST = 8000

export class Watcher {
  readonly #limit: number
  readonly #report: (paths: string[] | undefined) => void
  readonly #watches = new Map<string, FSWatcher>()
  #burst: string[] = []
  #someLost = false

  constructor(limit: number, report: (paths: string[] | undefined) => void) {
    this.#limit = limit
    this.#report = report
  }

  watch(path: string): boolean {
    const before = this.#watches.get(path)
    if (!before && this.#watches.size >= this.#limit) return false
    try {
      const watcher = watch(path, (_event, name) => {
        // What happens to the watched thing itself comes under its own name.
        if (name === null || name === basename(path)) this.#gather(path)
        if (name !== null) this.#gather(join(path, name))
      })
      watcher.on('error', () => {
        this.#someLost = true
        this.#gather(path)
      })
      this.#watches.set(path, watcher)
      before?.close()
      return true
    } catch {
      // It is gone, or the system has no more watches. The component polls it.
      return false
    }
  }

  unwatch(path: string): void {
    this.#watches.get(path)?.close()
    this.#watches.delete(path)
  }

  #gather(path: string): void {
    if (this.#burst.push(path) > 1) return
    setImmediate(() => {
      this.#report(this.#someLost || this.#burst.length >= SUSPICIOUS_BURST ? undefined : [...new Set(this.#burst)])
      this.#burst = []
      this.#someLost = false
    })
  }
}
