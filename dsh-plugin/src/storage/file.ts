// Reads and replaces whole files.
//
// Only the waits for the disk are asynchronous. The other calls take microseconds, and each `await` would put the rest
// of a write behind whatever DSH is doing.
import * as fs from 'node:fs'
import { dirname, resolve } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { promisify } from 'node:util'
import { messageOf, type State } from '../contract.ts'

const SIZE_LIMIT = 64 << 20
const IS_WINDOWS = process.platform === 'win32'
/** On Windows a file cannot be replaced while a virus scanner or an editor has it open, which is never for long. */
const RETRIES = IS_WINDOWS ? 40 : 0
const RETRY_PAUSE_MS = 50
const IN_USE = ['EACCES', 'EBUSY', 'EPERM']

const codeOf = (error: unknown): string => (error as NodeJS.ErrnoException).code ?? ''

export function readContent(path: string): State.Document {
  try {
    const found = fs.statSync(path, { throwIfNoEntry: false })
    if (!found) return { tag: 'absent' }
    if (!found.isFile()) throw new Error('it is not a regular file')
    if (found.size > SIZE_LIMIT) throw new Error('it is over the limit of 64 MiB')
    // A copy: a small Buffer is a view of a pool that holds other data, all of which would go to a worker.
    return { tag: 'present', val: new Uint8Array(fs.readFileSync(path)) }
  } catch (error) {
    const isAbsent = ['ENOENT', 'ENOTDIR'].includes(codeOf(error))
    return isAbsent ? { tag: 'absent' } : { tag: 'unreadable', val: messageOf(error) }
  }
}

/** Undefined unless the file is there and can be read. */
export function textOf(content: State.Document): string | undefined {
  return content.tag === 'present' ? new TextDecoder().decode(content.val) : undefined
}

function tryToGive(path: string, { uid, gid }: fs.Stats): void {
  try {
    fs.lchownSync(path, uid, gid)
  } catch {
    // Only root may give a file away, and some file systems and containers let nobody do so.
  }
}

/** What one run under `sudo` creates must not lock the user out. */
export function giveToFoldersOwner(path: string): void {
  if (process.geteuid?.() === 0) tryToGive(path, fs.statSync(dirname(path)))
}

/** Creates the missing folders above `path`, for the user alone. */
export function createFolderOf(path: string): void {
  const folder = dirname(path)
  if (folder === path || fs.statSync(folder, { throwIfNoEntry: false })) return
  createFolderOf(folder)
  fs.mkdirSync(folder, { recursive: true, mode: 0o700 })
  giveToFoldersOwner(folder)
}

/** Unlike `realpath`, this also follows a link to a file that does not exist yet. */
function endOfLinks(path: string, hops = 40): string {
  if (hops === 0 || !fs.lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) return path
  return endOfLinks(resolve(fs.realpathSync.native(dirname(path)), fs.readlinkSync(path)), hops - 1)
}

async function renameWhenFree(from: string, to: string, retries = RETRIES): Promise<void> {
  try {
    fs.renameSync(from, to)
  } catch (error) {
    if (retries === 0 || !IN_USE.includes(codeOf(error))) throw error
    await sleep(RETRY_PAUSE_MS)
    await renameWhenFree(from, to, retries - 1)
  }
}

/** Runs `change` on an open file or folder, waits until the disk has it, and closes it. */
async function syncAndClose(descriptor: number, change?: (descriptor: number) => void): Promise<void> {
  try {
    change?.(descriptor)
    await promisify(fs.fsync)(descriptor)
  } finally {
    fs.closeSync(descriptor)
  }
}

/** Replaces the file in one step, keeping its mode, its owner and, if `path` is a link, the link. */
export async function replaceWhole(path: string, content: string | Uint8Array): Promise<void> {
  createFolderOf(path)
  const target = endOfLinks(path)
  const before = fs.statSync(target, { throwIfNoEntry: false })
  if (before && (before.mode & 0o222) === 0) throw new Error(`cannot write \`${path}\`: it is read-only`)
  // Not named after the target, whose name may be as long as the system allows.
  const draft = resolve(dirname(target), `.${crypto.randomUUID()}.tmp`)
  try {
    await syncAndClose(fs.openSync(draft, 'wx', 0o600), (file) => {
      fs.writeFileSync(file, content)
      if (before) tryToGive(draft, before)
      else giveToFoldersOwner(draft)
      fs.fchmodSync(file, before?.mode ?? 0o600)
    })
    await renameWhenFree(draft, target)
  } catch (error) {
    fs.rmSync(draft, { force: true })
    throw error
  }
  // Until its folder is synced, a power cut can undo a rename. Windows cannot sync a folder.
  if (!IS_WINDOWS) await syncAndClose(fs.openSync(dirname(target), 'r'))
}
