import type { ReactNode } from 'react'
import type { Conditions, Rule } from '../api.generated.ts'
import { useDraft } from '../changes/use-draft.ts'
import { Button } from '../dsh.ts'
import { usePresets } from '../host/reads.ts'
import { Select } from '../parts/browsing.tsx'
import { RemoveButton } from '../parts/buttons.tsx'
import { useText } from '../text.ts'
import type { EditorProps } from './use-groups.ts'

type Typed = Record<keyof Conditions, string>

const NO_CONDITIONS: Conditions = { workspace: '', preset: '', keywords: [] }

const conditionsOf = ({ keywords, ...rest }: Typed): Conditions => ({
  ...rest,
  keywords: keywords.split(/[,，、]/).flatMap((word) => word.trim() || []),
})

export function Rules(props: EditorProps): ReactNode {
  const t = useText()
  const rules = props.status.state.rules.filter(({ group }) => group === props.group.id)
  return (
    <div className="sb-stack" role="group" aria-label={t('rules')} tabIndex={-1}>
      <h3 className="sb-label">{t('rules')}</h3>
      <p className="sb-hint">{t('rulesHint')}</p>
      <RuleForm {...props} />
      {rules.map((rule) => (
        <RuleForm key={rule.id} rule={rule} {...props} />
      ))}
    </div>
  )
}

/** The form that edits `rule` or, without one, adds a new rule. */
function RuleForm({ rule, group, change }: EditorProps & { rule?: Rule }): ReactNode {
  const t = useText()
  const presets = usePresets()
  const stored = rule?.match ?? NO_CONDITIONS
  const save = (typed: Typed, from: Typed): Promise<boolean> => {
    const edit = { id: rule?.id, group: group.id, match: conditionsOf(typed), from: rule && conditionsOf(from) }
    return change('saveRule', { rule: edit }, t('did.saveRule', { name: group.name }))
  }
  const { shown, isChanged, isRefused, edit, formProps } = useDraft(
    { ...stored, keywords: stored.keywords.join(', ') },
    save,
  )
  const options = [['', t('anyPreset')] as const, ...(presets ?? [])]
  if (!options.some(([id]) => id === shown.preset))
    options.push([shown.preset, presets ? t('unknownPreset', { id: shown.preset }) : shown.preset])
  const field = (key: 'workspace' | 'keywords'): ReactNode => (
    <input
      className="sb-control sb-rule-field"
      aria-label={t(`rule.${key}`)}
      aria-invalid={isRefused}
      placeholder={t(`rule.${key}`)}
      value={shown[key]}
      onChange={({ target }) => edit({ ...shown, [key]: target.value })}
    />
  )
  return (
    <form className="sb-row sb-wrap" aria-label={t(rule ? 'rule' : 'newRule')} {...formProps}>
      {field('keywords')}
      {field('workspace')}
      <Select
        label={t('rule.preset')}
        value={shown.preset}
        options={options}
        onChange={(preset) => edit({ ...shown, preset })}
      />
      <Button size="sm" variant="outline" type="submit" aria-disabled={!isChanged}>
        {t(rule ? 'save' : 'add')}
      </Button>
      {rule && (
        <RemoveButton
          label={t('deleteRule')}
          icon="trash"
          onClick={() => change('deleteRule', { id: rule.id }, t('did.deleteRule', { name: group.name }))}
        />
      )}
    </form>
  )
}
