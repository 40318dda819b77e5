import { type ReactNode, useState } from 'react'
import type { Group, GroupEdit, Status } from '../api.generated.ts'
import { IconButton, Select } from '../parts/controls.tsx'
import type { Place } from '../remote.ts'
import { useText } from '../text.ts'
import { Members } from './Members.tsx'
import { Rules } from './Rules.tsx'
import type { Change } from './useGroups.ts'

export interface EditorProps {
  group: Group
  status: Status
  place: Place
  change: Change
}

/** Saves when the user leaves it, or presses Enter or Escape, and otherwise shows what the host has. */
function TextSetting({
  label,
  value,
  save,
}: {
  label: string
  value: string
  save: (value: string) => Promise<unknown>
}): ReactNode {
  const [draft, setDraft] = useState<string>()
  const finish = (): void => {
    // What was refused, or typed meanwhile, stays to be mended.
    if (draft !== undefined)
      void save(draft).then((saved) => saved && setDraft((now) => (now === draft ? undefined : now)))
  }
  return (
    <input
      className="sb-control sb-grow"
      aria-label={label}
      placeholder={label}
      value={draft ?? value}
      onChange={(event) => setDraft(event.target.value)}
      onBlur={finish}
      onKeyDown={({ key, nativeEvent }) => ['Enter', 'Escape'].includes(key) && !nativeEvent.isComposing && finish()}
    />
  )
}

export function GroupEditor(props: EditorProps): ReactNode {
  const t = useText()
  const { group, status, change } = props
  const save = (edit: GroupEdit) => change('saveGroup', { group: { id: group.id, ...edit } })
  const ids = status.state.groups.map(({ id }) => id)
  const position = ids.indexOf(group.id)
  const move = (step: number) =>
    change('reorder', { ids: ids.toSpliced(position, 1).toSpliced(position + step, 0, group.id) })
  const kinds = (['exclusive', 'additive'] as const).map((kind) => [kind, t(`kind.${kind}`)] as const)
  return (
    <section className="sb-stack" aria-label={group.name}>
      <div className="sb-row">
        <TextSetting label={t('groupName')} value={group.name} save={(name) => save({ name })} />
        <Select label={t('kind')} value={group.kind} options={kinds} onChange={(kind) => save({ kind })} />
        <IconButton label={t('moveUp')} icon="up" disabled={position === 0} onClick={() => move(-1)} />
        <IconButton label={t('moveDown')} icon="down" disabled={position === ids.length - 1} onClick={() => move(1)} />
        <IconButton label={t('deleteGroup')} icon="trash" onClick={() => change('deleteGroup', { id: group.id })} />
      </div>
      <div className="sb-row">
        <TextSetting label={t('note')} value={group.note} save={(note) => save({ note })} />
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
