import type { ReactNode } from 'react'
import { Button } from '../dsh.ts'
import { useServices } from '../services.ts'
import { useText } from '../text.ts'
import { HostMessage } from './HostMessage.tsx'

export function Notice({ isError, children }: { isError?: boolean; children: ReactNode }): ReactNode {
  return (
    <div className={`sb-notice sb-row sb-wrap ${isError ? 'sb-error' : ''}`} role={isError ? 'alert' : undefined}>
      {children}
    </div>
  )
}

/** Says that a read has failed, or has yet to give anything. */
export function ReadState({ of: { data, error } }: { of: { data?: unknown; error: Error | null } }): ReactNode {
  const t = useText()
  const { remote } = useServices()
  if (!error) return data === undefined && <p className="sb-hint">{t('loading')}</p>
  return (
    <Notice isError>
      <span className="sb-grow">
        {t('loadFailed')} <HostMessage text={error.message} />
      </span>
      <Button size="sm" variant="outline" onClick={remote.readAgain}>
        {t('retry')}
      </Button>
    </Notice>
  )
}
