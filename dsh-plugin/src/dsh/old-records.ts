// Removes the records of conversations whose logs are gone.
import { readdir } from 'node:fs/promises'
import { join } from 'node:path'
import { lock } from '../storage/lock.ts'
import { recordName, type StateFolder } from '../storage/state.ts'
import type { SessionQuery } from './api.ts'

/** A conversation can have a record before it has a log. */
const GRACE_MS = 24 * 60 * 60 * 1000
/** So that the lock is never held for long. */
const REMOVALS_PER_LOCK = 100

/** The folders in `sessions/PROJECT/`, which are named after their conversations. */
async function logFolders(dshHome: string): Promise<string[]> {
  const root = join(dshHome, 'sessions')
  const projects = (await readdir(root, { withFileTypes: true })).filter((entry) => !entry.isFile())
  return (await Promise.all(projects.map(({ name }) => readdir(join(root, name))))).flat()
}

/**
 * A record goes only if neither the disk nor DSH knows its log: DSH does not list a log that it cannot read, and a
 * folder's name may be escaped. If either cannot be asked, all records stay.
 */
export async function removeOldRecords(dshHome: string, folders: StateFolder[], logs: SessionQuery): Promise<void> {
  const onDisk = await logFolders(dshHome).catch(() => undefined)
  if (!onDisk) return
  const inUse = new Set(onDisk.map(recordName))
  let hasAskedDsh = false
  for (const folder of folders) {
    const unknown = (await folder.recordNames()).filter((name) => !inUse.has(name))
    // Asking DSH reads the start of every log.
    if (unknown.length > 0 && !hasAskedDsh) {
      for (const { header } of await logs.listSessions()) inUse.add(recordName(header.id))
      hasAskedDsh = true
    }
    const gone = unknown.filter((name) => !inUse.has(name))
    while (gone.length > 0) {
      using _lock = await lock(dshHome)
      for (const name of gone.splice(0, REMOVALS_PER_LOCK))
        await folder.removeRecordIfOlder(name, Date.now() - GRACE_MS)
    }
  }
}
