// Finds the conversation that a fork was made from, where DSH does not record it.
//
// A fork's log starts with a copy of its parent's. The last copied event has its own time and content, so the parent
// is the conversation that wrote that very event, at the same place in its log.
import { isDeepStrictEqual } from 'node:util'
import type { Session, SessionEvent, SessionHeader, SessionQuery } from './api.ts'

async function eventAt(logs: SessionQuery, id: string, position: number): Promise<SessionEvent | undefined> {
  using log = await logs.observeSession(id, { projectionMode: 'none' })
  return log.events[position]
}

async function hasWritten(logs: SessionQuery, id: string, position: number, event: SessionEvent): Promise<boolean> {
  try {
    using log = await logs.observeSession(id, { projectionMode: 'none' })
    return position >= log.inheritedEventCount && isDeepStrictEqual(log.events[position], event)
  } catch {
    // DSH has just copied the parent's log, so one that it cannot read is another conversation's.
    return false
  }
}

/** The id of the first of `candidates` that `fork` can have been made from. */
export async function findParent(
  logs: SessionQuery,
  fork: Session,
  candidates: SessionHeader[],
): Promise<string | undefined> {
  const position = fork.inheritedEventCount - 1
  const lastCopied = await eventAt(logs, fork.id, position)
  if (!lastCopied) return undefined
  for (const { id, cwd, createdAt, isSeeded } of candidates) {
    // A fork's own first event has the time of the last one that it copied, which is before the fork was made.
    const isPossible = cwd === fork.header.cwd && (isSeeded || createdAt <= lastCopied.time)
    if (isPossible && (await hasWritten(logs, id, position, lastCopied))) return id
  }
  return undefined
}
