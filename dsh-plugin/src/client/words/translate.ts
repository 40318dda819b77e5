// Translates a message of a component or the host into the page's language. Messages arrive in English, worded for the
// command line.
import { FILE_MESSAGES } from './messages/files.ts'
import { GROUP_MESSAGES } from './messages/groups.ts'
import type { Message } from './messages/message.ts'
import { SETTING_MESSAGES } from './messages/settings.ts'
import { SKILL_MESSAGES } from './messages/skills.ts'

type Language = 'en' | 'zh'

/** A longer message is mostly the user's own text, and would be slow to match. */
const LONGEST = 2000
const GAP = /\{~?\}/g

interface Template extends Record<Language, string> {
  pattern: RegExp
  /** For each gap, whether it holds another message, which is translated too. */
  isMessage: boolean[]
  fixedLength: number
}

function compile([original, chinese, english]: Message): Template {
  const gaps = original.match(GAP) ?? []
  const fixed = original.split(GAP)
  let number = 0
  return {
    pattern: new RegExp(`^${fixed.map((part) => part.replace(/[^\w ]/g, '\\$&')).join('(.*?)')}$`, 's'),
    isMessage: gaps.map((gap) => gap === '{~}'),
    fixedLength: fixed.join('').length,
    zh: chinese,
    en: english ?? original.replace(GAP, () => `{${++number}}`),
  }
}

const TEMPLATES = [FILE_MESSAGES, SKILL_MESSAGES, GROUP_MESSAGES, SETTING_MESSAGES]
  .flatMap((messages) => messages.map(compile))
  .sort((one, other) => other.fixedLength - one.fixedLength)

export interface Translation {
  text: string
  /** The parts that are in no table, and so stay English. */
  unknown: string[]
}

/** Of the templates that fit, the first whose inner messages are all known wins, or else the first. */
export function translation(message: string, language: Language): Translation {
  let best: Translation | undefined
  for (const template of message === '' || message.length > LONGEST ? [] : TEMPLATES) {
    const gaps = template.pattern.exec(message)?.slice(1)
    if (!gaps) continue
    const parts = gaps.map((text, at) => (template.isMessage[at] ? translation(text, language) : { text, unknown: [] }))
    const text = template[language].replace(/\{(\d)\}/g, (_, number) => parts[Number(number) - 1]?.text ?? '')
    const own = { text, unknown: parts.flatMap(({ unknown }) => unknown) }
    if (own.unknown.length === 0) return own
    best ??= own
  }
  return best ?? { text: message, unknown: message === '' ? [] : [message] }
}
