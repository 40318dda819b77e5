import { type ReactNode, useEffect, useId, useRef, useSyncExternalStore } from 'react'
import { Button } from '../dsh.ts'
import { useRead } from '../host/reads.ts'
import { IconButton, vanishing } from '../parts/buttons.tsx'
import { HostMessage } from '../parts/HostMessage.tsx'
import { useServices } from '../services.ts'
import { useText } from '../text.ts'

/** Takes a failure away once the broken file that caused it has been fixed. */
function useDismissalWhenFixed(hasFailed: boolean): void {
  const { outcomes } = useServices()
  const faults = useRead('skillPreferences/summary', hasFailed ? {} : undefined).data?.faults.length
  const mostFaults = useRef(0)
  useEffect(() => {
    if (faults !== undefined && faults < mostFaults.current) outcomes.dismiss()
    mostFaults.current = faults ?? 0
  }, [faults, outcomes])
}

/** Says what the last change did, with a way to undo it. Each page and dialog has one, and so has the composer. */
export function OutcomeBar(): ReactNode {
  const t = useText()
  const id = useId()
  const { outcomes } = useServices()
  const { saving, report, failure, bars } = useSyncExternalStore(outcomes.subscribe, outcomes.shown)
  const isOnTop = bars.at(-1) === id
  useEffect(() => outcomes.addBar(id), [outcomes, id])
  useDismissalWhenFixed(isOnTop && failure !== undefined)

  const close = <IconButton label={t('dismiss')} icon="close" onClick={vanishing(outcomes.dismiss)} />
  const undo = report?.undo
  return (
    <div className="sb sb-outcomes" role="status" tabIndex={-1}>
      {isOnTop && failure !== undefined && (
        <div className="sb-outcome sb-row sb-error" role="alert">
          <span className="sb-grow">
            {t('notSaved')} <HostMessage text={failure} />
          </span>
          {close}
        </div>
      )}
      {isOnTop && saving > 0 && <div className="sb-outcome sb-saving">{t('saving')}</div>}
      {isOnTop && saving === 0 && report && (
        <div className={`sb-outcome sb-row ${report.isError ? 'sb-error' : ''}`}>
          <span className="sb-grow sb-stack sb-tight">
            {report.text}
            {report.notes?.map((note, at) => (
              <HostMessage key={at} text={note} />
            ))}
          </span>
          {undo && (
            <Button size="sm" variant="outline" onClick={vanishing(() => outcomes.run(undo))}>
              {t('undo')}
            </Button>
          )}
          {close}
        </div>
      )}
    </div>
  )
}
