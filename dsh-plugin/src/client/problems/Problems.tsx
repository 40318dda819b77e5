// Every problem of one workspace, or of all, with counts and filters.
import { useQueries } from '@tanstack/react-query'
import { type ReactNode, useState } from 'react'
import { readOptions } from '../host/reads.ts'
import { SearchBox, Select } from '../parts/browsing.tsx'
import { Notice, ReadState } from '../parts/notices.tsx'
import { useServices } from '../services.ts'
import { useText, wordFor } from '../text.ts'
import { ALL_PROJECTS, type Project } from '../WorkspacePicker.tsx'
import { type PlacedProblem, ProblemList } from './ProblemList.tsx'

const ANY = ''
const SEVERITIES = ['error', 'warning', 'note'] as const

export function Problems({ workspaces, cwd }: { workspaces: Project[]; cwd: string }): ReactNode {
  const t = useText()
  const { remote } = useServices()
  const [typed, setTyped] = useState('')
  const [kind, setKind] = useState(ANY)
  const others = cwd === ALL_PROJECTS ? workspaces.filter(({ project }) => project !== null) : []
  const places = [{ cwd: cwd || undefined }, ...others.map(({ path }) => ({ cwd: path }))]
  const checkups = useQueries({ queries: places.map((place) => readOptions(remote, 'skillPreferences/doctor', place)) })
  const unread = checkups.find(({ data, error }) => !data || error)

  const distinct = new Map<string, PlacedProblem>()
  for (const [at, { data }] of checkups.entries()) {
    for (const problem of data?.problems ?? []) {
      const key = JSON.stringify([problem.code, problem.path, problem.line, problem.message])
      if (!distinct.has(key)) distinct.set(key, { ...problem, workspace: others[at - 1]?.title })
    }
  }
  const all = SEVERITIES.flatMap((severity) => [...distinct.values()].filter((own) => own.severity === severity))
  const counts = Object.fromEntries(
    SEVERITIES.map((own) => [own, all.filter(({ severity }) => severity === own).length]),
  )
  const kinds = [...new Set([...all.map(({ code }) => code), kind])].filter((code) => code !== ANY)
  const options = kinds.map(
    (own) => [own, `${wordFor(t, 'problem', own)} (${all.filter(({ code }) => code === own).length})`] as const,
  )
  const query = typed.trim().toLowerCase()
  const shown = all.filter(
    ({ code, skill, path, message }) =>
      [ANY, code].includes(kind) && [skill, path, message].join(' ').toLowerCase().includes(query),
  )
  return (
    <>
      <div className="sb-row sb-wrap">
        <SearchBox label={t('searchProblems')} value={typed} onChange={setTyped} />
        <Select
          label={t('kindOfProblem')}
          value={kind}
          options={[[ANY, t('anyKind')], ...options]}
          onChange={setKind}
        />
      </div>
      {unread && <ReadState of={unread} />}
      {all.length > 0 && <p role="status">{t('problemCounts', counts)}</p>}
      {!unread && shown.length === 0 && <Notice>{t(all.length === 0 ? 'noProblems' : 'noProblemMatches')}</Notice>}
      <ProblemList key={kind} problems={shown} />
    </>
  )
}
