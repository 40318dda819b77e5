// Finds the stored files that are good now, but differ from their last good copies.
import { textOf } from '../storage/file.ts'
import type { KeptFile } from '../storage/kept.ts'
import type { SettingsFile } from '../storage/settings.ts'
import type { StateFolder } from '../storage/state.ts'
import type { Component } from './component.ts'

/** Each such file with the text that its copy should have, or none if it should have no copy. */
export async function outdatedCopies(
  settings: SettingsFile,
  folders: Map<Component, StateFolder>,
): Promise<Map<KeptFile, string | undefined>> {
  const outdated = new Map<KeptFile, string | undefined>()
  const { text } = settings.reading
  if (text !== undefined && text !== (settings.own.readCopy() ?? '')) outdated.set(settings.own, text || undefined)
  for (const [component, { shared }] of folders) {
    const document = component.state?.document
    if (!document || textOf(document) === shared.readCopy()) continue
    // Only the component can tell whether its state is good.
    await component.understand()
    if (component.stateProblems.every(({ severity }) => severity !== 'error')) outdated.set(shared, textOf(document))
  }
  return outdated
}
