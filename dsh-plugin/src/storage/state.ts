// One component's folder: `state.json`, and a file for each conversation.
import { join } from 'node:path'
import { messageOf, type State } from '../contract.ts'
import { readWhole, replaceWhole } from './file.ts'

/** As the command line escapes it: all but ASCII letters, digits, `-` and `_`. */
const escaped = (id: string): string =>
  encodeURIComponent(id).replace(/[.!~*'()]/g, (char) => `%${char.charCodeAt(0).toString(16).toUpperCase()}`)

export class StateFolder {
  readonly sharedPath: string
  readonly recordsPath: string

  constructor(folder: string) {
    this.sharedPath = join(folder, 'state.json')
    this.recordsPath = join(folder, 'sessions')
  }

  recordPath(conversation: string): string {
    return join(this.recordsPath, `${escaped(conversation)}.json`)
  }

  readShared(): State.Document {
    try {
      const bytes = readWhole(this.sharedPath)
      // A copy: a small Buffer is a view of a pool that holds other data, all of which would go to the worker.
      return bytes ? { tag: 'present', val: new Uint8Array(bytes) } : { tag: 'absent' }
    } catch (error) {
      return { tag: 'unreadable', val: messageOf(error) }
    }
  }

  /** A record that cannot be read comes as empty text, which no component takes for a record of its own. */
  readRecord(conversation: string): string | undefined {
    try {
      return readWhole(this.recordPath(conversation))?.toString()
    } catch {
      return ''
    }
  }

  async writeShared(text: string, keepCopy: boolean): Promise<void> {
    const before = readWhole(this.sharedPath)
    if (before && keepCopy) await replaceWhole(`${this.sharedPath}.${Date.now()}.bak`, before)
    await replaceWhole(this.sharedPath, text)
  }

  writeRecord(conversation: string, text: string): Promise<void> {
    return replaceWhole(this.recordPath(conversation), text)
  }
}
