// How the `files` import refuses a path, and tells a component why.
import { isAbsolute } from 'node:path'
import { type Files, messageOf } from '../contract.ts'
import { spoilFootprint } from './footprint.ts'
import type { Descriptor } from './wasi.ts'

const GOES_UP = /(^|\/)\.\.($|\/)/

/** On Windows `\` would be a second separator, and `:` would name a drive or a file's hidden stream. */
const hasWindowsSyntax = (path: string): boolean => process.platform === 'win32' && /[\\:]/.test(path)

export const notGranted = (): Error => new Error("it is outside this component's grants")

export function attempt<T>(action: () => T): Files.Result<T, Files.Fault> {
  try {
    return { tag: 'ok', val: action() }
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException
    if (code === 'ENOENT' || code === 'ENOTDIR') return { tag: 'err', val: { tag: 'missing' } }
    // An error of the system may pass without any change to the file.
    if (code !== undefined) spoilFootprint()
    return { tag: 'err', val: { tag: 'failed', val: messageOf(error) } }
  }
}

export function below(root: Descriptor, path: string): string {
  if (isAbsolute(path) || GOES_UP.test(path) || hasWindowsSyntax(path)) throw notGranted()
  return `${root.real}/${path}`
}
