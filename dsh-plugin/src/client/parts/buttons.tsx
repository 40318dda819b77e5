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

/** A disabled one can keep the keyboard's focus. */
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

/** For a button that vanishes with what it removes. */
export function RemoveButton({ label, icon, onClick }: Props): ReactNode {
  const remove = (event: MouseEvent<HTMLButtonElement>): void => {
    if (isSecondClick()) return
    keepFocusNear(event.currentTarget)
    onClick(event)
  }
  return <IconButton label={label} icon={icon} onClick={remove} />
}

export function LinkButton({ children, onClick }: Pick<Props, 'onClick'> & { children: ReactNode }): ReactNode {
  return (
    <button type="button" className="sb-link" onClick={onClick}>
      {children}
    </button>
  )
}
