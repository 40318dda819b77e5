// Tells, above the composer, what the chip and `/skillset` have done.
import { type ReactNode, useEffect } from 'react'
import { OutcomeBar } from '../changes/OutcomeBar.tsx'
import type { SlotProps } from '../dsh.ts'
import type { Place } from '../host/endpoints.ts'
import { type Services, useServices } from '../services.ts'
import { useText } from '../text.ts'
import { sendChange, useConversation } from './use-groups.ts'

/** Moves a selection from one conversation to another. Gives whether there was one. */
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

  // DSH draws a command's output only in a conversation that has a message.
  useEffect(() => {
    if (!isBlank) return
    return services.onSkillset((id, { kind, text = '' }) => {
      if (id === sessionId) services.outcomes.tell({ notes: text.split('\n'), isError: kind === 'error' })
    })
  }, [services, sessionId, isBlank])

  // Each workspace has an empty conversation of its own. DSH takes the draft along to the next, and so do the groups.
  useEffect(() => {
    const here = { sessionId, cwd, preset }
    const last = services.swapLastBlank(isBlank ? here : undefined)
    if (!isBlank || !last || last.sessionId === sessionId) return
    services.holdComposer(sessionId, moveSelection(last, here, services)).then(
      (hasMoved) => hasMoved && services.outcomes.tell({ text: t('did.moveSelection') }),
      (error: unknown) => services.outcomes.fail(error),
    )
  }, [services, sessionId, cwd, preset, isBlank, t])

  // What was said about an empty conversation is old news once its first message is sent.
  return (
    <div className="sb-above-composer">
      <OutcomeBar key={String(isBlank)} />
    </div>
  )
}
