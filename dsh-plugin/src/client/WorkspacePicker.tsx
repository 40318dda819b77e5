import type { ReactNode } from 'react'
import type { Workspace } from './dsh.ts'
import { useRead } from './host/reads.ts'
import { Select } from './parts/browsing.tsx'
import { useText } from './text.ts'

export const ALL_PROJECTS = ''

export interface Project extends Workspace {
  /** The path under which its choices are stored. Null if its folder is gone, and undefined until that is known. */
  project: string | null | undefined
}

/** The workspaces with their projects. Workspaces that share a title get their path added to the title. */
export function useProjects(workspaces: readonly Workspace[]): Project[] {
  const { data } = useRead('skillPreferences/projects', { paths: workspaces.map(({ path }) => path) })
  return workspaces.map(({ path, title }, at) => {
    const hasTwin = workspaces.some((other) => other.title === title && other.path !== path)
    return { path, title: hasTwin ? `${title} (${path})` : title, project: data?.projects[at] }
  })
}

interface Props {
  workspaces: Project[]
  cwd: string
  onChange: (cwd: string) => void
  /** Whether to say which projects a change would apply to. */
  saysWhere: boolean
}

export function WorkspacePicker({ workspaces, cwd, onChange, saysWhere }: Props): ReactNode {
  const t = useText()
  const options = [
    [ALL_PROJECTS, t('allProjects')] as const,
    ...workspaces.map(({ path, title }) => [path, title] as const),
  ]
  if (!options.some(([path]) => path === cwd)) options.push([cwd, cwd])
  const project = workspaces.find(({ path }) => path === cwd)?.project
  const others = workspaces.filter((other) => other.project === project && other.path !== cwd).map(({ title }) => title)
  const where =
    project && t(others.length > 0 ? 'appliesToRepository' : 'appliesToProject', { project, others: others.join(', ') })
  return (
    <div className="sb-row sb-wrap">
      <Select label={t('workspace')} value={cwd} options={options} onChange={onChange} />
      {saysWhere && <span className="sb-hint sb-text">{cwd === ALL_PROJECTS ? t('appliesInGeneral') : where}</span>}
    </div>
  )
}
