// The controls that DSH's primitives lack, drawn with its theme variables.
import { type ReactNode, useState } from 'react'
import { Button, Input } from '../dsh.ts'
import { useText } from '../text.ts'
import { Icon, type IconName } from './icons.tsx'

interface SwitchProps {
  label: string
  isOn: boolean
  onChange: (isOn: boolean) => unknown
}

export function Switch({ label, isOn, onChange }: SwitchProps): ReactNode {
  return (
    <button
      type="button"
      role="switch"
      className="sb-switch"
      aria-label={label}
      aria-checked={isOn}
      onClick={() => onChange(!isOn)}
    />
  )
}

/** A switch with its label beside it. */
export function SwitchRow(props: SwitchProps): ReactNode {
  return (
    <label className="sb-row sb-field">
      <span className="sb-grow sb-label">{props.label}</span>
      <Switch {...props} />
    </label>
  )
}

interface SelectProps<Value extends string> {
  label: string
  value: Value
  options: (readonly [value: Value, text: string])[]
  onChange: (value: Value) => unknown
}

export function Select<Value extends string>({ label, value, options, onChange }: SelectProps<Value>): ReactNode {
  return (
    <select
      className="sb-control"
      aria-label={label}
      value={value}
      onChange={(event) => onChange(event.target.value as Value)}
    >
      {options.map(([own, text]) => (
        <option key={own} value={own}>
          {text}
        </option>
      ))}
    </select>
  )
}

export function SearchBox({
  label,
  value,
  onChange,
}: {
  label: string
  value: string
  onChange: (value: string) => void
}): ReactNode {
  return (
    <Input
      className="sb-grow"
      type="search"
      icon={<Icon name="search" />}
      aria-label={label}
      placeholder={label}
      value={value}
      onChange={(event) => onChange(event.target.value)}
    />
  )
}

export function IconButton({
  label,
  icon,
  disabled,
  onClick,
}: {
  label: string
  icon: IconName
  disabled?: boolean
  onClick: () => unknown
}): ReactNode {
  return (
    <button type="button" className="sb-icon" aria-label={label} title={label} disabled={disabled} onClick={onClick}>
      <Icon name={icon} />
    </button>
  )
}

const PAGE = 40

/** A list that draws only its start, so that thousands of items cost no more than a few. A new `key` starts it over. */
export function PagedList<Item>({
  label,
  items,
  children,
}: {
  label: string
  items: Item[]
  children: (item: Item) => ReactNode
}): ReactNode {
  const t = useText()
  const [shown, setShown] = useState(PAGE)
  return (
    <>
      <ul className="sb-list" aria-label={label}>
        {items.slice(0, shown).map(children)}
      </ul>
      {items.length > shown && (
        <Button size="sm" variant="outline" onClick={() => setShown(shown * 2)}>
          {t('showMore', { n: (items.length - shown).toLocaleString() })}
        </Button>
      )}
    </>
  )
}
