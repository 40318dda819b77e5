import type { ReactNode } from 'react'
import type { Problem } from '../api.generated.ts'
import { PagedList } from '../parts/browsing.tsx'
import { HostMessage } from '../parts/HostMessage.tsx'
import { useText, wordFor } from '../text.ts'

export interface PlacedProblem extends Problem {
  /** The title of the one workspace that has it. */
  workspace?: string
}

export function ProblemList({ problems }: { problems: PlacedProblem[] }): ReactNode {
  const t = useText()
  if (problems.length === 0) return null
  return (
    <PagedList label={t('view.problems')} items={problems}>
      {({ severity, code, message, path, line, excerpt, mend, workspace }, at) => (
        <li key={at} className="sb-item sb-stack sb-tight sb-problem">
          <span>
            <span className="sb-tag" data-severity={severity}>
              {wordFor(t, 'problem', code)}
            </span>{' '}
            {workspace !== undefined && <span className="sb-tag">{workspace}</span>} <HostMessage text={message} />
          </span>
          {path && <code>{line ? `${path}:${line}` : path}</code>}
          {excerpt && <code>{excerpt}</code>}
          {mend && (
            <span className="sb-hint">
              {t('toFix')} <HostMessage text={mend} />
            </span>
          )}
        </li>
      )}
    </PagedList>
  )
}
