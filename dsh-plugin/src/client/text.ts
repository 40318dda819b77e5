// Looks up what the page says.
import { createContext, useContext } from 'react'
import type { Cost } from './api.generated.ts'
import { WORDS } from './words/index.ts'

type Values = Record<string, string | number>
export type Translate = (key: keyof typeof WORDS, values?: Values) => string

const language = (column: 0 | 1): Record<string, string> =>
  Object.fromEntries(Object.entries(WORDS).map(([key, pair]) => [key, pair[column]]))
export const dictionaries = { en: language(0), zh: language(1) }

export const TextContext = createContext<Translate>((key) => key)
export const useText = (): Translate => useContext(TextContext)

/** The text for a code that a component gave, or `otherwise` if the page does not know the code. */
export function wordFor(t: Translate, kind: string, code: string, values?: Values, otherwise = code): string {
  const key = `${kind}.${code}`
  return Object.hasOwn(WORDS, key) ? t(key as keyof typeof WORDS, values) : otherwise
}

/** The words for a count: those under `key`, or under `key.one` for a single thing. */
export function countText(t: Translate, key: keyof typeof WORDS, count: number, values?: Values): string {
  const all = { ...values, n: count.toLocaleString() }
  return count === 1 ? wordFor(t, key, 'one', all, t(key, all)) : t(key, all)
}

export const costText = (t: Translate, cost: Cost): string =>
  t('cost', { chars: cost.catalogChars.toLocaleString(), tokens: cost.catalogTokens.toLocaleString() })
