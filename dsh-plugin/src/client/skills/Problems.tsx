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

interface MissingProps {
  name: string
  place: Place
  hasMatches: boolean
  search: (name: string) => void
}

/** Why no skill has the name that was searched for: a file that did not load, or a name that is spelt otherwise. */
export function Missing({ name, place, hasMatches, search }: MissingProps): ReactNode {
  const t = useText()
  const { data, isOutdated } = useQuery('skillPreferences/why', name.length < 2 ? undefined : { ...place, name })
  if (!data || data.skill || isOutdated) return null
  const problems = data.problems.filter(({ skill }) => !hasMatches || skill === data.name)
  const near = hasMatches ? [] : data.near
  return (
    <>
      {near.length > 0 && (
        <div className="sb-row sb-wrap">
          {t('didYouMean')}
          {near.map((other) => (
            <button key={other} type="button" className="sb-link" onClick={() => search(other)}>
              {other}
            </button>
          ))}
        </div>
      )}
      <ProblemList problems={problems} />
    </>
  )
}
