// Reads what a component may read through any link: a skill file, and the `agents/openai.yaml` beside it.
import { isUtf8 } from 'node:buffer'
import { lstatSync, realpathSync, statSync } from 'node:fs'
import { dirname } from 'node:path'
import type { Files } from '../contract.ts'
import { attempt, below, notGranted } from './faults.ts'
import { note } from './footprint.ts'
import { isWithin, normalized } from './grants.ts'
import { type Descriptor, readBytes } from './wasi.ts'

const SKILL_FILE = /^[^/]*\.md$|\/[Ss][Kk][Ii][Ll][Ll]\.[Mm][Dd]$/
/** The encoding of a longer file is not checked. */
const CHECK_LIMIT = 8 << 20
const OPENAI_FILE = 'agents/openai.yaml'
const OPENAI_LIMIT = 64 << 10

/** Most files are read into this, since only their start is kept. */
const scratch = Buffer.allocUnsafeSlow(256 << 10)

function skillFile(root: Descriptor, path: string): string {
  if (!SKILL_FILE.test(path)) throw notGranted()
  return note(below(root, path))
}

function sizeOf(file: string): number {
  const stats = statSync(file)
  if (!stats.isFile()) throw new Error('it is not a regular file')
  return stats.size
}

function headOf(file: string, limit: number, size = sizeOf(file)): Files.Head {
  return { bytes: readBytes(file, Math.min(size, limit)), size: BigInt(size) }
}

export const readHead = (root: Descriptor, path: string, limit: number): Files.Head =>
  headOf(skillFile(root, path), limit)

export function readCheckedHead(root: Descriptor, path: string, limit: number): Files.CheckedHead {
  const file = skillFile(root, path)
  const size = sizeOf(file)
  if (size > CHECK_LIMIT) return { head: headOf(file, limit, size), isUtf8: false }
  const whole = readBytes(file, size, 0, size <= scratch.length ? scratch : undefined)
  return { head: { bytes: Buffer.from(whole.subarray(0, limit)), size: BigInt(size) }, isUtf8: isUtf8(whole) }
}

export function realFile(root: Descriptor, path: string): string | undefined {
  const found = attempt(() => {
    const real = realpathSync.native(skillFile(root, path))
    return statSync(real).isFile() ? real : undefined
  })
  return found.tag === 'ok' ? found.val : undefined
}

function isThere(path: string): boolean {
  const found = attempt(() => lstatSync(path, { throwIfNoEntry: false }))
  return found.tag === 'ok' ? found.val !== undefined : found.val.tag !== 'missing'
}

function readOpenaiFile(path: string, within: string | undefined): Files.Head {
  const real = normalized(realpathSync.native(path))
  if (within !== undefined && !isWithin(real, within)) throw notGranted()
  return headOf(real, OPENAI_LIMIT)
}

export function readOpenaiFiles(
  root: Descriptor,
  path: string,
  within: string | undefined,
): Files.Result<Files.Head, Files.Fault>[] {
  const skillFiles = attempt(() => {
    const file = skillFile(root, path)
    const target = lstatSync(file, { throwIfNoEntry: false })?.isSymbolicLink() ? realFile(root, path) : undefined
    return target === undefined ? [file] : [file, target]
  })
  if (skillFiles.tag === 'err') return [skillFiles]
  const beside = skillFiles.val.map((file) => note(`${dirname(file)}/${OPENAI_FILE}`))
  return beside.filter(isThere).map((file) => attempt(() => readOpenaiFile(file, within)))
}
