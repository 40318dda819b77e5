import type { Group, Selection, Status } from '../api.generated.ts'
import type { Report } from '../changes/outcomes.ts'
import type { SlotProps } from '../dsh.ts'
import type { GroupChanges, Place } from '../host/endpoints.ts'
import { useRead } from '../host/reads.ts'
import { type Services, useServices } from '../services.ts'
import { type Translate, useText } from '../text.ts'

type Call = { [Method in keyof GroupChanges]: [Method, GroupChanges[Method]] }[keyof GroupChanges]

/**
 * Makes a change, and resolves to whether it was saved. `said` is the text to show afterwards; without it, the
 * component's own message is shown. `opposite` is the call that undoes a change which the component's history leaves
 * out.
 */
export type Change = <Method extends keyof GroupChanges>(
  method: Method,
  args: GroupChanges[Method],
  said?: string,
  opposite?: Call,
) => Promise<boolean>

export interface Groups {
  status: Status | undefined
  error: Error | null
  change: Change
}

/** For the parts that edit one group. */
export interface EditorProps {
  group: Group
  status: Status
  place: Place
  change: Change
}

/**
 * The conversation in view. The host knows its directory and preset only while its agent is live, so the page sends
 * them too.
 */
export function useConversation({ useSessions, sessionId: own }: SlotProps): Place {
  const sessionId = useSessions(({ byId }) => own ?? Object.values(byId).find((row) => row.retainedBy.mainView)?.id)
  const cwd = useSessions(({ byId }) => {
    const row = byId[sessionId ?? '']
    return row?.projectionValues?.workingDirectory ?? row?.cwd
  })
  const preset = useSessions(({ byId }) => byId[sessionId ?? '']?.projectionValues?.agentPreset ?? undefined)
  return { sessionId, cwd, preset }
}

/** A message that is sent before the change is stored would get the old catalog, so the composer waits for it. */
export function sendChange({ remote, holdComposer }: Services, place: Place, ...[method, args]: Call): Promise<Status> {
  return holdComposer(
    place.sessionId,
    remote.change(`skillGroups/${method}` as 'skillGroups/reset', { ...place, ...args, brief: true }),
  )
}

export function useGroups(place: Place): Groups {
  const t = useText()
  const services = useServices()
  const args = { ...place, brief: true } as const
  const { data, error } = useRead('skillGroups/state', args)
  const send = async (...call: Call): Promise<Status> => {
    const status = await sendChange(services, place, ...call)
    // The answer is the new status, which stays on the screen even if the next read fails.
    services.remote.queries.setQueryData(['skillGroups/state', args], status)
    return status
  }
  const change: Change = (method, own, said, opposite) =>
    services.outcomes.run(async (): Promise<Report> => {
      const { message, undo } = await send(...([method, own] as Call))
      const undoing =
        opposite ?? (undo !== null && undo === message ? (['undo', { only: undo }] satisfies Call) : undefined)
      return {
        text: said,
        notes: said === undefined && message !== null ? [message] : [],
        undo: undoing && (() => send(...undoing).then(() => ({ text: t('undone') }))),
      }
    })
  return { status: data, error, change }
}

/** The label for a group that is on for one turn or by a rule. Undefined for any other group. */
export function howItIsOn(t: Translate, { forTurn, byRule }: Selection, id: string): string | undefined {
  if (forTurn.includes(id)) return t('forTurn')
  return byRule.includes(id) ? t('byRule') : undefined
}
