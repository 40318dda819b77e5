// One card for each component that describes its settings. Each field saves itself.
import type { ReactNode } from 'react'
import { useGroups } from '../groups/use-groups.ts'
import type { Form } from '../host/endpoints.ts'
import { useRead } from '../host/reads.ts'
import { Switch } from '../parts/controls.tsx'
import { ReadState } from '../parts/notices.tsx'
import { useText, wordFor } from '../text.ts'
import { Field, FieldFrame } from './Field.tsx'

/** The cards that people use most come first, and those of added components last. */
const ORDER = ['skill-search', 'skill-recursive', 'skill-gate', 'skill-groups']
const placeOf = ({ section }: Form): number => [...ORDER, section].indexOf(section)

export function Settings(): ReactNode {
  const t = useText()
  const all = useRead('skillbox/forms', {})
  const faults = useRead('skillPreferences/summary', {}).data?.faults ?? []
  return (
    <>
      <p className="sb-hint">{t('settingsHint')}</p>
      <ReadState of={all} />
      {all.data?.forms
        .toSorted((one, other) => placeOf(one) - placeOf(other))
        .map((form) => (
          <section key={form.section} className="sb-card" aria-label={wordFor(t, 'card', form.section)} tabIndex={-1}>
            <h3 className="sb-title">{wordFor(t, 'card', form.section)}</h3>
            <p className="sb-hint">{wordFor(t, 'cardAbout', form.section, {}, '')}</p>
            {Object.entries(form.schema?.properties ?? {}).map(([name, schema]) => (
              <Field
                key={name}
                form={form}
                name={name}
                schema={schema}
                faults={faults.filter(({ message }) => message.includes(`\`${form.section}.${name}\``))}
              />
            ))}
            {form.section === 'skill-groups' && <WaysIntoGroups />}
          </section>
        ))}
    </>
  )
}

/** The switches for the sidebar entry and the composer chip. They are stored with the groups, not in the settings. */
function WaysIntoGroups(): ReactNode {
  const t = useText()
  const { status, change } = useGroups({})
  if (!status) return null
  return (['sidebarEntry', 'composerChip'] as const).map((key) => {
    const said = (isOn: boolean): string => t('did.set', { label: t(key), value: t(`value.${isOn}`) })
    const save = (isOn: boolean): Promise<boolean> =>
      change('setUi', { [key]: isOn }, said(isOn), ['setUi', { [key]: !isOn }])
    return (
      <FieldFrame key={key} label={t(key)}>
        <Switch label={t(key)} value={status.state.ui[key]} save={save} />
      </FieldFrame>
    )
  })
}
