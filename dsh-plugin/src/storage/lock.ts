// DSH's kind of writer lock: `<file>.lock`, created exclusively and holding the process id.
import { closeSync, mkdirSync, openSync, readFileSync, rmSync, statSync, writeSync } from 'node:fs'
import { dirname } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'

const PATIENCE_MS = 10_000
const RETRY_MS = 5
/** A lock is abandoned after this long if it has no id, or our own: in a container each start gets the same one. */
const LONGEST_WRITE_MS = 5000

const codeOf = (error: unknown): string | undefined => (error as NodeJS.ErrnoException).code

function tryCreate(path: string): Disposable | undefined {
  let file: number
  try {
    file = openSync(path, 'wx', 0o600)
  } catch (error) {
    if (codeOf(error) === 'EEXIST') return undefined
    throw error
  }
  const release = (): void => {
    rmSync(path, { force: true })
  }
  try {
    writeSync(file, `${process.pid}\n`)
  } catch (error) {
    release()
    throw error
  } finally {
    closeSync(file)
  }
  return { [Symbol.dispose]: release }
}

function isDead(pid: number): boolean {
  try {
    return !process.kill(pid, 0)
  } catch (error) {
    return codeOf(error) === 'ESRCH'
  }
}

function isAbandoned(path: string): boolean {
  try {
    const text = readFileSync(path, 'utf8')
    // The owner may have released its lock and ended since the first read, and the lock be another's by now.
    if (Number(text) > 0 && Number(text) !== process.pid)
      return isDead(Number(text)) && readFileSync(path, 'utf8') === text
    return Date.now() - statSync(path).mtimeMs > LONGEST_WRITE_MS
  } catch {
    return false
  }
}

/** Under a second lock, so that of two who found it abandoned, one does not remove the other's new lock. */
function reclaim(path: string): void {
  const guard = `${path}.reclaim`
  using held = tryCreate(guard)
  const stale = held ? path : guard
  if (isAbandoned(stale)) rmSync(stale, { force: true })
}

/** Waits for a live owner, and takes over from a dead one. */
export async function lock(file: string): Promise<Disposable> {
  const path = `${file}.lock`
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 })
  for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await sleep(RETRY_MS)) {
    const held = tryCreate(path)
    if (held) return held
    if (isAbandoned(path)) reclaim(path)
  }
  throw new Error(`cannot lock \`${file}\`: another process holds \`${path}\`; if that is no writer, delete the file`)
}
