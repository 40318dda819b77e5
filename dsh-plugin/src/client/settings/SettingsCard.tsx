import { type FormEvent, type ReactNode, useState } from 'react'
import { Button } from '../dsh.ts'
import { SwitchRow } from '../parts/controls.tsx'
import { Icon } from '../parts/icons.tsx'
import { Failure, Notice, Waiting } from '../parts/notices.tsx'
import { useAttempt, useQuery, useRemote } from '../remote.ts'
import { useText, wordFor } from '../text.ts'

type Kind = 'switch' | 'switchOrAuto' | 'number' | 'lines'

interface Props {
  /** The section is `skill-` and this. */
  name: 'recursive' | 'gate' | 'search' | 'groups'
  fields: Record<string, Kind>
  children?: ReactNode
}

/** What the user typed, as a value for the host to judge. An empty number goes back to the default. */
function valueOf(kind: Kind | undefined, typed: string | boolean): unknown {
  if (typeof typed === 'boolean') return typed
  if (kind === 'switchOrAuto') return typed === 'auto' ? null : typed === 'true'
  if (kind === 'lines')
    return typed
      .split('\n')
      .map((line) => line.trim())
      .filter(Boolean)
  if (typed.trim() === '') return null
  return Number.isFinite(Number(typed)) ? Number(typed) : typed
}

export function SettingsCard(props: Props): ReactNode {
  const t = useText()
  // Undefined until it is first opened. From then on the form stays, with what was typed into it.
  const [isOpen, setOpen] = useState<boolean>()
  return (
    <li className="sb-card" data-open={isOpen}>
      <button
        type="button"
        className="sb-row sb-plain sb-card-head"
        aria-expanded={isOpen === true}
        onClick={() => setOpen(!isOpen)}
      >
        <span className="sb-grow sb-stack sb-tight">
          <span className="sb-card-name">{t(`card.${props.name}`)}</span>
          <span className="sb-card-about">{t(`cardAbout.${props.name}`)}</span>
        </span>
        <Icon name="down" />
      </button>
      <div hidden={!isOpen}>{isOpen !== undefined && <Form {...props} />}</div>
    </li>
  )
}

function Form({ name, fields, children }: Props): ReactNode {
  const t = useText()
  const remote = useRemote()
  const section = `skill-${name}`
  const { data, error } = useQuery('skillbox/settings', { section })
  const [failure, attempt] = useAttempt()
  const [draft, setDraft] = useState<Record<string, string | boolean>>({})
  const [isSaved, setSaved] = useState(false)
  if (!data) return <Waiting error={error} />

  const save = async (event: FormEvent): Promise<void> => {
    event.preventDefault()
    const values = Object.fromEntries(Object.entries(draft).map(([key, typed]) => [key, valueOf(fields[key], typed)]))
    const saved = await attempt(() => remote.change('skillbox/configure', { section, values }))
    setSaved(saved !== undefined)
    if (saved) setDraft((now) => Object.fromEntries(Object.entries(now).filter(([key, typed]) => draft[key] !== typed)))
  }
  const field = ([key, kind]: [string, Kind]): ReactNode => {
    const label = wordFor(t, `field.${name}`, key)
    const value = draft[key] ?? data.values[key] ?? ''
    const set = (typed: string | boolean): void => setDraft({ ...draft, [key]: typed })
    if (kind === 'switch') return <SwitchRow key={key} label={label} isOn={value === true} onChange={set} />
    const control = {
      className: 'sb-control',
      value: [value].flat().join('\n'),
      onChange: ({ target }: { target: { value: string } }) => set(target.value),
    }
    return (
      <label key={key} className={kind === 'lines' ? 'sb-stack sb-tight sb-field' : 'sb-row sb-field'}>
        <span className="sb-grow sb-label">{label}</span>
        {kind === 'lines' && <textarea rows={3} {...control} />}
        {kind === 'number' && <input inputMode="numeric" size={10} {...control} />}
        {kind === 'switchOrAuto' && (
          <select {...control}>
            {['auto', 'true', 'false'].map((option) => (
              <option key={option} value={option}>
                {wordFor(t, `option.${name}.${key}`, option)}
              </option>
            ))}
          </select>
        )}
      </label>
    )
  }
  const isChanged = Object.keys(draft).length > 0
  return (
    <form className="sb-card-body" aria-label={t(`card.${name}`)} onSubmit={(event) => void save(event)}>
      {data.problems.map((problem) => (
        <Notice key={problem} isError>
          {problem}
        </Notice>
      ))}
      {children}
      {Object.entries(fields).map(field)}
      <Failure error={failure} />
      <div className="sb-row sb-field">
        <span className="sb-grow sb-hint" role="status">
          {isSaved && !isChanged && t('saved')}
        </span>
        <Button size="sm" variant="outline" disabled={!isChanged} onClick={() => setDraft({})}>
          {t('discard')}
        </Button>
        <Button size="sm" variant="primary" type="submit" disabled={!isChanged}>
          {t('save')}
        </Button>
      </div>
    </form>
  )
}
