import { type FormEvent, type ReactNode, useState } from 'react'
import type { Status } from '../api.generated.ts'
import { Button, Input } from '../dsh.ts'
import { Switch } from '../parts/controls.tsx'
import { useText } from '../text.ts'
import type { Change } from './useGroups.ts'

interface Props {
  status: Status
  pickedId: string | undefined
  pick: (id: string) => void
  change: Change
}

export function GroupList({ status: { state, previews, selection }, pickedId, pick, change }: Props): ReactNode {
  const t = useText()
  const [name, setName] = useState('')
  const dearest = Math.max(1, ...previews.map(({ own }) => own.catalogTokens))
  const create = async (event: FormEvent): Promise<void> => {
    event.preventDefault()
    const created = (await change('saveGroup', { group: { name } }))?.group
    if (!created) return
    setName('')
    pick(created.id)
  }
  return (
    <div className="sb-stack">
      <form className="sb-row" onSubmit={(event) => void create(event)}>
        <Input
          className="sb-grow"
          aria-label={t('newGroup')}
          placeholder={t('newGroup')}
          value={name}
          onChange={(event) => setName(event.target.value)}
        />
        <Button size="sm" variant="primary" type="submit" disabled={name.trim() === ''}>
          {t('create')}
        </Button>
      </form>
      <ul className="sb-list sb-stack sb-tight" aria-label={t('groups')}>
        {state.groups.map(({ id, name: own, kind }, position) => {
          const tokens = previews[position]?.own.catalogTokens ?? 0
          const facts = [
            t(`kind.${kind}`),
            t('skillCount', { n: previews[position]?.skillCount ?? 0 }),
            t('tokens', { n: tokens.toLocaleString() }),
          ]
          if (selection.forTurn.includes(id)) facts.push(t('forTurn'))
          if (selection.byRule.includes(id)) facts.push(t('byRule'))
          return (
            <li key={id} className="sb-row sb-group" data-picked={id === pickedId}>
              <button
                type="button"
                className="sb-grow sb-stack sb-tight sb-plain"
                aria-current={id === pickedId}
                onClick={() => pick(id)}
              >
                <span className="sb-name">{own}</span>
                <span className="sb-hint">{facts.join(' · ')}</span>
                <span className="sb-bar" aria-hidden>
                  <span style={{ width: `${(100 * tokens) / dearest}%` }} />
                </span>
              </button>
              <Switch
                label={own}
                isOn={selection.activeIds.includes(id)}
                onChange={(enabled) => change('toggle', { group: id, enabled })}
              />
            </li>
          )
        })}
      </ul>
    </div>
  )
}
