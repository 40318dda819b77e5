// Tells DSH's open pages to read again.
import type { Context } from './api.ts'
import type { Reporter } from './reporter.ts'

/** Changes within this time reach the page as one. */
const GATHER_MS = 30

export class Pages {
  readonly #ctx: Pick<Context, 'emit'>
  readonly #reporter: Reporter
  #timer: NodeJS.Timeout | undefined
  #revision = 0
  #hasCatalogChanged = false
  #isClosed = false

  constructor(ctx: Pick<Context, 'emit'>, reporter: Reporter) {
    this.#ctx = ctx
    this.#reporter = reporter
  }

  /** After a change to the `catalog`, the page also refreshes DSH's `/` menu. */
  announce(what: 'catalog' | 'state'): void {
    const send = (): void => {
      const namespace = this.#hasCatalogChanged ? 'skillbox-catalog' : 'skillbox'
      this.#timer = undefined
      this.#hasCatalogChanged = false
      this.#ctx.emit('settings/document-updated', namespace, ++this.#revision)
    }
    this.#hasCatalogChanged ||= what === 'catalog'
    if (this.#isClosed) return
    this.#timer ??= setTimeout(() => void this.#reporter.attempt('cannot tell the page', send), GATHER_MS).unref()
  }

  close(): void {
    this.#isClosed = true
    clearTimeout(this.#timer)
  }
}
