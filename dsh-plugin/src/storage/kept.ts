// A stored file and its last good copy, on which the hosts run while the file is damaged.
import { rm } from 'node:fs/promises'
import { join } from 'node:path'
import { readContent, replaceWhole, textOf } from './file.ts'

/** The folder with the settings, the lock and the last good copies. */
export const ownFolder = (dshHome: string): string => join(dshHome, 'skillbox')

export class KeptFile {
  readonly path: string
  readonly copyPath: string

  /** `name` is the copy's path below `skillbox/last-good`. */
  constructor(dshHome: string, path: string, name: string) {
    this.path = path
    this.copyPath = join(ownFolder(dshHome), 'last-good', name)
  }

  readCopy(): string | undefined {
    return textOf(readContent(this.copyPath))
  }

  /** The caller holds the lock. */
  async write(text: string): Promise<void> {
    await replaceWhole(this.path, text)
    await this.setCopy(text)
  }

  /** The caller holds the lock. A copy that cannot be brought up to date is removed: it lacks the latest choices. */
  async setCopy(text: string | undefined): Promise<void> {
    const remove = (): Promise<void> => rm(this.copyPath, { force: true }).catch(() => undefined)
    await (text === undefined ? remove() : replaceWhole(this.copyPath, text).catch(remove))
  }
}
