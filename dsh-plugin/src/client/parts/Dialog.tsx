import type { ReactNode } from 'react'
import { OutcomeBar } from '../changes/OutcomeBar.tsx'
import { Modal } from '../dsh.ts'
import { useText } from '../text.ts'
import { IconButton } from './buttons.tsx'

interface Props {
  title: string
  onClose: () => void
  children: ReactNode
}

/** DSH's modal, made large. */
export function Dialog({ title, onClose, children }: Props): ReactNode {
  const t = useText()
  return (
    <Modal open headless title={title} className="sb-dialog" onClose={onClose}>
      <div className="sb sb-stack sb-dialog-frame">
        <div className="sb-row">
          <h2 className="sb-grow sb-title">{title}</h2>
          <IconButton label={t('close')} icon="close" onClick={onClose} />
        </div>
        <div className="sb-stack sb-dialog-body" tabIndex={-1}>
          {children}
        </div>
        <OutcomeBar />
      </div>
    </Modal>
  )
}
