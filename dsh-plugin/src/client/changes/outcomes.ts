// What the last change did, or why it failed. One bar shows it: the one that the user opened last.
import { messageOf } from '../../contract.ts'

/** What a change has to tell. */
export interface Report {
  /** In the page's language. */
  text?: string
  /** As the host gave them. */
  notes?: string[]
  /** It tells of a mistake, and changed nothing. */
  isError?: boolean
  undo?: () => Promise<Report>
}

export interface Shown {
  /** How many changes are being saved. */
  saving: number
  report?: Report
  /** As the host gave it. */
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

  /** Makes a change and tells of it. Gives whether it worked. */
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

  /** Returns what removes the bar again. A report goes with its bar, and a failure moves on to the next one. */
  addBar(id: string): () => void {
    this.#update({ bars: [...this.#shown.bars, id], report: undefined })
    return () => {
      this.#update({ bars: this.#shown.bars.filter((other) => other !== id), report: undefined })
    }
  }
}
