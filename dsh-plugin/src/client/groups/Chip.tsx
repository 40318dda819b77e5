import { type ReactNode, useRef, useState } from 'react'
import type { Budget, Kind, Status } from '../api.generated.ts'
import { Menu, type MenuEntry, type SlotProps } from '../dsh.ts'
import { Icon } from '../parts/icons.tsx'
import { useRead } from '../host/reads.ts'
import { HostMessage } from '../parts/HostMessage.tsx'
import { costText, type Translate, useText } from '../text.ts'
import { Manager } from './Manager.tsx'
import { howItIsOn, useConversation, useGroups } from './use-groups.ts'

/** Keeps a group's id apart from the ids of the menu's actions. */
const GROUP = 'group:'
const NAMES_SHOWN = 3

function groupEntries(t: Translate, { state, previews, selection }: Status, kind: Kind): MenuEntry[] {
  const entries = state.groups.flatMap(({ id, name, kind: own }, position) => {
    const label = (
      <span className="sb-row">
        <span className="sb-grow sb-line">{name}</span>
        <span className="sb-hint">{howItIsOn(t, selection, id)}</span>
        <span className="sb-hint">
          {t('tokens', { n: previews[position]?.own.catalogTokens.toLocaleString() ?? '' })}
        </span>
        {selection.activeIds.includes(id) && <span className="sb-unseen">{t('state.on')}</span>}
      </span>
    )
    return own === kind ? { id: GROUP + id, label } : []
  })
  return entries.length === 0 ? [] : [{ type: 'label', id: kind, text: t(`kinds.${kind}`) }, ...entries]
}

/** Which skills got a place in a catalog that cannot hold all, and why. */
function budgetEntries(t: Translate, { kept, moved }: Budget): MenuEntry[] {
  const entries = kept.map(({ cause, names }): MenuEntry => {
    const shown = names.slice(0, NAMES_SHOWN).join(', ') + (names.length > NAMES_SHOWN ? ', …' : '')
    return { type: 'label', id: `kept:${cause}`, text: t(`kept.${cause}`, { n: names.length, names: shown }) }
  })
  const leftOut: MenuEntry = { type: 'label', id: 'moved', text: t('leftOut', { n: moved.toLocaleString() }) }
  return entries.length > 0 && moved > 0 ? [...entries, leftOut] : entries
}

function entriesOf(t: Translate, status: Status, budget: Budget | undefined): MenuEntry[] {
  const summary = t('seesCount', { n: status.visibleCount.toLocaleString(), total: status.totalCount.toLocaleString() })
  const entries = [...groupEntries(t, status, 'exclusive'), ...groupEntries(t, status, 'additive')]
  return [
    { type: 'label', id: 'summary', text: `${summary} · ${costText(t, status)}` },
    ...(budget ? budgetEntries(t, budget) : []),
    ...entries,
    { type: 'label', id: 'advice', text: t(entries.length > 0 ? 'switchAppends' : 'noGroupsYet') },
  ]
}

/** The chip's label: the groups that are on, each marked if it is on by a rule or for one turn. */
function labelOf(t: Translate, { state, selection, maskedCount }: Status): string {
  const names = state.groups
    .filter(({ id }) => selection.activeIds.includes(id))
    .map(({ id, name }) => {
      const how = howItIsOn(t, selection, id)
      return how === undefined ? name : `${name} (${how})`
    })
  return names.join(' + ') || t(maskedCount > 0 ? 'noGroupOn' : 'skills')
}

export function Chip(props: SlotProps): ReactNode {
  const t = useText()
  const place = useConversation(props)
  const { status, error, change } = useGroups(place)
  const [shown, setShown] = useState<'menu' | 'manager'>()
  const { data: budget } = useRead('skillSearch/budget', shown === 'menu' ? place : undefined)
  const button = useRef<HTMLButtonElement>(null)
  const close = (): void => {
    setShown(undefined)
    button.current?.focus()
  }
  const manager = shown === 'manager' && <Manager conversation={place} onClose={close} />
  if (status ? !status.state.ui.composerChip : !error) return <>{manager}</>

  const trouble = error?.message ?? status?.fault ?? undefined
  const select = (id: string): void => {
    close()
    const group = id.slice(GROUP.length)
    if (id === 'manage' || id === 'trouble') setShown('manager')
    else if (id === 'allOff' || id === 'clear') void change(id, {})
    else void change('toggle', { group, enabled: !status?.selection.activeIds.includes(group) })
  }
  const anchor = (
    <button
      ref={button}
      type="button"
      className="sb-chip"
      aria-haspopup="menu"
      aria-expanded={shown === 'menu'}
      title={t('groups')}
      onClick={() => setShown(shown ? undefined : 'menu')}
    >
      <Icon name="box" />
      <span className="sb-line">{status ? labelOf(t, status) : t('skills')}</span>
      {trouble === undefined ? (
        <span className="sb-hint sb-chip-cost">{t('tokens', { n: status?.catalogTokens.toLocaleString() ?? '' })}</span>
      ) : (
        <span className="sb-error">{t('needsAttention')}</span>
      )}
      <Icon name="down" />
    </button>
  )
  const items: MenuEntry[] = [
    ...(trouble === undefined
      ? []
      : [
          {
            id: 'trouble',
            label: (
              <span className="sb-error sb-trouble">
                <HostMessage text={trouble} />
              </span>
            ),
          },
        ]),
    ...(status ? entriesOf(t, status, budget) : []),
  ]
  const footer: MenuEntry[] = [
    { id: 'allOff', label: t('allOff'), disabled: !status?.selection.activeIds.length },
    { id: 'clear', label: t('backToDefault'), disabled: status?.selection.isDefault !== false },
    { id: 'manage', label: t('manage') },
  ]
  return (
    <>
      <span className="sb sb-chip-frame">
        <Menu
          open={shown === 'menu'}
          anchor={anchor}
          items={items}
          footer={footer}
          selectedIds={status?.selection.activeIds.map((id) => GROUP + id)}
          side="top"
          dense
          portal
          listClassName="sb sb-chip-menu"
          onSelect={select}
          onClose={close}
        />
      </span>
      {manager}
    </>
  )
}
