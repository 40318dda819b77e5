// The catalog that a conversation would get if it started with a message.
import { type ReactNode, useState } from 'react'
import type { Place } from '../host/endpoints.ts'
import { useSteadyRead } from '../host/reads.ts'
import { PagedList } from '../parts/browsing.tsx'
import { ReadState } from '../parts/notices.tsx'
import { Reader } from '../reader/Reader.tsx'
import { costText, countText, useText } from '../text.ts'

export function TryMessage({ place }: { place: Place }): ReactNode {
  const t = useText()
  const [message, setMessage] = useState('')
  const [reading, setReading] = useState<string>()
  const catalog = useSteadyRead('skillSearch/catalog', { ...place, afterMessage: message })
  const { data } = catalog
  return (
    <>
      <textarea
        className="sb-control"
        rows={3}
        aria-label={t('firstMessage')}
        placeholder={t('firstMessageHint')}
        value={message}
        onChange={({ target }) => setMessage(target.value)}
      />
      <ReadState of={catalog} />
      {data && (
        <>
          <p role="status">
            {data.gated
              ? t('gatedHere')
              : t('wouldGet', { skills: countText(t, 'skillCount', data.lines.length), cost: costText(t, data) })}{' '}
            {!data.gated && (data.moved > 0 ? countText(t, 'wouldLeaveOut', data.moved) : t('allFit'))}
          </p>
          <PagedList label={t('catalog')} items={data.lines}>
            {({ name, description, cause }) => (
              <li key={name} className="sb-item sb-stack sb-tight">
                <div className="sb-row sb-wrap">
                  <button
                    type="button"
                    className="sb-plain sb-name"
                    aria-haspopup="dialog"
                    onClick={() => setReading(name)}
                  >
                    {name}
                  </button>
                  {cause && <span className="sb-tag">{t(`cause.${cause}`)}</span>}
                </div>
                <p className="sb-text">{description}</p>
              </li>
            )}
          </PagedList>
        </>
      )}
      {reading !== undefined && <Reader name={reading} place={place} onClose={() => setReading(undefined)} />}
    </>
  )
}
