import { type ReactNode, useState } from 'react'
import type { Status } from '../api.generated.ts'
import { Button } from '../dsh.ts'
import { Select } from '../parts/controls.tsx'
import { Dialog } from '../parts/Dialog.tsx'
import { Failure, Notice, Waiting } from '../parts/notices.tsx'
import type { Place } from '../remote.ts'
import { costText, useText } from '../text.ts'
import { GroupEditor } from './GroupEditor.tsx'
import { GroupList } from './GroupList.tsx'
import { Transfer } from './Transfer.tsx'
import { type Change, useGroups } from './useGroups.ts'

type Target = 'conversation' | 'default'

export function Manager({ conversation, onClose }: { conversation: Place; onClose: () => void }): ReactNode {
  const t = useText()
  const targets: Target[] = conversation.sessionId === undefined ? ['default'] : ['conversation', 'default']
  const [target, setTarget] = useState(targets[0] ?? 'default')
  const place = target === 'default' ? { ...conversation, sessionId: undefined } : conversation
  const { status, error, failure, change } = useGroups(place, false)
  const [pickedId, pick] = useState<string>()
  const picked = status?.state.groups.find(({ id }) => id === pickedId) ?? status?.state.groups[0]
  return (
    <Dialog title={t('groups')} onClose={onClose}>
      <div className="sb-row sb-wrap">
        <Select
          label={t('switchFor')}
          value={target}
          options={targets.map((own) => [own, t(`target.${own}`)])}
          onChange={setTarget}
        />
        <Button size="sm" disabled={!status?.selection.activeIds.length} onClick={() => void change('allOff', {})}>
          {t('allOff')}
        </Button>
        <Button size="sm" disabled={status?.selection.isDefault !== false} onClick={() => void change('clear', {})}>
          {t('backToDefault')}
        </Button>
        <span className="sb-grow" />
        <Button
          size="sm"
          variant="outline"
          disabled={!status?.undo}
          title={status?.undo ?? undefined}
          onClick={() => void change('undo', {})}
        >
          {t('undo')}
        </Button>
        <Transfer change={change} />
      </div>
      <Failure error={failure} />
      {status?.fault && (
        <Notice isError>
          <span className="sb-grow">{status.fault}</span>
          <Button size="sm" variant="outline" onClick={() => void change('reset', {})}>
            {t('startAfresh')}
          </Button>
        </Notice>
      )}
      {status ? (
        <>
          <div className="sb-columns">
            <GroupList status={status} pickedId={picked?.id} pick={pick} change={change} />
            {picked ? (
              <GroupEditor key={picked.id} group={picked} status={status} place={place} change={change} />
            ) : (
              <p className="sb-hint">{t('whatGroupsAre')}</p>
            )}
          </div>
          <Footer status={status} change={change} />
        </>
      ) : (
        <Waiting error={error} />
      )}
    </Dialog>
  )
}

function Footer({ status, change }: { status: Status; change: Change }): ReactNode {
  const t = useText()
  const policies = (['all', 'none'] as const).map((policy) => [policy, t(`policy.${policy}`)] as const)
  return (
    <div className="sb-row sb-wrap sb-footer">
      <Select
        label={t('policy')}
        value={status.state.defaultPolicy}
        options={policies}
        onChange={(defaultPolicy) => change('setPolicy', { defaultPolicy })}
      />
      <span className="sb-grow" />
      <span className="sb-hint" role="status">
        {t('seesCount', { n: status.visibleCount.toLocaleString(), total: status.totalCount.toLocaleString() })} ·{' '}
        {costText(t, status)}
      </span>
    </div>
  )
}
