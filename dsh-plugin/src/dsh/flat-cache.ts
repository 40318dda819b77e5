// Spares DSH's own provider from reading every flat skill again for each conversation and after each switch.
//
// DSH caches lookups by agent, and has no public way to share one. So this wraps the provider's `list` in memory, and
// repeats its last answer for as long as the same files are there, unchanged. In a DSH whose registry or provider is built
// otherwise, it does nothing.
import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { setImmediate as yieldToEventLoop } from 'node:timers/promises'
import { keepNewest } from '../keep-newest.ts'
import { stampOf } from '../storage/stamp.ts'
import type { FlatProvider, RegistryLayer } from './api.ts'
import { withReadAhead } from './read-ahead.ts'

/** How many sets of roots keep their answer. */
const KEPT = 8
const FILES_BETWEEN_YIELDS = 2000

type Answer = Awaited<ReturnType<FlatProvider['list']>>

interface Kept {
  stamps: string
  answer: Promise<Answer>
}

function namesIn(root: string): string[] {
  try {
    return readdirSync(root)
  } catch {
    return []
  }
}

/** A line for each file that DSH would read in these roots, which changes when the file does. */
async function stampsIn(roots: string[]): Promise<string[]> {
  const stamps: string[] = []
  for (const root of roots) {
    for (const [at, name] of namesIn(root).entries()) {
      if (at % FILES_BETWEEN_YIELDS === FILES_BETWEEN_YIELDS - 1) await yieldToEventLoop()
      const files = [join(root, name, 'SKILL.md'), ...(name.endsWith('.md') ? [join(root, name)] : [])]
      stamps.push(...files.flatMap((file) => stampOf(file) ?? []))
    }
  }
  return stamps
}

/** DSH can read through another machine's file service, and no stamp covers that machine's files. */
function readsThisMachine({ ctx }: FlatProvider, roots: string[]): boolean {
  const files = ctx?.get('fs')
  return files ? roots.every((root) => files.processPathFromHostPath?.(root) === root) : ctx !== undefined
}

const isFlatProvider = (provider: Partial<FlatProvider>): provider is FlatProvider =>
  provider.name === 'filesystem' && typeof provider.roots === 'function'

export class FlatCache {
  /** By provider, then by its roots. The latest last. */
  readonly #wrapped = new Map<FlatProvider, Map<string, Kept>>()
  #isClosed = false

  /** Wraps DSH's provider in this layer, if it has one. */
  cover(layer: RegistryLayer | undefined): void {
    for (const { provider } of layer?.providers?.values?.() ?? []) {
      if (this.#isClosed || !isFlatProvider(provider) || Object.hasOwn(provider, 'list')) continue
      const [ownList, answers] = [provider.list, new Map<string, Kept>()]
      this.#wrapped.set(provider, answers)
      provider.list = async (lookup) => {
        const roots = (await provider.roots(lookup.cwd)).map(({ path }) => path)
        const plainly = (): Promise<Answer> => ownList.call(provider, lookup)
        // A provider with `#private` fields refuses to run on a view of itself.
        const list = (): Promise<Answer> => ownList.call(withReadAhead(provider), lookup).catch(plainly)
        return readsThisMachine(provider, roots) ? this.#list(roots, answers, list) : plainly()
      }
    }
  }

  async #list(roots: string[], answers: Map<string, Kept>, list: () => Promise<Answer>): Promise<Answer> {
    // Taken before DSH reads, so that a change during the reading shows the next time.
    const [key, stamps] = [roots.join('\n'), (await stampsIn(roots)).join('\n')]
    const last = answers.get(key)
    answers.delete(key)
    if (last?.stamps === stamps) {
      answers.set(key, last)
      return last.answer
    }
    const answer = list()
    answers.set(key, { stamps, answer })
    keepNewest(answers, KEPT)
    const forget = (): boolean => answers.get(key)?.answer === answer && answers.delete(key)
    // Only a complete answer comes as an array.
    answer.then((own) => Array.isArray(own) || forget(), forget)
    return answer
  }

  /** DSH has noticed a change of its own, or a provider has come or gone. */
  expire(): void {
    for (const [provider, answers] of this.#wrapped) {
      answers.clear()
      if (provider.disposal) this.#wrapped.delete(provider)
    }
  }

  /** Gives each provider its own `list` back. */
  close(): void {
    this.#isClosed = true
    for (const provider of this.#wrapped.keys()) Reflect.deleteProperty(provider, 'list')
    this.#wrapped.clear()
  }
}
