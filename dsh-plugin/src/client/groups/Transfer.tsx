import { type ChangeEvent, type ReactNode, useRef } from 'react'
import { Button } from '../dsh.ts'
import { useServices } from '../services.ts'
import { useText } from '../text.ts'
import type { Change } from './use-groups.ts'

/** Just past the limit of a request, so that the host refuses a longer file without all of it being sent. */
const READ_LIMIT = (2 << 20) + 1

/** Import and export, as files. */
export function Transfer({ change }: { change: Change }): ReactNode {
  const t = useText()
  const { remote, outcomes } = useServices()
  const fail = (error: unknown): void => outcomes.fail(error)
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
    if (text !== undefined) await change('import', { text })
  }
  return (
    <>
      <input
        ref={picker}
        type="file"
        accept=".json,application/json"
        hidden
        onChange={(event) => void load(event).catch(fail)}
      />
      <Button size="sm" variant="outline" title={t('importReplaces')} onClick={() => picker.current?.click()}>
        {t('import')}
      </Button>
      <Button size="sm" variant="outline" onClick={() => void save().catch(fail)}>
        {t('export')}
      </Button>
    </>
  )
}
