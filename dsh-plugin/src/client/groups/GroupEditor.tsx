import type { ReactNode } from 'react'
import type { GroupEdit, Kind } from '../api.generated.ts'
import { IconButton, RemoveButton } from '../parts/buttons.tsx'
import { Segments, TextField } from '../parts/controls.tsx'
import { useText } from '../text.ts'
import { Members } from './Members.tsx'
import { Rules } from './Rules.tsx'
import type { EditorProps } from './use-groups.ts'

export function GroupEditor(props: EditorProps): ReactNode {
  const t = useText()
  const { group, status, change } = props
  const save = (label: string, edit: GroupEdit, from?: GroupEdit): Promise<boolean> =>
    change('saveGroup', { group: { id: group.id, ...edit }, from }, t('did.editGroup', { label, name: group.name }))
  const ids = status.state.groups.map(({ id }) => id)
  const position = ids.indexOf(group.id)
  const move = (step: number): Promise<boolean> =>
    change('reorder', { ids: ids.toSpliced(position, 1).toSpliced(position + step, 0, group.id) })
  const kinds = (['exclusive', 'additive'] as const).map((kind) => [kind, t(`kind.${kind}`)] as const)
  return (
    <section className="sb-stack" aria-label={group.name}>
      <div className="sb-row sb-wrap">
        <TextField
          label={t('groupName')}
          value={group.name}
          save={(name, from) => save(t('groupName'), { name }, { name: from })}
        />
        <Segments<Kind>
          label={t('kind')}
          value={group.kind}
          options={kinds}
          save={(kind) => save(t('kind'), { kind })}
        />
        <span className="sb-row sb-tight">
          <IconButton label={t('moveUp')} icon="up" disabled={position === 0} onClick={() => move(-1)} />
          <IconButton
            label={t('moveDown')}
            icon="down"
            disabled={position === ids.length - 1}
            onClick={() => move(1)}
          />
          <RemoveButton label={t('deleteGroup')} icon="trash" onClick={() => change('deleteGroup', { id: group.id })} />
        </span>
      </div>
      <div className="sb-row">
        <TextField
          label={t('note')}
          value={group.note}
          save={(note, from) => save(t('note'), { note }, { note: from })}
        />
      </div>
      <p className="sb-hint">
        {t(`kindHint.${group.kind}`)}{' '}
        {t('aloneCosts', { n: status.previews[position]?.catalogTokens.toLocaleString() ?? '' })}
      </p>
      <Members {...props} />
      <Rules {...props} />
    </section>
  )
}
