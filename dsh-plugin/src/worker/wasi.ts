// The part of WASI that a component gets here: the wall clock, randomness, and reading below a root.
import { closeSync, constants, lstatSync, openSync, readlinkSync, readSync, type Stats, statSync } from 'node:fs'
import { isAbsolute, join, sep } from 'node:path'
import { crypto } from './crypto.ts'
import { spoilFootprint } from './footprint.ts'

/** The most bytes that one `read` returns. */
const CHUNK = 1 << 20
/** As in wasmtime. */
const MOST_RANDOM_BYTES = 64 << 20
/** The most links in one path, as on Linux. */
const MOST_LINKS = 40

const ERROR_CODES: Record<string, string> = {
  EACCES: 'access',
  EISDIR: 'is-directory',
  ELOOP: 'loop',
  ENAMETOOLONG: 'name-too-long',
  ENOENT: 'no-entry',
  ENOTDIR: 'not-directory',
  EPERM: 'not-permitted',
  ERR_INVALID_ARG_VALUE: 'invalid',
  ERR_OUT_OF_RANGE: 'invalid',
}

/** jco hands an error's `payload` to the component as its error code. */
const refusal = (code: string): Error => Object.assign(new Error(code), { payload: code })

/** Up to `length` bytes from `offset` of a file that was just seen to be regular. */
export function readBytes(
  path: string,
  length: number,
  offset = 0,
  bytes: Buffer = Buffer.allocUnsafe(length),
): Uint8Array {
  // Not blocking, in case it has become a pipe since.
  const file = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK)
  try {
    return bytes.subarray(0, readSync(file, bytes, 0, length, offset))
  } finally {
    closeSync(file)
  }
}

function orErrorCode<T>(attempt: () => T): T {
  try {
    return attempt()
  } catch (error) {
    throw refusal(ERROR_CODES[(error as NodeJS.ErrnoException).code ?? ''] ?? 'io')
  }
}

/** The names in a relative path. */
function namesIn(path: string): string[] {
  // On Windows `:` would name a drive or a file's hidden stream.
  if (isAbsolute(path) || (process.platform === 'win32' && path.includes(':'))) throw refusal('not-permitted')
  return path.replaceAll(sep, '/').split('/')
}

/**
 * The real path of `path` in the folder `base`. It goes one name at a time and refuses any step out of `base` before
 * taking it, so that no answer depends on what lies outside.
 */
function resolveBelow(base: string, path: string, followsLastLink: boolean): string {
  if (path === '') throw refusal('no-entry')
  const ahead = namesIn(path)
  const walked: string[] = []
  let links = 0
  for (let name = ahead.shift(); name !== undefined; name = ahead.shift()) {
    if (name === '..' && walked.pop() === undefined) throw refusal('not-permitted')
    if (['..', '.', ''].includes(name)) continue
    const next = join(base, ...walked, name)
    const stats = orErrorCode(() => lstatSync(next))
    const isLast = ahead.length === 0
    if (stats.isSymbolicLink()) {
      if ((isLast && !followsLastLink) || ++links > MOST_LINKS) throw refusal('loop')
      ahead.unshift(...namesIn(orErrorCode(() => readlinkSync(next))))
    } else if (isLast || stats.isDirectory()) walked.push(name)
    else throw refusal('not-directory')
  }
  return join(base, ...walked)
}

/** The WIT allows no fewer bytes than were asked for, so too large a request is a trap. */
function getRandomBytes(length: bigint): Uint8Array {
  if (length > MOST_RANDOM_BYTES) throw new Error('it asked for over 64 MiB of random bytes')
  return crypto().randomBytes(Number(length))
}

type Flags = Record<string, boolean | undefined>

/** A real path. It holds no open file, so there is nothing to leak. */
export class Descriptor {
  readonly real: string
  /** If `open-root` made it, the root's path as it was granted. */
  readonly root: string | undefined

  constructor(real: string, root?: string) {
    this.real = real
    this.root = root
  }

  #stats(): Stats {
    spoilFootprint()
    const stats = orErrorCode(() => statSync(this.real))
    if (!stats.isFile() && !stats.isDirectory()) throw refusal('not-permitted')
    return stats
  }

  openAt(pathFlags: Flags, path: string, how: Flags, access: Flags): Descriptor {
    if (how.create || how.truncate || access.write || access.mutateDirectory) throw refusal('read-only')
    if (!this.#stats().isDirectory()) throw refusal('not-directory')
    const opened = new Descriptor(resolveBelow(this.real, path, pathFlags.symlinkFollow === true))
    if (!opened.#stats().isDirectory() && how.directory) throw refusal('not-directory')
    return opened
  }

  stat(): object {
    const stats = this.#stats()
    return {
      type: stats.isFile() ? 'regular-file' : 'directory',
      linkCount: BigInt(stats.nlink),
      size: BigInt(stats.size),
    }
  }

  read(length: bigint, offset: bigint): [Uint8Array, boolean] {
    const { size } = this.#stats()
    const bytes = orErrorCode(() => readBytes(this.real, Math.min(Number(length), CHUNK), Number(offset)))
    return [bytes, Number(offset) + bytes.length >= size]
  }
}

const WRITES = [
  'createDirectoryAt',
  'linkAt',
  'removeDirectoryAt',
  'renameAt',
  'setSize',
  'setTimes',
  'setTimesAt',
  'symlinkAt',
  'unlinkFileAt',
  'write',
]
for (const method of WRITES) {
  Reflect.set(Descriptor.prototype, method, (): never => {
    throw refusal('read-only')
  })
}

export const wasiImports: Record<string, object> = {
  'wasi:filesystem/types': { Descriptor },
  'wasi:clocks/wall-clock': {
    now: (now = Date.now()) => ({ seconds: BigInt(Math.floor(now / 1000)), nanoseconds: (now % 1000) * 1e6 }),
    resolution: () => ({ seconds: 0n, nanoseconds: 1e6 }),
  },
  'wasi:random/random': {
    getRandomBytes,
    getRandomU64: () => crypto().randomBytes(8).readBigUInt64LE(),
  },
}
