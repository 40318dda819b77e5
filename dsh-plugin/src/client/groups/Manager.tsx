// Makes, edits and switches groups: as a view of the Skills page, and as a dialog over a conversation.
import { type ReactNode, useState } from 'react'
import type { DefaultPolicy, Status } from '../api.generated.ts'
import { Button } from '../dsh.ts'
import type { Place } from '../host/endpoints.ts'
import { Select } from '../parts/browsing.tsx'
import { Segments } from '../parts/controls.tsx'
import { Dialog } from '../parts/Dialog.tsx'
import { HostMessage } from '../parts/HostMessage.tsx'
import { Notice, ReadState } from '../parts/notices.tsx'
import { costText, useText } from '../text.ts'
import { GroupEditor } from './GroupEditor.tsx'
import { GroupList } from './GroupList.tsx'
import { Transfer } from './Transfer.tsx'
import { type Change, useGroups } from './use-groups.ts'

type Target = 'conversation' | 'default'

export function Manager({ conversation, onClose }: { conversation: Place; onClose: () => void }): ReactNode {
  const t = useText()
  return (
    <Dialog title={t('groups')} onClose={onClose}>
      <Groups conversation={conversation} />
    </Dialog>
  )
}

export function Groups({ conversation }: { conversation: Place }): ReactNode {
  const t = useText()
  const targets: Target[] = conversation.sessionId === undefined ? ['default'] : ['conversation', 'default']
  const [target, setTarget] = useState(targets[0] ?? 'default')
  const place = target === 'default' ? { ...conversation, sessionId: undefined } : conversation
  const { status, error, change } = useGroups(place)
  // A deleted group's id stays picked: no other group takes its place under the pointer, and Undo brings it back.
  const [pickedId, pick] = useState<string>()
  const groups = status?.state.groups ?? []
  if (pickedId === undefined && groups[0]) pick(groups[0].id)
  const picked = groups.find(({ id }) => id === pickedId)
  const whileOn = (isPossible: boolean, action: () => unknown): object => ({
    'aria-disabled': !isPossible,
    onClick: isPossible ? action : undefined,
  })
  return (
    <>
      <div className="sb-row sb-wrap">
        {targets.length > 1 ? (
          <Select
            label={t('switchFor')}
            value={target}
            options={targets.map((own) => [own, t(`target.${own}`)])}
            onChange={setTarget}
          />
        ) : (
          <span className="sb-hint">{t('switchesDefault')}</span>
        )}
        <Button size="sm" {...whileOn(!!status?.selection.activeIds.length, () => change('allOff', {}))}>
          {t('allOff')}
        </Button>
        {target === 'conversation' && (
          <Button size="sm" {...whileOn(status?.selection.isDefault === false, () => change('clear', {}))}>
            {t('backToDefault')}
          </Button>
        )}
        <span className="sb-spacer" />
        <Button
          size="sm"
          variant="outline"
          {...whileOn(!!status?.undo, () => change('undo', { only: status?.undo ?? undefined }))}
        >
          {t('undoLast')}
        </Button>
        <Transfer change={change} />
      </div>
      <ReadState of={{ data: status, error }} />
      {status?.fault && (
        <Notice isError>
          <span className="sb-grow">
            <HostMessage text={status.fault} />
          </span>
          <Button size="sm" variant="outline" onClick={() => void change('reset', {})}>
            {t('startAfresh')}
          </Button>
        </Notice>
      )}
      {status && (
        <>
          <div className="sb-columns" tabIndex={-1}>
            <GroupList status={status} pickedId={pickedId} pick={pick} change={change} />
            {picked ? (
              <GroupEditor key={picked.id} group={picked} status={status} place={place} change={change} />
            ) : (
              <p className="sb-hint">{t(groups.length === 0 ? 'whatGroupsAre' : 'pickGroup')}</p>
            )}
          </div>
          <Footer status={status} change={change} />
        </>
      )}
    </>
  )
}

function Footer({ status, change }: { status: Status; change: Change }): ReactNode {
  const t = useText()
  const policies = (['all', 'none'] as const).map((policy) => [policy, t(`policy.${policy}`)] as const)
  const counts = { n: status.visibleCount.toLocaleString(), total: status.totalCount.toLocaleString() }
  return (
    <div className="sb-row sb-wrap sb-footer">
      {t('policy')}
      <Segments<DefaultPolicy>
        label={t('policy')}
        value={status.state.defaultPolicy}
        options={policies}
        save={(defaultPolicy) => change('setPolicy', { defaultPolicy })}
      />
      <span className="sb-spacer" />
      <span className="sb-hint" role="status">
        {t('seesCount', counts)} · {costText(t, status)}
      </span>
    </div>
  )
}
