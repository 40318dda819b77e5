// The controls that save what they are set to. None changes on an arrow key.
import type { ReactNode } from 'react'
import { useDraft } from '../changes/use-draft.ts'
import { type Save, useShownAtOnce } from '../changes/use-shown-at-once.ts'
import { Button, Switch as DshSwitch } from '../dsh.ts'
import { useText } from '../text.ts'
import { RemoveButton } from './buttons.tsx'

interface Props<Value> {
  label: string
  value: Value
  save: Save<Value>
}

export type Options<Value> = (readonly [value: Value, text: string])[]

export function Switch({ label, value, save }: Props<boolean>): ReactNode {
  const [shown, set] = useShownAtOnce(value, save)
  return <DshSwitch label={label} checked={shown} onChange={set} />
}

export function Checkbox({ label, value, save, disabled }: Props<boolean> & { disabled?: boolean }): ReactNode {
  const [shown, set] = useShownAtOnce(value, save)
  return (
    <label className="sb-row sb-check">
      <input type="checkbox" checked={shown} disabled={disabled} onChange={({ target }) => set(target.checked)} />
      {label}
    </label>
  )
}

/** One of a few values, all in view. */
export function Segments<Value>({
  label,
  value,
  options,
  save,
}: Props<Value> & { options: Options<Value> }): ReactNode {
  const [shown, set] = useShownAtOnce(value, save)
  return (
    <span className="sb-segments" role="group" aria-label={label}>
      {options.map(([own, text]) => (
        <button key={text} type="button" aria-pressed={own === shown} onClick={() => own !== shown && set(own)}>
          {text}
        </button>
      ))}
    </span>
  )
}

interface TextProps {
  label: string
  /** Without a `value`, the field adds an entry, and is empty again afterwards. */
  value?: string
  placeholder?: string
  /** The id of a `datalist` with suggestions to offer while typing. */
  suggestionsId?: string
  save: (text: string, from: string) => Promise<boolean>
}

export function TextField({ label, value, placeholder = label, suggestionsId, save }: TextProps): ReactNode {
  const t = useText()
  const { shown, isChanged, isRefused, edit, formProps } = useDraft(value ?? '', save)
  return (
    <form className="sb-row sb-grow sb-text-field" {...formProps}>
      <input
        className="sb-control sb-grow"
        aria-label={label}
        aria-invalid={isRefused}
        placeholder={placeholder}
        list={suggestionsId}
        value={shown}
        onChange={({ target }) => edit(target.value)}
      />
      {value === undefined && (
        <Button size="sm" variant="outline" type="submit" aria-disabled={!isChanged}>
          {t('add')}
        </Button>
      )}
    </form>
  )
}

interface ChipsProps {
  label: string
  entries: string[]
  remove: (entry: string) => unknown
}

/** Entries that can each be removed. */
export function Chips({ label, entries, remove }: ChipsProps): ReactNode {
  const t = useText()
  return (
    <ul className="sb-list sb-row sb-wrap sb-tight" aria-label={label}>
      {[...new Set(entries)].map((entry) => (
        <li key={entry} className="sb-tag sb-member">
          {entry}
          <RemoveButton label={t('removeFor', { name: entry })} icon="close" onClick={() => remove(entry)} />
        </li>
      ))}
    </ul>
  )
}
