// Reads and replaces whole files.
import { randomUUID } from 'node:crypto'
import { readFileSync, statSync } from 'node:fs'
import { open, readlink, realpath, rename, rm, stat } from 'node:fs/promises'
import { dirname, resolve } from 'node:path'

const SIZE_LIMIT = 64 << 20

/** Undefined if there is no such file. */
export function readWhole(path: string): Buffer | undefined {
  const found = statSync(path, { throwIfNoEntry: false })
  if (found && !found.isFile()) throw new Error('it is not a regular file')
  if (found && found.size > SIZE_LIMIT) throw new Error('it is over the limit of 64 MiB')
  return found && readFileSync(path)
}

/** Unlike `realpath`, this also follows a link to a file that does not exist yet. */
async function endOfLinks(path: string, hops = 40): Promise<string> {
  const next = await readlink(path).catch(() => undefined)
  return next === undefined || hops === 0 ? path : endOfLinks(resolve(await realpath(dirname(path)), next), hops - 1)
}

/** Replaces the file in one step, keeping its mode and, if `path` is a link, the link. */
export async function replaceWhole(path: string, content: string | Buffer): Promise<void> {
  const target = await endOfLinks(path)
  const mode = (await stat(target).catch(() => undefined))?.mode ?? 0o600
  if ((mode & 0o222) === 0) throw new Error(`cannot write \`${path}\`: it is read-only`)
  const draft = `${target}.${randomUUID().slice(0, 8)}.tmp`
  try {
    await using file = await open(draft, 'wx', 0o600)
    await file.writeFile(content)
    await file.chmod(mode)
    await file.sync()
    await rename(draft, target)
  } finally {
    await rm(draft, { force: true })
  }
}
