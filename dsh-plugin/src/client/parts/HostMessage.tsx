import type { ReactNode } from 'react'
import { useText, wordFor } from '../text.ts'
import { translation } from '../words/translate.ts'

/** A message of a component or the host, in the page's language. A setting's key is shown as its field's label. */
export function HostMessage({ text }: { text: string }): ReactNode {
  const t = useText()
  const parts = translation(text, t('language') === 'zh' ? 'zh' : 'en').text.split(/`([^`]*)`/)
  const quoted = (part: string, at: number): ReactNode => {
    const label = wordFor(t, 'field', part, {}, '') || wordFor(t, 'field.skill-recursive', part, {}, '')
    return label === '' ? <code key={at}>{part}</code> : `“${label}”`
  }
  return <span>{parts.map((part, at) => (at % 2 === 0 ? part : quoted(part, at)))}</span>
}
