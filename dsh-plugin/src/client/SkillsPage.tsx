// The Skills page. It opens from the sidebar, and among DSH's settings.
import { type ReactNode, useState } from 'react'
import { OutcomeBar } from './changes/OutcomeBar.tsx'
import type { SlotProps } from './dsh.ts'
import { Groups } from './groups/Manager.tsx'
import { useRead } from './host/reads.ts'
import { Notice } from './parts/notices.tsx'
import { ProblemList } from './problems/ProblemList.tsx'
import { Problems } from './problems/Problems.tsx'
import { Settings } from './settings/Settings.tsx'
import { Library } from './skills/Library.tsx'
import { TryMessage } from './skills/TryMessage.tsx'
import { useText } from './text.ts'
import { ALL_PROJECTS, useProjects, WorkspacePicker } from './WorkspacePicker.tsx'

const VIEWS = ['library', 'try', 'groups', 'problems', 'settings'] as const

export function SkillsPage({ useWorkspaces }: SlotProps): ReactNode {
  const t = useText()
  const [view, setView] = useState<(typeof VIEWS)[number]>('library')
  const [cwd, setCwd] = useState(ALL_PROJECTS)
  const workspaces = useProjects(useWorkspaces((state) => state.items))
  const isGone = cwd !== ALL_PROJECTS && !workspaces.some(({ path, project }) => path === cwd && project !== null)
  const place = cwd === ALL_PROJECTS ? {} : { cwd }
  const { data: summary } = useRead('skillPreferences/summary', isGone ? {} : place)
  const isShared = view === 'groups' || view === 'settings'
  return (
    <div className="sb sb-stack sb-page" tabIndex={-1}>
      <h2 className="sb-heading">{t('skills')}</h2>
      <nav className="sb-row sb-wrap sb-views" aria-label={t('views')}>
        {VIEWS.map((own) => (
          <button key={own} type="button" className="sb-plain" aria-current={own === view} onClick={() => setView(own)}>
            {t(`view.${own}`)}
            {own === 'problems' && !!summary?.errors && <span className="sb-tag sb-count">{summary.errors}</span>}
          </button>
        ))}
      </nav>
      {view !== 'problems' && !!summary?.faults.length && (
        <div className="sb-notice sb-faults" role="alert">
          <ProblemList problems={summary.faults} />
        </div>
      )}
      {!isShared && (
        <WorkspacePicker workspaces={workspaces} cwd={cwd} onChange={setCwd} saysWhere={view === 'library'} />
      )}
      {!isShared && isGone && <Notice isError>{t('workspaceGone')}</Notice>}
      {/* The list stays mounted, so that a search survives a look at another view. */}
      <div hidden={view !== 'library'}>{!isGone && <Library key={cwd} place={place} />}</div>
      {view === 'try' && !isGone && <TryMessage place={place} />}
      {view === 'problems' && !isGone && <Problems workspaces={workspaces} cwd={cwd} />}
      {view === 'groups' && <Groups conversation={{}} />}
      {view === 'settings' && <Settings />}
      <OutcomeBar />
    </div>
  )
}

/** The page in the window's main area, which does not scroll by itself. */
export function WholePage(props: SlotProps): ReactNode {
  return (
    <div className="sb-whole-page">
      <SkillsPage {...props} />
    </div>
  )
}
