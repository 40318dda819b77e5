import { type ReactNode, useState } from 'react'
import type { SlotProps } from '../dsh.ts'
import { Icon } from '../parts/icons.tsx'
import { useText } from '../text.ts'
import { Manager } from './Manager.tsx'
import { useConversation, useGroups } from './use-groups.ts'

export function SidebarEntry(props: SlotProps): ReactNode {
  const t = useText()
  const conversation = useConversation(props)
  const { status, error } = useGroups({})
  const [isOpen, setOpen] = useState(false)
  return (
    <>
      {(status?.state.ui.sidebarEntry ?? error !== null) && (
        <button
          type="button"
          className="sb sb-entry"
          data-wide={props.wide}
          aria-label={t('groups')}
          aria-haspopup="dialog"
          onClick={() => setOpen(true)}
        >
          <Icon name="box" />
          {props.wide && t('groups')}
        </button>
      )}
      {isOpen && <Manager conversation={conversation} onClose={() => setOpen(false)} />}
    </>
  )
}
