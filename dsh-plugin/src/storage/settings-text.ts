// Loads the settings parser and editor that the command uses too: the crate `skillbox-settings`, as WebAssembly.
import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import type * as Text from '../../generated/settings/interfaces/skillbox-settings-text.js'

export type { Text }
type Instantiate = (core: (file: string) => WebAssembly.Module, imports: object) => { text: typeof Text }

const FOLDER = join(import.meta.dirname, 'settings-for-node')

const modules = new Map<string, WebAssembly.Module>()

function compiled(file: string): WebAssembly.Module {
  const module = modules.get(file) ?? new WebAssembly.Module(readFileSync(join(FOLDER, file)))
  modules.set(file, module)
  return module
}

/** Each use takes a new instance, so that none keeps a large file's memory or a trap. */
export function newSettingsText(): typeof Text {
  const { instantiate } = createRequire(import.meta.url)(join(FOLDER, 'component.mjs')) as { instantiate: Instantiate }
  return instantiate(compiled, {}).text
}
