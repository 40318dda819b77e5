// Reads and replaces whole files.
import { randomUUID } from 'node:crypto'
import { lchownSync, mkdirSync, readFileSync, statSync } from 'node:fs'
import { open, readlink, realpath, rename, rm, stat } from 'node:fs/promises'
import { dirname, resolve } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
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
    const found = statSync(path, { throwIfNoEntry: false })
    if (!found) return { tag: 'absent' }
    if (!found.isFile()) throw new Error('it is not a regular file')
    if (found.size > SIZE_LIMIT) throw new Error('it is over the limit of 64 MiB')
    // A copy: a small Buffer is a view of a pool that holds other data, all of which would go to a worker.
    return { tag: 'present', val: new Uint8Array(readFileSync(path)) }
  } catch (error) {
    const isAbsent = ['ENOENT', 'ENOTDIR'].includes(codeOf(error))
    return isAbsent ? { tag: 'absent' } : { tag: 'unreadable', val: messageOf(error) }
  }
}

/** Undefined unless the file is there and can be read. */
export function textOf(content: State.Document): string | undefined {
  return content.tag === 'present' ? new TextDecoder().decode(content.val) : undefined
}

/** Text that differs once the file has been written or replaced. Undefined if it cannot be looked at. */
export function stampOf(path: string): string | undefined {
  try {
    const found = statSync(path, { throwIfNoEntry: false })
    return found && `${path} ${found.ino} ${found.size} ${found.mtimeMs} ${found.ctimeMs}`
  } catch {
    return undefined
  }
}

/** What one run under `sudo` creates must not lock the user out. */
export function giveToFoldersOwner(path: string): void {
  if (process.geteuid?.() !== 0) return
  const { uid, gid } = statSync(dirname(path))
  try {
    lchownSync(path, uid, gid)
  } catch {
    // Some file systems and containers let nobody change an owner.
  }
}

/** Creates the missing folders above `path`, for the user alone. */
export function createFolderOf(path: string): void {
  const folder = dirname(path)
  if (folder === path || statSync(folder, { throwIfNoEntry: false })) return
  createFolderOf(folder)
  mkdirSync(folder, { recursive: true, mode: 0o700 })
  giveToFoldersOwner(folder)
}

/** Unlike `realpath`, this also follows a link to a file that does not exist yet. */
async function endOfLinks(path: string, hops = 40): Promise<string> {
  const next = await readlink(path).catch(() => undefined)
  return next === undefined || hops === 0 ? path : endOfLinks(resolve(await realpath(dirname(path)), next), hops - 1)
}

async function renameWhenFree(from: string, to: string, retries = RETRIES): Promise<void> {
  try {
    await rename(from, to)
  } catch (error) {
    if (retries === 0 || !IN_USE.includes(codeOf(error))) throw error
    await sleep(RETRY_PAUSE_MS)
    await renameWhenFree(from, to, retries - 1)
  }
}

/** Until its folder is synced, a power cut can undo a rename. Windows cannot sync a folder. */
async function syncFolder(path: string): Promise<void> {
  if (IS_WINDOWS) return
  await using folder = await open(path)
  await folder.sync()
}

/** Replaces the file in one step, keeping its mode, its owner and, if `path` is a link, the link. */
export async function replaceWhole(path: string, content: string | Uint8Array): Promise<void> {
  createFolderOf(path)
  const target = await endOfLinks(path)
  const before = await stat(target).catch(() => undefined)
  if (before && (before.mode & 0o222) === 0) throw new Error(`cannot write \`${path}\`: it is read-only`)
  // Not named after the target, whose name may be as long as the system allows.
  const draft = resolve(dirname(target), `.${randomUUID()}.tmp`)
  const writeDraft = async (): Promise<void> => {
    await using file = await open(draft, 'wx', 0o600)
    await file.writeFile(content)
    // Only root may give a file away. Anyone else who may replace it becomes its owner.
    if (before) await file.chown(before.uid, before.gid).catch(() => undefined)
    else giveToFoldersOwner(draft)
    await file.chmod(before?.mode ?? 0o600)
    await file.sync()
  }
  try {
    await writeDraft()
    await renameWhenFree(draft, target)
    await syncFolder(dirname(target))
  } finally {
    await rm(draft, { force: true })
  }
}
