// The controls that change what is shown, and save nothing.
import { type ReactNode, useState } from 'react'
import { Button, Input } from '../dsh.ts'
import { useText } from '../text.ts'
import type { Options } from './controls.tsx'
import { Icon } from './icons.tsx'

interface Props<Value> {
  label: string
  value: Value
  onChange: (value: Value) => void
}

export function Select<Value extends string>(props: Props<Value> & { options: Options<Value> }): ReactNode {
  const { label, value, options, onChange } = props
  return (
    <select
      className="sb-control"
      aria-label={label}
      value={value}
      onChange={({ target }) => onChange(target.value as Value)}
    >
      {options.map(([own, text]) => (
        <option key={own} value={own}>
          {text}
        </option>
      ))}
    </select>
  )
}

export function SearchBox({ label, value, onChange }: Props<string>): ReactNode {
  return (
    <Input
      className="sb-search"
      type="search"
      icon={<Icon name="search" />}
      aria-label={label}
      placeholder={label}
      value={value}
      onChange={({ target }) => onChange(target.value)}
    />
  )
}

/** How many items of a long list are drawn at first. */
export const PAGE = 40

export function ShowMore({ left, onClick }: { left: number; onClick: () => void }): ReactNode {
  const t = useText()
  if (left <= 0) return null
  return (
    <Button size="sm" variant="outline" onClick={onClick}>
      {t('showMore', { n: left.toLocaleString() })}
    </Button>
  )
}

interface ListProps<Item> {
  label: string
  items: Item[]
  firstShown?: number
  children: (item: Item, position: number) => ReactNode
}

/** A list that draws only its start, so that thousands of items cost no more than a few. A new `key` starts it over. */
export function PagedList<Item>({ label, items, firstShown = PAGE, children }: ListProps<Item>): ReactNode {
  const [shown, setShown] = useState(firstShown)
  return (
    <>
      <ul className="sb-list" aria-label={label}>
        {items.slice(0, shown).map(children)}
      </ul>
      <ShowMore left={items.length - shown} onClick={() => setShown(shown * 2)} />
    </>
  )
}
