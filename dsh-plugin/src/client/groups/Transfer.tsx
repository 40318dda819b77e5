import { type ChangeEvent, type ReactNode, useRef, useState } from 'react'
import { Button } from '../dsh.ts'
import { Failure } from '../parts/notices.tsx'
import { useAttempt, useRemote } from '../remote.ts'
import { useText } from '../text.ts'
import type { Change } from './useGroups.ts'

/** Just past the limit of a request, so that the host refuses a longer file without all of it being sent. */
const READ_LIMIT = (2 << 20) + 1

/** Import and export, as files. */
export function Transfer({ change }: { change: Change }): ReactNode {
  const t = useText()
  const remote = useRemote()
  const [failure, attempt] = useAttempt()
  const [outcome, setOutcome] = useState<string | null>()
  const picker = useRef<HTMLInputElement>(null)

  const save = async (): Promise<void> => {
    const text = `${JSON.stringify(await remote.query('skillGroups/export', {}), null, 2)}\n`
    const href = URL.createObjectURL(new Blob([text], { type: 'application/json' }))
    Object.assign(document.createElement('a'), { href, download: 'skill-groups.json' }).click()
    URL.revokeObjectURL(href)
  }
  const load = async ({ target }: ChangeEvent<HTMLInputElement>): Promise<void> => {
    const text = await target.files?.[0]?.slice(0, READ_LIMIT).text()
    // So that the same file can be picked again.
    target.value = ''
    if (text !== undefined) setOutcome((await change('import', { text }))?.message)
  }
  return (
    <>
      <input
        ref={picker}
        type="file"
        accept=".json,application/json"
        hidden
        onChange={(event) => void attempt(() => load(event))}
      />
      <Button size="sm" variant="outline" title={t('importReplaces')} onClick={() => picker.current?.click()}>
        {t('import')}
      </Button>
      <Button size="sm" variant="outline" onClick={() => void attempt(save)}>
        {t('export')}
      </Button>
      {outcome && (
        <span className="sb-hint sb-whole" role="status">
          {outcome}
        </span>
      )}
      <Failure error={failure} />
    </>
  )
}
