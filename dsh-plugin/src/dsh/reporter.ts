// Catches skillbox's failures, so that DSH runs on, and tells the user of them.
import { componentProblem, messageOf, type Problem } from '../contract.ts'

/** The problems that are printed: failed components, settings and stored files. Only `doctor` shows a skill's own. */
const PRINTED_CODES = ['component', 'setting', 'state']
/** The most problems of each of those kinds to print. */
const MOST_PRINTED = 20
const USUAL_FIX = 'if this lasts, remove any plugin that skillbox replaces, and restart DSH'

export class Reporter {
  /** Each failure, under what was attempted. It is removed once the same attempt works. */
  readonly #failures = new Map<string, Problem>()
  readonly #printed = new Map(PRINTED_CODES.map((code) => [code, new Set<string>()]))
  #isClosed = false

  /** Runs `action`, and reports its failure under `what`, such as "cannot add the commands". Never fails. */
  async attempt(what: string, action: () => unknown): Promise<void> {
    try {
      await action()
      this.#failures.delete(what)
    } catch (error) {
      this.fail(what, error)
    }
  }

  /** As `attempt`, for a call to a component, whose failure names its own cause. `key` tells it from other calls. */
  async attemptCall(key: string, call: () => Promise<unknown>): Promise<void> {
    try {
      await call()
      this.#failures.delete(key)
    } catch (error) {
      this.#failures.set(key, componentProblem(error))
      this.print([componentProblem(error)])
    }
  }

  fail(what: string, cause: unknown, mend = USUAL_FIX): void {
    const problem: Problem = { severity: 'error', code: 'component', message: `${what}: ${messageOf(cause)}`, mend }
    this.#failures.set(what, problem)
    this.print([problem])
  }

  /** Prints each failure once on standard error. A headless DSH shows no plugin's log, and has no page. */
  print(problems: Problem[]): void {
    for (const { severity, code, message, mend, path, line } of problems) {
      const printed = this.#printed.get(code)
      if (this.#isClosed || severity !== 'error' || !printed || printed.size >= MOST_PRINTED) continue
      const place = path === undefined ? '' : `${path}${line === undefined ? '' : `:${line}`}: `
      const text = `${place}${message}${mend === undefined ? '' : ` (fix: ${mend})`}`.replace(/\p{Cc}/gu, ' ')
      if (!printed.has(text)) process.stderr.write(`skillbox: ${text}\n`)
      printed.add(text)
    }
  }

  /** The failures that still stand, for `doctor`. */
  problems(): Problem[] {
    return [...this.#failures.values()]
  }

  /** Stops printing. Calls that are under way fail when the plugin is unloaded, which is not worth reporting. */
  close(): void {
    this.#isClosed = true
  }
}
