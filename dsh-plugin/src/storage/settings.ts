// The settings files, as they were last read. The crate `skillbox-settings` knows what is in them.
import { join } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { messageOf, type Problem } from '../contract.ts'
import { toContractPath } from '../paths.ts'
import { readContent } from './file.ts'
import { KeptFile, ownFolder } from './kept.ts'
import { newSettingsText, type Text } from './settings-text.ts'

const NAME = 'settings.yaml'

const foundAt = (path: string): Text.File => ({ path: toContractPath(path), content: readContent(path) })

export class SettingsFile {
  readonly own: KeptFile
  /** Ours, and DSH's two in which release 0.1.0 kept the settings. */
  readonly paths: [own: string, ofDsh: string, imported: string]
  reading: Text.Reading = { path: '', problems: [] }
  readonly #known: string[]
  #files: Text.Files | undefined
  /** The last good text that this process read, and the copy on disk at that time. */
  #lastGood: { text: string; copy: string | undefined } | undefined

  /** `known` names the components' sections. */
  constructor(dshHome: string, known: string[]) {
    this.own = new KeptFile(dshHome, join(ownFolder(dshHome), NAME), NAME)
    this.paths = [this.own.path, join(dshHome, NAME), join(dshHome, `${NAME}.imported`)]
    this.#known = known
  }

  /** Returns whether any of the files has changed. */
  reload(): boolean {
    // DSH may rename its file meanwhile, and in this order that cannot hide it.
    const [own, ofDsh, imported] = this.paths
    const files = { own: foundAt(own), ofDsh: foundAt(ofDsh), imported: foundAt(imported) }
    if (isDeepStrictEqual(files, this.#files)) return false
    const copy = this.own.readCopy()
    // The copy is written a moment after a reading, so it is the newer of the two only if it has changed since.
    const lastGood = this.#lastGood && (copy === undefined || copy === this.#lastGood.copy) ? this.#lastGood.text : copy
    this.reading = this.#read(files, lastGood)
    if (this.reading.text !== undefined) this.#lastGood = { text: this.reading.text, copy }
    this.#files = files
    return true
  }

  #read(files: Text.Files, lastGood: string | undefined): Text.Reading {
    // Starting the parser takes as long as the rest of skillbox's start.
    const hasNoFile = [files.own, files.ofDsh, files.imported].every(({ content }) => content.tag === 'absent')
    if (hasNoFile) return { path: files.own.path, sections: [], text: '', problems: [] }
    try {
      return newSettingsText().read(files, lastGood, this.#known)
    } catch (error) {
      // A huge file can run the parser out of memory. That counts as damage.
      const content = { tag: 'unreadable', val: `it is too large to parse (${messageOf(error)})` } as const
      const own = { ...files.own, content }
      return newSettingsText().read({ own, ofDsh: own, imported: own }, lastGood, this.#known)
    }
  }

  problems(): Problem[] {
    return this.reading.problems.map((problem) => ({ ...problem, code: 'setting' }))
  }

  /** As JSON. */
  section(name: string): string | undefined {
    return this.reading.sections?.find(([own, json]) => own === name && json !== 'null')?.[1]
  }

  merge(base: string, section: string): string {
    return base === '{}' ? section : newSettingsText().merge(base, section)
  }

  /** The file with keys of a section replaced, and those that are null removed. Nothing is written. */
  edited(section: string, patch: string): Text.Edited {
    const { text = '', refusal, path } = this.reading
    if (refusal !== undefined) throw new Error(refusal)
    try {
      return newSettingsText().edit(text, section, patch)
    } catch (error) {
      throw new Error(`\`${path}\` cannot be used: ${messageOf(error)}`, { cause: error })
    }
  }

  /** Whether the sections in force are still in one of DSH's files. */
  get isInDshsFile(): boolean {
    return this.reading.text !== undefined && this.reading.path !== this.#files?.own.path
  }

  /** Copies the sections that are in force from DSH's file to ours. The caller holds the lock and has reloaded. */
  async copyFromDsh(): Promise<void> {
    if (this.isInDshsFile) await this.own.write(this.reading.text ?? '')
  }
}
