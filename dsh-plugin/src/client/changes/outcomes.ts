// Holds what the last change did, or why it failed. Only the most recently opened `OutcomeBar` shows it.
import { messageOf } from '../../contract.ts'

/** What to tell the user about a change. */
export interface Report {
  /** In the page's language. */
  text?: string
  /** The host's notes, not yet translated. */
  notes?: string[]
  /** The report is about a mistake, and nothing was changed. */
  isError?: boolean
  undo?: () => Promise<Report>
}

export interface Shown {
  /** How many changes are being saved. */
  saving: number
  report?: Report
  /** The error message, not yet translated. */
  failure?: string
  /** The ids of the bars on the screen, the latest last. */
  bars: string[]
}

export class Outcomes {
  #shown: Shown = { saving: 0, bars: [] }
  readonly #listeners = new Set<() => void>()

  readonly shown = (): Shown => this.#shown

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener)
    return () => void this.#listeners.delete(listener)
  }

  #update(part: Partial<Shown>): void {
    this.#shown = { ...this.#shown, ...part }
    for (const listener of this.#listeners) listener()
  }

  /** Makes a change and shows its outcome. Resolves to whether it worked. */
  async run(change: () => Promise<Report>): Promise<boolean> {
    this.#update({ saving: this.#shown.saving + 1, report: undefined, failure: undefined })
    const outcome: Partial<Shown> = await change().then(
      (report) => ({ report }),
      (error: unknown) => ({ failure: messageOf(error) }),
    )
    this.#update({ ...outcome, saving: this.#shown.saving - 1 })
    return outcome.failure === undefined
  }

  tell(report: Report): void {
    this.#update({ report, failure: undefined })
  }

  fail(error: unknown): void {
    this.#update({ failure: messageOf(error) })
  }

  readonly dismiss = (): void => {
    this.#update({ report: undefined, failure: undefined })
  }

  /**
   * Adds a bar, and returns a function that removes it. Removing a bar drops the report, but a failure moves to the
   * next bar.
   */
  addBar(id: string): () => void {
    this.#update({ bars: [...this.#shown.bars, id], report: undefined })
    return () => {
      this.#update({ bars: this.#shown.bars.filter((other) => other !== id), report: undefined })
    }
  }
}
