import { useState } from 'react'
import { useServices } from '../services.ts'

/** Resolves to whether the value was saved. */
export type Save<Value> = (value: Value) => Promise<boolean>

/** Shows a control's new value at once, and returns to `stored` when saving fails or the page has been read again. */
export function useShownAtOnce<Value>(stored: Value, save: Save<Value>): [shown: Value, set: (value: Value) => void] {
  const { remote } = useServices()
  const [sent, setSent] = useState<{ value: Value }>()
  const set = async (value: Value): Promise<void> => {
    const own = { value }
    setSent(own)
    if (await save(value)) await remote.whenCurrent()
    setSent((latest) => (latest === own ? undefined : latest))
  }
  return [sent ? sent.value : stored, (value) => void set(value)]
}
