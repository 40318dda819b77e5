import { IconCloseOutline16, Modal } from '@deepseek-ai/dsh-client-ui-primitives'
import { type KeyboardEvent, type ReactNode, useEffect, useRef } from 'react'
import { useText } from '../text.ts'
import { IconButton } from './controls.tsx'

function keepFocusInside(event: KeyboardEvent<HTMLElement>): void {
  if (event.key !== 'Tab') return
  const stops = [
    ...event.currentTarget.querySelectorAll<HTMLElement>(':is(button, input, select, textarea):enabled:not([hidden])'),
  ]
  const [edge, other] = event.shiftKey ? [stops[0], stops.at(-1)] : [stops.at(-1), stops[0]]
  if (event.target !== edge && event.target !== event.currentTarget) return
  event.preventDefault()
  other?.focus()
}

/** DSH's modal, made large, and made to take, hold and give back the keyboard's focus. */
export function Dialog({
  title,
  onClose,
  children,
}: {
  title: string
  onClose: () => void
  children: ReactNode
}): ReactNode {
  const t = useText()
  const frame = useRef<HTMLDivElement>(null)
  useEffect(() => {
    const opener = document.activeElement as HTMLElement | null
    frame.current?.focus()
    return () => opener?.focus()
  }, [])
  // The focused control may just have gone, with the group that it deleted.
  useEffect(() => {
    if (document.activeElement === document.body) frame.current?.focus()
  })
  return (
    <Modal open headless title={title} className="sb-dialog" onClose={onClose}>
      <div ref={frame} className="sb sb-stack sb-dialog-frame" tabIndex={-1} onKeyDown={keepFocusInside}>
        <div className="sb-row">
          <h2 className="sb-grow sb-title">{title}</h2>
          <IconButton label={t('close')} icon={<IconCloseOutline16 />} onClick={onClose} />
        </div>
        {children}
      </div>
    </Modal>
  )
}
