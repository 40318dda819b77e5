// All about one skill: its state and the reasons, its use, its copies, and its file.
import { type ReactNode, useState } from 'react'
import type { LostCopy, SkillRow } from '../api.generated.ts'
import type { Place } from '../host/endpoints.ts'
import { useRead } from '../host/reads.ts'
import { keepFocusNear, LinkButton } from '../parts/buttons.tsx'
import { Dialog } from '../parts/Dialog.tsx'
import { Notice, ReadState } from '../parts/notices.tsx'
import { ProblemList } from '../problems/ProblemList.tsx'
import { ChoiceControl } from '../skills/ChoiceControl.tsx'
import { skillSubject, useChoices } from '../skills/use-choices.ts'
import { useText, wordFor } from '../text.ts'
import { Copies } from './Copies.tsx'
import { SkillFile } from './SkillFile.tsx'

interface Props {
  name: string
  place: Place
  onClose: () => void
}

export function Reader({ name: opened, place, onClose }: Props): ReactNode {
  const t = useText()
  const choices = useChoices(place)
  const [name, setName] = useState(opened)
  const [copyPath, showCopy] = useState<string | null>(null)
  const story = useRead('skillPreferences/why', { ...place, name })
  const { skill, path, copies = [], problems = [] } = story.data ?? {}
  const copy: LostCopy | undefined = copies.find((other) => other.path === copyPath)
  const rename = async (file: string, newName: string): Promise<boolean> => {
    const isSaved = await choices.rename(file, newName)
    if (isSaved && file === path) setName(newName)
    return isSaved
  }
  return (
    <Dialog title={skill?.name ?? name} onClose={onClose}>
      <ReadState of={story} />
      {story.data && !skill && <Notice>{t('skillGone')}</Notice>}
      {skill && (
        <>
          <div className="sb-row sb-wrap">
            <p className="sb-grow">{skill.description}</p>
            <ChoiceControl subject={skillSubject(skill.name)} stored={skill} choices={choices} />
          </div>
          <Facts skill={skill} followGeneral={() => choices.choose(skillSubject(skill.name), undefined)} />
          <ProblemList problems={problems.filter((problem) => problem.path === path && problem.code !== 'duplicate')} />
          <Copies
            path={path ?? null}
            copies={copies}
            shown={copy}
            show={showCopy}
            rename={rename}
            use={({ subject }) =>
              choices.prefer({ names: [skill.name], label: subject.replace('folder:', '') }, subject)
            }
          />
          <SkillFile name={skill.name} from={copy?.subject} known={problems} place={place} />
        </>
      )}
    </Dialog>
  )
}

function Facts({ skill, followGeneral }: { skill: SkillRow; followGeneral: () => unknown }): ReactNode {
  const t = useText()
  const { name, steps, invocation } = skill
  const { data: usage } = useRead('skillSearch/usage', {})
  const loads = usage && Object.hasOwn(usage.skills, name) ? usage.skills[name] : undefined
  const last = new Date((loads?.lastAt ?? 0) * 1000).toLocaleString(t('language'))
  const reason = ({ code, subject, text }: SkillRow['steps'][number]): string => {
    if (code === 'kept') return wordFor(t, 'whyKept', subject, {}, text)
    return wordFor(t, subject ? 'whyWith' : 'why', code, { subject: subject.replace(/^folder:/, '') }, text)
  }
  return (
    <dl className="sb-facts">
      <dt>{t('whyHeading')}</dt>
      <dd className="sb-stack sb-tight">
        {steps.length === 0 && <span>{t('nothingNarrows')}</span>}
        {steps.map((step) => (
          <span key={`${step.by} ${step.code}`}>{reason(step)}</span>
        ))}
        <span>{t(invocation.userInvocable ? 'slashWorks' : 'noSlash', { name })}</span>
        {skill.forProject && (
          <LinkButton
            onClick={({ currentTarget }) => {
              keepFocusNear(currentTarget)
              followGeneral()
            }}
          >
            {t('followGeneral')}
          </LinkButton>
        )}
      </dd>
      <dt>{t('useHeading')}</dt>
      <dd>{usage && (loads ? t('loads', { ...loads, last }) : t(usage.counts ? 'neverLoaded' : 'notCounting'))}</dd>
    </dl>
  )
}
