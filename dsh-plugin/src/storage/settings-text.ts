// Loads the settings parser and editor that the command uses too: the crate `skillbox-settings`, as WebAssembly.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import type * as Text from '../../generated/settings/interfaces/skillbox-settings-text.js'

export type { Text }
export type SettingsText = typeof Text
type Instantiate = (core: (file: string) => WebAssembly.Module, imports: object) => { text: SettingsText }

const FOLDER = join(import.meta.dirname, 'settings-for-node')

/** Gives a maker of instances. Each use takes a new one, so that none keeps a large file's memory or a trap. */
export async function loadSettingsText(): Promise<() => SettingsText> {
  const { instantiate } = (await import(pathToFileURL(join(FOLDER, 'component.mjs')).href)) as {
    instantiate: Instantiate
  }
  const modules = new Map<string, WebAssembly.Module>()
  const compiled = (file: string): WebAssembly.Module => {
    const module = modules.get(file) ?? new WebAssembly.Module(readFileSync(join(FOLDER, file)))
    modules.set(file, module)
    return module
  }
  return () => instantiate(compiled, {}).text
}
