import type { Status } from '../api.generated.ts'
import type { SlotProps } from '../dsh.ts'
import { type GroupChanges, type Place, useAttempt, useQuery, useRemote } from '../remote.ts'

/** Gives undefined if the change was refused. */
export type Change = <Method extends keyof GroupChanges>(
  method: Method,
  args: GroupChanges[Method],
) => Promise<Status | undefined>

export interface Groups {
  /** Never another conversation's. */
  status: Status | undefined
  error: string | undefined
  failure: string | undefined
  change: Change
}

/** The conversation in view. The host knows where it is only while its agent is live, so the page says so too. */
export function useConversation({ useSessions, sessionId: own }: SlotProps): Place {
  const sessionId = useSessions(({ byId }) => own ?? Object.values(byId).find((row) => row.retainedBy.mainView)?.id)
  const cwd = useSessions(({ byId }) => {
    const row = byId[sessionId ?? '']
    return row?.projectionValues?.workingDirectory ?? row?.cwd
  })
  const preset = useSessions(({ byId }) => byId[sessionId ?? '']?.projectionValues?.agentPreset ?? undefined)
  return { sessionId, cwd, preset }
}

export function useGroups(place: Place, brief = true): Groups {
  const remote = useRemote()
  const [failure, attempt] = useAttempt()
  const { data, error, isOutdated } = useQuery('skillGroups/state', { ...place, brief })
  const change: Change = (method, args) =>
    attempt(() => remote.change(`skillGroups/${method}` as 'skillGroups/undo', { ...place, ...args, brief: true }))
  return { status: isOutdated ? undefined : data, error, failure, change }
}

export function activeNames({ state, selection }: Status): string[] {
  return state.groups.filter(({ id }) => selection.activeIds.includes(id)).map(({ name }) => name)
}
