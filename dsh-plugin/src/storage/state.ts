// One component's folder: `state.json`, and a file for each conversation.
import { createHash } from 'node:crypto'
import { statSync } from 'node:fs'
import { readdir, rm } from 'node:fs/promises'
import { join } from 'node:path'
import { readContent, replaceWhole, textOf } from './file.ts'
import { KeptFile, ownFolder } from './kept.ts'

const LONGEST_STEM = 242

/** As the command names it: all but ASCII letters, digits, `-` and `_` is escaped, and what is then too long is hashed. */
export function recordName(id: string): string {
  const stem = encodeURIComponent(id).replace(
    /[.!~*'()]/g,
    (char) => `%${char.charCodeAt(0).toString(16).toUpperCase()}`,
  )
  return `${stem.length > LONGEST_STEM ? `~${createHash('sha256').update(id).digest('hex')}` : stem}.json`
}

function isJson(text: string): boolean {
  try {
    JSON.parse(text)
    return true
  } catch {
    return false
  }
}

export interface StoredRecord {
  text: string | undefined
  /** The file is damaged, and the text is its last good copy. */
  isCopy: boolean
}

export class StateFolder {
  readonly shared: KeptFile
  readonly recordsPath: string
  readonly #dshHome: string
  readonly #component: string
  /** The folder that holds this one. */
  readonly #parent: string

  constructor(dshHome: string, component: string, isInOwnFolder: boolean) {
    this.#parent = isInOwnFolder ? ownFolder(dshHome) : dshHome
    this.#dshHome = dshHome
    this.#component = component
    this.shared = this.#file('state.json')
    this.recordsPath = join(this.#parent, component, 'sessions')
  }

  #file(...parts: string[]): KeptFile {
    const name = join(this.#component, ...parts)
    return new KeptFile(this.#dshHome, join(this.#parent, name), name)
  }

  record(conversation: string): KeptFile {
    return this.#file('sessions', recordName(conversation))
  }

  /** The file names of all records. */
  async recordNames(): Promise<string[]> {
    return (await readdir(this.recordsPath).catch(() => [])).filter((name) => name.endsWith('.json'))
  }

  /** Removes a record that was last written before `time`, and its copy. The caller holds the lock. */
  async removeRecordIfOlder(name: string, time: number): Promise<void> {
    const record = this.#file('sessions', name)
    if ((statSync(record.path, { throwIfNoEntry: false })?.mtimeMs ?? time) >= time) return
    await rm(record.path)
    await record.setCopy(undefined)
  }

  /** A record that cannot be read comes as empty text, which no component takes for a record of its own. */
  readRecord(conversation: string): StoredRecord {
    const record = this.record(conversation)
    const content = readContent(record.path)
    const text = content.tag === 'unreadable' ? '' : textOf(content)
    const copy = text === undefined || isJson(text) ? undefined : record.readCopy()
    return copy !== undefined && isJson(copy) ? { text: copy, isCopy: true } : { text, isCopy: false }
  }

  async writeShared(text: string, keepCopy: boolean): Promise<void> {
    const before = readContent(this.shared.path)
    if (before.tag === 'unreadable') throw new Error(`cannot read \`${this.shared.path}\`: ${before.val}`)
    if (before.tag === 'present' && keepCopy) await replaceWhole(`${this.shared.path}.${Date.now()}.bak`, before.val)
    await this.shared.write(text)
  }
}
