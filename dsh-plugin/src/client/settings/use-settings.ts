import type { Report } from '../changes/outcomes.ts'
import type { Form } from '../host/endpoints.ts'
import { useServices } from '../services.ts'
import { useText, wordFor } from '../text.ts'

/** Each function resolves to whether the change was saved. */
export interface SettingsChanges {
  /** Null goes back to the default. `from` is what the file had when the user began; without it, what it has now. */
  set: (section: string, key: string, value: unknown, from?: unknown) => Promise<boolean>
  /** Puts one entry in a list or takes it out, and leaves the others as the file has them now. */
  setEntry: (section: string, key: string, entry: string, belongs: boolean, shownAs?: string) => Promise<boolean>
}

export const asText = (value: unknown): string => (typeof value === 'string' ? value : JSON.stringify(value))

/** A list as the user wrote it, entries that are not in force included, or else the default. */
export const listIn = ({ written, values }: Form, key: string): unknown[] =>
  [written[key] ?? values?.[key] ?? []].flat().filter((entry) => entry !== null)

let lastChange: Promise<unknown> = Promise.resolve()

export function useSettings(): SettingsChanges {
  const t = useText()
  const { remote, outcomes } = useServices()
  const labelOf = (section: string, key: string): string => wordFor(t, `field.${section}`, key)
  const readForm = async (section: string): Promise<Form> => {
    const { forms } = await remote.query('skillbox/forms', {})
    return forms.find((form) => form.section === section) ?? { section, schema: null, values: null, written: {} }
  }
  const write = (section: string, key: string, value: unknown, from: unknown): Promise<unknown> =>
    remote.change('skillbox/configure', { section, values: { [key]: value }, from: { [key]: from } })
  const saved = async (section: string, key: string, [from, value]: unknown[], text: string): Promise<Report> => {
    await write(section, key, value, from)
    return { text, undo: () => write(section, key, from, value).then(() => ({ text: t('undone') })) }
  }
  // Run changes one at a time, since each starts from what the previous one stored.
  const inTurn = (change: () => Promise<Report>): Promise<boolean> =>
    outcomes.run(() => (lastChange = lastChange.then(change, change)))
  return {
    set: (section, key, value, from) =>
      inTurn(async () => {
        const before = from === undefined ? ((await readForm(section)).written[key] ?? null) : from
        const shown = typeof value === 'number' ? value.toLocaleString() : wordFor(t, 'value', asText(value))
        return saved(section, key, [before, value], t('did.set', { label: labelOf(section, key), value: shown }))
      }),
    setEntry: (section, key, entry, belongs, shownAs = entry) =>
      inTurn(async () => {
        const form = await readForm(section)
        const others = listIn(form, key).filter((own) => asText(own) !== entry)
        const text = t(belongs ? 'did.addEntry' : 'did.removeEntry', { label: labelOf(section, key), entry: shownAs })
        return saved(section, key, [form.written[key] ?? null, belongs ? [...others, entry] : others], text)
      }),
  }
}
