// Tells, above the composer, what the chip and `/skillset` have done.
import { type ReactNode, useEffect } from 'react'
import { OutcomeBar } from '../changes/OutcomeBar.tsx'
import type { SlotProps } from '../dsh.ts'
import type { Place } from '../host/endpoints.ts'
import { type Services, useServices } from '../services.ts'
import { useText } from '../text.ts'
import { sendChange, useConversation } from './use-groups.ts'

/** Moves a selection from one conversation to another. Resolves to false if `from` had only the default selection. */
async function moveSelection(from: Place, to: Place, services: Services): Promise<boolean> {
  const { selection } = await services.remote.query('skillGroups/state', { ...from, brief: true })
  if (selection.isDefault) return false
  await sendChange(services, to, 'allOff', {})
  for (const group of selection.activeIds.filter((id) => !selection.byRule.includes(id)))
    await sendChange(services, to, 'apply', { group, forTurn: selection.forTurn.includes(group) })
  await sendChange(services, from, 'clear', {})
  return true
}

export function AboveComposer(props: SlotProps): ReactNode {
  const t = useText()
  const services = useServices()
  const { sessionId, cwd, preset } = useConversation(props)
  const isBlank = props.useSessions(({ byId }) => byId[sessionId ?? '']?.blank === true)

  // DSH shows a command's output only in a conversation that has a message, so show it here for an empty one.
  useEffect(() => {
    if (!isBlank) return
    return services.onSkillset((id, { kind, text = '' }) => {
      if (id === sessionId) services.outcomes.tell({ notes: text.split('\n'), isError: kind === 'error' })
    })
  }, [services, sessionId, isBlank])

  // Each workspace has its own empty conversation. When the user switches workspace, DSH moves the draft message to the
  // new conversation, so move the group selection too.
  useEffect(() => {
    const here = { sessionId, cwd, preset }
    const last = services.swapLastBlank(isBlank ? here : undefined)
    if (!isBlank || !last || last.sessionId === sessionId) return
    services.holdComposer(sessionId, moveSelection(last, here, services)).then(
      (hasMoved) => hasMoved && services.outcomes.tell({ text: t('did.moveSelection') }),
      (error: unknown) => services.outcomes.fail(error),
    )
  }, [services, sessionId, cwd, preset, isBlank, t])

  // The `key` clears the bar's report when the conversation's first message is sent, since it is out of date by then.
  return (
    <div className="sb-above-composer">
      <OutcomeBar key={String(isBlank)} />
    </div>
  )
}
