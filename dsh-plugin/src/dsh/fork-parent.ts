// Finds the conversation that a fork was made from, where DSH does not record it.
//
// A fork's log starts with a copy of its parent's. The last copied event has its own time and content, so the parent
// is the conversation that wrote that very event, at the same place in its log.
import { isDeepStrictEqual } from 'node:util'
import type { Session, SessionEvent, SessionHeader, SessionQuery } from './api.ts'

/** A fork's first event of its own. It has the time of the event before it, so all forks of one point write it alike. */
const END_OF_COPY = 'session/end-seed'

/** What the conversation logged after writing `event` at `position`. Undefined if it did not write that. */
async function eventsAfter(
  logs: SessionQuery,
  id: string,
  position: number,
  event: SessionEvent,
): Promise<SessionEvent[] | undefined> {
  try {
    using log = await logs.observeSession(id, { projectionMode: 'none' })
    const hasWritten = position >= log.inheritedEventCount && isDeepStrictEqual(log.events[position], event)
    return hasWritten ? log.events.slice(position + 1) : undefined
  } catch {
    // DSH has just copied the parent's log, so one that it cannot read is another conversation's.
    return undefined
  }
}

/** The id of the conversation among `candidates` that `fork` was made from. If several fit, the first counts. */
export async function findParent(
  logs: SessionQuery,
  fork: Session,
  candidates: AsyncIterable<SessionHeader>,
): Promise<string | undefined> {
  const position = fork.inheritedEventCount - 1
  using ownLog = await logs.observeSession(fork.id, { projectionMode: 'none' })
  const lastCopied = ownLog.events[position]
  if (!lastCopied) return undefined
  const isShared = lastCopied.type === END_OF_COPY
  let secondBest: string | undefined
  for await (const { id, cwd, createdAt, isSeeded } of candidates) {
    if (cwd !== fork.header.cwd || (createdAt > lastCopied.time && !isSeeded)) continue
    const later = await eventsAfter(logs, id, position, lastCopied)
    if (!later) continue
    // A fork copies every finished turn unless the user picks an earlier point.
    if (!isShared || !later.some(({ type }) => type === 'turn/end')) return id
    secondBest ??= id
  }
  return secondBest
}
