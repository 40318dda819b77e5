import { type ReactNode, useEffect, useRef } from 'react'
import type { Status } from '../api.generated.ts'
import { Switch, TextField } from '../parts/controls.tsx'
import { countText, useText } from '../text.ts'
import { type Change, howItIsOn } from './use-groups.ts'

interface Props {
  status: Status
  pickedId: string | undefined
  pick: (id: string) => void
  change: Change
}

export function GroupList({ status: { state, previews, selection }, pickedId, pick, change }: Props): ReactNode {
  const t = useText()
  const dearest = Math.max(1, ...previews.map(({ own }) => own.catalogTokens))
  // The group ids from before the user created a group, so that the new group can be picked when it appears.
  const idsBefore = useRef<string[]>()
  useEffect(() => {
    const created = idsBefore.current && state.groups.find(({ id }) => !idsBefore.current?.includes(id))
    if (!created) return
    idsBefore.current = undefined
    pick(created.id)
  }, [state.groups, pick])
  const create = (name: string): Promise<boolean> => {
    idsBefore.current = state.groups.map(({ id }) => id)
    return change('saveGroup', { group: { name } }, t('did.createGroup', { name }))
  }
  return (
    <div className="sb-stack">
      <div className="sb-row">
        <TextField label={t('newGroup')} save={create} />
      </div>
      <ul className="sb-list sb-stack sb-tight" aria-label={t('groups')}>
        {state.groups.map(({ id, name: own, kind }, position) => {
          const { skillCount = 0, forModel = 0, own: cost } = previews[position] ?? {}
          const tokens = cost?.catalogTokens ?? 0
          const facts = [
            t(`kind.${kind}`),
            countText(t, forModel === skillCount ? 'skillCount' : 'sendsSome', skillCount, { sent: forModel }),
            t('tokens', { n: tokens.toLocaleString() }),
            howItIsOn(t, selection, id) ?? [],
          ].flat()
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
                value={selection.activeIds.includes(id)}
                save={(enabled) => change('toggle', { group: id, enabled })}
              />
            </li>
          )
        })}
      </ul>
    </div>
  )
}
