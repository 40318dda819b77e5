import { type FormEvent, type ReactNode, useState } from 'react'
import type { Rule } from '../api.generated.ts'
import { Button } from '../dsh.ts'
import { IconButton } from '../parts/controls.tsx'
import { useText } from '../text.ts'
import type { EditorProps } from './GroupEditor.tsx'

const CONDITIONS = ['workspace', 'preset', 'keywords'] as const
type Draft = Record<(typeof CONDITIONS)[number], string>

export function Rules(props: EditorProps): ReactNode {
  const t = useText()
  const rules = props.status.state.rules.filter(({ group }) => group === props.group.id)
  return (
    <>
      <h3 className="sb-label">{t('rules')}</h3>
      <p className="sb-hint">{t('rulesHint')}</p>
      {rules.map((rule) => (
        <RuleForm key={rule.id} rule={rule} {...props} />
      ))}
      <RuleForm {...props} />
    </>
  )
}

/** Without a rule, the form for a new one. */
function RuleForm({ rule, group, change }: EditorProps & { rule?: Rule }): ReactNode {
  const t = useText()
  const [draft, setDraft] = useState<Draft>()
  const shown: Draft = draft ?? {
    workspace: '',
    preset: '',
    ...rule?.match,
    keywords: rule?.match.keywords.join(', ') ?? '',
  }
  const save = async (event: FormEvent): Promise<void> => {
    event.preventDefault()
    const match = { ...shown, keywords: shown.keywords.split(/[,，、]/) }
    if (await change('saveRule', { rule: { id: rule?.id, group: group.id, match } })) setDraft(undefined)
  }
  return (
    <form className="sb-row" aria-label={t(rule ? 'rule' : 'newRule')} onSubmit={(event) => void save(event)}>
      {CONDITIONS.map((key) => (
        <input
          key={key}
          className="sb-control sb-grow"
          aria-label={t(`rule.${key}`)}
          placeholder={t(`rule.${key}`)}
          value={shown[key]}
          onChange={(event) => setDraft({ ...shown, [key]: event.target.value })}
        />
      ))}
      <span className="sb-row sb-rule-end">
        {rule && !draft ? (
          <IconButton label={t('deleteRule')} icon="trash" onClick={() => change('deleteRule', { id: rule.id })} />
        ) : (
          <Button size="sm" variant="outline" type="submit" disabled={!draft}>
            {t(rule ? 'save' : 'add')}
          </Button>
        )}
      </span>
    </form>
  )
}
