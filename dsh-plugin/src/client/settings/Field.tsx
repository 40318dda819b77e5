// The control for one setting, chosen by its schema.
import { type ReactNode, useId } from 'react'
import type { Problem } from '../api.generated.ts'
import type { Form, Schema } from '../host/endpoints.ts'
import { usePresets } from '../host/reads.ts'
import { Checkbox, Chips, type Options, Segments, Switch, TextField } from '../parts/controls.tsx'
import { HostMessage } from '../parts/HostMessage.tsx'
import { useServices } from '../services.ts'
import { useText, wordFor } from '../text.ts'
import { asText, listIn, useSettings } from './use-settings.ts'

interface Props {
  form: Form
  name: string
  schema: Schema
}

type ControlProps = Props & { label: string }

export function FieldFrame({
  label,
  hint,
  children,
}: {
  label: string
  hint?: string
  children: ReactNode
}): ReactNode {
  return (
    <div className="sb-field">
      <div>
        <div className="sb-label">{label}</div>
        <div className="sb-hint">{hint}</div>
      </div>
      <div className="sb-stack sb-tight">{children}</div>
    </div>
  )
}

/** `faults` are the problems with this setting. */
export function Field({ faults, ...props }: Props & { faults: Problem[] }): ReactNode {
  const t = useText()
  const { form, name, schema } = props
  const label = wordFor(t, `field.${form.section}`, name)
  const Control =
    schema.type === 'array' ? ListControl : schema.type === 'integer' || schema.anyOf ? NumberControl : OneOfControl
  return (
    <FieldFrame label={label} hint={wordFor(t, `about.${form.section}`, name, {}, '')}>
      <Control {...props} label={label} />
      {faults.map(({ message, path }) => (
        <p key={message + path} className="sb-error">
          <HostMessage text={message} /> {!path?.endsWith('.yaml') && <code>{path}</code>}
        </p>
      ))}
    </FieldFrame>
  )
}

function OneOfControl({ form, name, schema, label }: ControlProps): ReactNode {
  const t = useText()
  const { set } = useSettings()
  const value = form.values?.[name]
  const save = (wanted: unknown): Promise<boolean> => set(form.section, name, wanted)
  if (schema.type === 'boolean') return <Switch label={label} value={value === true} save={save} />
  const options = schema.enum?.map((own) => [own, wordFor(t, 'value', String(own))] as const)
  return options && <Segments<unknown> label={label} value={value} options={options} save={save} />
}

function NumberControl({ form, name, schema, label }: ControlProps): ReactNode {
  const t = useText()
  const id = useId()
  const { outcomes } = useServices()
  const { set } = useSettings()
  const words = schema.anyOf?.flatMap((part) => part.enum ?? []).map(String) ?? []
  const textOf = (value: unknown): string => (value === null || value === undefined ? '' : asText(value))
  const written = form.written[name] ?? null
  const shown = textOf(written ?? form.values?.[name])
  const save = (typed: string, from: string): Promise<boolean> => {
    // People type `8,000`, and a Chinese keyboard gives digits of full width.
    const text = typed.normalize('NFKC').trim()
    const value = /^(\d+|\d{1,3}(,\d{3})+)$/.test(text) ? Number(text.replaceAll(',', '')) : text || null
    const least = Number(form.values?.[schema.notBelow ?? ''])
    const refusal = t('notBelow', { label, other: wordFor(t, `field.${form.section}`, schema.notBelow ?? ''), least })
    if (typeof value === 'number' && value < least) return outcomes.run(() => Promise.reject(new Error(refusal)))
    // If the setting changed while the user was typing, send the old text as `from`, so that the host refuses the
    // change.
    return set(form.section, name, value, from === shown ? written : from)
  }
  return (
    <>
      <TextField
        label={label}
        value={shown}
        placeholder={t('value.null')}
        suggestionsId={words.length > 0 ? id : undefined}
        save={save}
      />
      <datalist id={id}>
        {words.map((word) => (
          <option key={word} value={word} />
        ))}
      </datalist>
    </>
  )
}

function ListControl({ form, name, schema, label }: ControlProps): ReactNode {
  const t = useText()
  const { setEntry } = useSettings()
  const presets = usePresets()
  const entries = listIn(form, name).map(asText)
  const options: Options<string> | undefined =
    schema.items?.format === 'preset'
      ? [['*', t('everyPreset')], ...(presets ?? [])]
      : schema.items?.oneOf?.map((own) => [own.const, own.title])
  const others = entries.filter((entry) => !options?.some(([own]) => own === entry))
  return (
    <>
      {options && (
        <div className="sb-row sb-wrap" role="group" aria-label={label}>
          {options.map(([own, text]) => (
            <Checkbox
              key={own}
              label={text}
              value={entries.includes(own)}
              save={(belongs) => setEntry(form.section, name, own, belongs, text)}
            />
          ))}
        </div>
      )}
      <Chips label={label} entries={others} remove={(entry) => setEntry(form.section, name, entry, false)} />
      {schema.items?.format === 'preset' && presets && others.length > 0 && (
        <p className="sb-error">{t('noSuchPreset')}</p>
      )}
      {!options && (
        <TextField label={t('addTo', { label })} save={(entry) => setEntry(form.section, name, entry.trim(), true)} />
      )}
    </>
  )
}
