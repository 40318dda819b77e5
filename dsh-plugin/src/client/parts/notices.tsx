import type { ReactNode } from 'react'
import { Button } from '../dsh.ts'
import { useRemote } from '../remote.ts'
import { useText } from '../text.ts'

export function Notice({ isError, children }: { isError?: boolean; children: ReactNode }): ReactNode {
  return (
    <div className="sb-notice sb-row" role={isError ? 'alert' : 'status'}>
      {children}
    </div>
  )
}

/** What stands in for a view that has no data yet. */
export function Waiting({ error }: { error: string | undefined }): ReactNode {
  const t = useText()
  const remote = useRemote()
  if (error === undefined) return <Notice>{t('loading')}</Notice>
  return (
    <Notice isError>
      <span className="sb-grow">{t('loadFailed', { error })}</span>
      <Button size="sm" variant="outline" onClick={remote.readAgain}>
        {t('retry')}
      </Button>
    </Notice>
  )
}

export function Failure({ error }: { error: string | undefined }): ReactNode {
  const t = useText()
  return error !== undefined && <Notice isError>{t('saveFailed', { error })}</Notice>
}
