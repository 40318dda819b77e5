import { type ReactNode, useState } from 'react'
import type { Problem } from '../api.generated.ts'
import { PagedList } from '../parts/controls.tsx'
import { Waiting } from '../parts/notices.tsx'
import { type Place, useQuery } from '../remote.ts'
import { useText, wordFor } from '../text.ts'

export function ProblemList({ problems }: { problems: Problem[] }): ReactNode {
  const t = useText()
  if (problems.length === 0) return null
  return (
    <PagedList label={t('problems')} items={problems}>
      {(problem) => (
        <li key={JSON.stringify(problem)} className="sb-item sb-stack sb-tight">
          <span>
            <span className={`sb-tag sb-${problem.severity}`}>{wordFor(t, 'problem', problem.code)}</span>{' '}
            {problem.message}
          </span>
          {problem.path && <code>{problem.line ? `${problem.path}:${problem.line}` : problem.path}</code>}
          {problem.excerpt && <code>{problem.excerpt}</code>}
          {problem.mend && <span className="sb-hint">{t('mend', { mend: problem.mend })}</span>}
        </li>
      )}
    </PagedList>
  )
}

/** Every problem, read only when asked for. */
export function Doctor({ place, errors }: { place: Place; errors: number }): ReactNode {
  const t = useText()
  const [isOpen, setOpen] = useState(false)
  const { data, error } = useQuery('skillPreferences/doctor', isOpen ? place : undefined)
  return (
    <details className="sb-details" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary className={errors > 0 ? 'sb-error' : 'sb-hint'}>
        {errors > 0 ? t('errorCount', { n: errors }) : t('checkForProblems')}
      </summary>
      {isOpen && (data ? <ProblemList problems={data.problems} /> : <Waiting error={error} />)}
      {data?.problems.length === 0 && <p className="sb-hint">{t('noProblems')}</p>}
    </details>
  )
}
