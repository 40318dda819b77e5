// `settings.yaml`, as it was last read.
//
// DSH's settings service works out a section before it takes the lock, so a write through it can erase one that the
// command line has just made. This reads and writes the file under the lock, and the service follows the file.
import { isUtf8 } from 'node:buffer'
import { isDeepStrictEqual } from 'node:util'
import { type Document, isMap, isNode, isScalar, isSeq, parseDocument } from 'yaml'
import { messageOf } from '../contract.ts'
import { isObject, type JsonObject, patched } from '../json.ts'
import { readWhole, replaceWhole } from './file.ts'

function parse(text: string): [Document, JsonObject] {
  const document: Document = parseDocument(text)
  // The error's own message would quote the file, which may hold secrets.
  const [error] = document.errors
  if (error) throw new Error(`${error.code} at line ${error.linePos?.[0].line ?? 1}`)
  const sections: unknown = document.toJS() ?? {}
  const { contents } = document
  if (isScalar(contents) && contents.value === null) {
    const commentBefore = [contents.commentBefore, contents.comment].filter(Boolean).join('\n')
    document.contents = Object.assign(document.createNode({}), { commentBefore })
  }
  if (!isObject(sections)) throw new Error('it must be a map of sections, starting at line 1')
  return [document, sections]
}

/** Changes only what differs, and keeps the nodes of the list items that stay, with their comments. */
function edit(document: Document, path: string[], before: unknown, after: unknown): void {
  if (isDeepStrictEqual(before, after)) return
  const node = document.getIn(path, true)
  if (isMap(node) && isObject(before) && isObject(after)) {
    node.items = node.items.filter((pair) => String(pair.key) in after)
    for (const [key, value] of Object.entries(after)) edit(document, [...path, key], before[key], value)
  } else if (isSeq(node) && Array.isArray(after)) {
    const kept = new Map(node.items.filter(isNode).map((item) => [JSON.stringify(item), item]))
    node.items = after.map((item) => kept.get(JSON.stringify(item)) ?? document.createNode(item))
  } else {
    document.setIn(path, document.createNode(after))
  }
}

export class SettingsFile {
  readonly #locate: () => string
  /** Of the last version that could be parsed. */
  #bytes: Buffer = Buffer.alloc(0)
  #document = parse('')[0]
  #sections: JsonObject = {}
  /** The last version that could not be, which is not parsed again at every step. */
  #broken: { bytes: Buffer; error: unknown } | undefined

  constructor(locate: () => string) {
    this.#locate = locate
  }

  get path(): string {
    return this.#locate()
  }

  #unusable(cause: unknown): Error {
    return new Error(`\`${this.path}\` cannot be used: ${messageOf(cause)}`)
  }

  /** Returns whether the file has changed. If it cannot be used, this throws and the last good version stays. */
  reload(): boolean {
    try {
      const bytes = readWhole(this.path) ?? Buffer.alloc(0)
      if (bytes.equals(this.#bytes)) return false
      if (this.#broken?.bytes.equals(bytes)) throw this.#broken.error
      try {
        ;[this.#document, this.#sections] = parse(bytes.toString())
      } catch (error) {
        this.#broken = { bytes, error }
        throw error
      }
      this.#bytes = bytes
      return true
    } catch (error) {
      throw this.#unusable(error)
    }
  }

  /** The sections whose names differ from `name` only by case, a separator or a plural. */
  nearMisses(name: string): string[] {
    const bare = (own: string): string => own.toLowerCase().replace(/[-_ s]/g, '')
    return Object.keys(this.#sections).filter((other) => other !== name && bare(other) === bare(name))
  }

  section(name: string): unknown {
    return this.#sections[name] ?? undefined
  }

  /** Replaces keys of a section, and removes those that are null. The caller holds the lock and has reloaded. */
  async write(name: string, patch: JsonObject): Promise<void> {
    if (!isUtf8(this.#bytes)) throw this.#unusable('it is not UTF-8, so a change would damage it; save it as UTF-8')
    const [document, before] = [this.#document.clone(), this.#sections]
    if (!isObject(before[name] ?? {})) throw this.#unusable(`\`${name}\` is not a map of keys; mend that first`)
    const after = { ...before, [name]: patched(before[name], patch) }
    edit(document, [name], before[name], after[name])
    const text = this.path.endsWith('.json')
      ? `${JSON.stringify(after, null, 2)}\n`
      : document.toString({ lineWidth: 0 })
    // An anchor in the section, for one, would carry the change elsewhere.
    if (!isDeepStrictEqual(document.toJS(), after)) {
      throw this.#unusable(`a change to \`${name}\` would alter something else in it; make the change by hand`)
    }
    await replaceWhole(this.path, this.#bytes.includes('\r\n') ? text.replace(/\r?\n/g, '\r\n') : text)
  }
}
