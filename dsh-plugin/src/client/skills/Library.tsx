// The first view: what is installed, as a tree of folders beside a list of skills.
import { type ReactNode, useState } from 'react'
import type { Branch } from '../api.generated.ts'
import type { Place } from '../host/endpoints.ts'
import { useRead, useSteadyRead } from '../host/reads.ts'
import { ReadState } from '../parts/notices.tsx'
import { AbsentSkills } from './AbsentSkills.tsx'
import { FolderHead } from './FolderHead.tsx'
import { FolderTree } from './FolderTree.tsx'
import { Overview } from './Overview.tsx'
import { SkillList } from './SkillList.tsx'

export function Library({ place }: { place: Place }): ReactNode {
  const [open, setOpen] = useState<string[]>([])
  const [pickedPath, pick] = useState<string>()
  const summary = useRead('skillPreferences/summary', place)
  const tree = useSteadyRead('skillPreferences/tree', { ...place, open })
  const branches = tree.data?.branches ?? []
  const picked = branches.find(({ path }) => path === pickedPath)
  const toggle = ({ path }: Branch): void => {
    if (pickedPath?.startsWith(`${path}/`)) pick(path)
    setOpen(open.includes(path) ? open.filter((other) => other !== path) : [...open, path])
  }
  return (
    <div className="sb-stack">
      {summary.data && <Overview summary={summary.data} place={place} />}
      {(summary.error ?? tree.error) && <ReadState of={summary.error ? summary : tree} />}
      <div className="sb-library">
        <FolderTree branches={branches} open={open} picked={picked} pick={pick} toggle={toggle} />
        <div className="sb-stack">
          {picked && <FolderHead key={picked.path} branch={picked} place={place} />}
          <SkillList folder={picked?.path} summary={summary.data} place={place} />
          {!picked && summary.data && <AbsentSkills absent={summary.data.absent} place={place} />}
        </div>
      </div>
    </div>
  )
}
