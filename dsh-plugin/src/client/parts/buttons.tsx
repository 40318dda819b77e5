import type { MouseEvent, ReactNode } from 'react'
import { isSecondClick } from './double-click.ts'
import { Icon, type IconName } from './icons.tsx'

interface Props {
  label: string
  icon: IconName
  disabled?: boolean
  isPressed?: boolean
  isExpanded?: boolean
  onClick: (event: MouseEvent<HTMLButtonElement>) => unknown
}

/** Uses `aria-disabled`, not `disabled`, so that a disabled button can keep the keyboard's focus. */
export function IconButton({ label, icon, disabled, isPressed, isExpanded, onClick }: Props): ReactNode {
  return (
    <button
      type="button"
      className="sb-icon"
      aria-label={label}
      aria-pressed={isPressed}
      aria-expanded={isExpanded}
      aria-disabled={disabled}
      title={label}
      onClick={(event) => disabled || onClick(event)}
    >
      <Icon name={icon} />
    </button>
  )
}

/** Moves the keyboard's focus from a control that is about to vanish to the part of the page around it. */
export function keepFocusNear(control: Element): void {
  control.closest<HTMLElement>('[tabindex="-1"]')?.focus({ preventScroll: true })
}

/** The click handler for a button that vanishes when used. It keeps the focus near, and ignores a double click. */
export function vanishing(action: () => unknown): (event: MouseEvent) => void {
  return ({ currentTarget }) => {
    if (isSecondClick()) return
    keepFocusNear(currentTarget)
    action()
  }
}

/** For a button that vanishes with what it removes. */
export function RemoveButton({ label, icon, onClick }: Omit<Props, 'onClick'> & { onClick: () => unknown }): ReactNode {
  return <IconButton label={label} icon={icon} onClick={vanishing(onClick)} />
}

export function LinkButton({ children, onClick }: Pick<Props, 'onClick'> & { children: ReactNode }): ReactNode {
  return (
    <button type="button" className="sb-link" onClick={onClick}>
      {children}
    </button>
  )
}
