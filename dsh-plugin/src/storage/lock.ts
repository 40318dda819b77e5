// The lock that a writer holds while it reads, checks and replaces stored files.
//
// It is the operating system's own lock on `skillbox/write.lock`, so it ends with its process, however that ends, and
// no process id is involved. Node offers such a lock only through SQLite, as a transaction on an empty database.
import { accessSync, constants, existsSync, statSync, truncateSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { createFolderOf, giveToFoldersOwner } from './file.ts'
import { ownFolder } from './kept.ts'

const PATIENCE_MS = 10_000
const RETRY_MS = 5
const SQLITE_BUSY = 5

/** On Unix, closing the file ends this process's lock on it. So it is opened here only to repair it. */
function prepare(path: string): void {
  if (!existsSync(path)) {
    createFolderOf(path)
    writeFileSync(path, '', { flag: 'a', mode: 0o600 })
    giveToFoldersOwner(path)
  }
  // SQLite would open a file that it may not write to, and then take no lock.
  accessSync(path, constants.W_OK)
  if (statSync(path).size > 0) truncateSync(path)
}

function tryTake(path: string): Disposable | undefined {
  const database = new (process.getBuiltinModule('node:sqlite').DatabaseSync)(path)
  try {
    database.exec('PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE')
  } catch (error) {
    database.close()
    if ((error as { errcode?: number }).errcode === SQLITE_BUSY) return undefined
    throw error
  }
  return { [Symbol.dispose]: database.close.bind(database) }
}

/** Waits for another writer to finish. */
export async function lock(dshHome: string): Promise<Disposable> {
  const path = join(ownFolder(dshHome), 'write.lock')
  prepare(path)
  for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await sleep(RETRY_MS)) {
    const held = tryTake(path)
    if (held) return held
  }
  throw new Error(
    `cannot lock \`${path}\`: another skillbox or DSH has held it for ten seconds; resume or end that one`,
  )
}
