// The part of WASI that a component gets here: the wall clock, randomness, and reading below a root.
import { randomBytes } from 'node:crypto'
import { closeSync, constants, openSync, readSync, realpathSync, type Stats, statSync } from 'node:fs'
import { isAbsolute, join } from 'node:path'
import { isWithin } from './grants.ts'

/** The most bytes that one call returns. */
const CHUNK = 1 << 20

/** jco hands an error's `payload` to the component as its error code. */
const refusal = (code: string): Error => Object.assign(new Error(code), { payload: code })

/** Up to `length` bytes from `offset` of a file that was just seen to be regular. */
export function readBytes(path: string, length: number, offset = 0): Uint8Array {
  // Not blocking, in case it has become a pipe since.
  const file = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK)
  try {
    const bytes = Buffer.allocUnsafe(length)
    return bytes.subarray(0, readSync(file, bytes, 0, length, offset))
  } finally {
    closeSync(file)
  }
}

function orErrorCode<T>(attempt: () => T): T {
  try {
    return attempt()
  } catch (error) {
    throw refusal((error as NodeJS.ErrnoException).code === 'ENOENT' ? 'no-entry' : 'access')
  }
}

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
    const stats = orErrorCode(() => statSync(this.real))
    if (!stats.isFile() && !stats.isDirectory()) throw refusal('not-permitted')
    return stats
  }

  openAt(_pathFlags: unknown, path: string, how: Record<string, boolean>, access: Record<string, boolean>): Descriptor {
    if (how.create || how.truncate || access.write || access.mutateDirectory) throw refusal('read-only')
    const opened = new Descriptor(orErrorCode(() => realpathSync.native(join(this.real, path))))
    if (isAbsolute(path) || !isWithin(opened.real, this.real)) throw refusal('not-permitted')
    opened.#stats()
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
    getRandomBytes: (length: bigint) => randomBytes(Math.min(Number(length), CHUNK)),
    getRandomU64: () => randomBytes(8).readBigUInt64LE(),
  },
}
