// The one way in which typed text is saved: on Enter, on leaving the field and on closing its view. Escape drops it.
import {
  type FocusEvent,
  type FormEvent,
  type FormHTMLAttributes,
  type KeyboardEvent,
  useEffect,
  useRef,
  useState,
} from 'react'
import { useServices } from '../services.ts'

interface Draft<Value> {
  value: Value
  /** What was stored when the user began to type. */
  from: Value
  state: 'typed' | 'sent' | 'refused'
}

export interface Editing<Value> {
  shown: Value
  isChanged: boolean
  isRefused: boolean
  edit: (value: Value) => void
  /** For the form around the fields. */
  formProps: FormHTMLAttributes<HTMLFormElement>
}

export function useDraft<Value>(stored: Value, save: (value: Value, from: Value) => Promise<boolean>): Editing<Value> {
  const { remote, outcomes } = useServices()
  const [draft, setDraft] = useState<Draft<Value>>()
  const isChanged =
    draft !== undefined && draft.state !== 'sent' && JSON.stringify(draft.value) !== JSON.stringify(draft.from)

  async function commit(): Promise<void> {
    if (draft?.state === 'typed' && !isChanged) setDraft(undefined)
    if (!isChanged) return
    const sent: Draft<Value> = { ...draft, state: 'sent' }
    setDraft(sent)
    // After a refusal the user has seen what is stored now, so a second try starts from that.
    const isSaved = await save(draft.value, draft.state === 'refused' ? stored : draft.from)
    if (isSaved) await remote.whenCurrent()
    setDraft((now) => (now !== sent ? now : isSaved ? undefined : { ...sent, state: 'refused' }))
  }
  // Send a refused value again only after Enter or more typing, so that leaving the field never overwrites another
  // tab's change.
  const leave = (): void => void (draft?.state === 'typed' && commit())
  const latestLeave = useRef(leave)
  useEffect(() => {
    latestLeave.current = leave
  })
  useEffect(() => () => latestLeave.current(), [])

  return {
    shown: draft ? draft.value : stored,
    isChanged,
    isRefused: draft?.state === 'refused',
    edit(value) {
      if (draft?.state === 'refused') outcomes.dismiss()
      setDraft({ value, from: draft?.state === 'typed' ? draft.from : stored, state: 'typed' })
    },
    formProps: {
      onSubmit(event: FormEvent) {
        event.preventDefault()
        void commit()
      },
      onBlur({ currentTarget, relatedTarget }: FocusEvent<HTMLFormElement>) {
        // Switching to another window does not count as leaving the field.
        if (document.hasFocus() && !currentTarget.contains(relatedTarget)) leave()
      },
      onKeyDown(event: KeyboardEvent) {
        if (event.key !== 'Escape' || event.nativeEvent.isComposing || !isChanged) return
        // Mark the Escape as handled, so that DSH's dialog stays open.
        event.preventDefault()
        if (draft.state === 'refused') outcomes.dismiss()
        setDraft(undefined)
      },
    },
  }
}
