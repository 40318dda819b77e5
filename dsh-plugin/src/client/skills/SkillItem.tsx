import { type ReactNode, useState } from 'react'
import type { AbsentSkill, Choice, SkillRow } from '../api.generated.ts'
import { Button, Pill } from '../dsh.ts'
import { Switch } from '../parts/controls.tsx'
import { Waiting } from '../parts/notices.tsx'
import { type Place, useQuery } from '../remote.ts'
import { useText, wordFor } from '../text.ts'
import { ProblemList } from './Problems.tsx'

interface Props {
  skill: SkillRow
  choice: Choice
  place: Place
  choose: (choice: Choice | undefined) => void
}

export function SkillItem({ skill, choice, place, choose }: Props): ReactNode {
  const t = useText()
  const [isOpen, setOpen] = useState(false)
  const { name, invocation } = skill
  const facts = [
    skill.source,
    t(invocation.modelInvocable ? 'modelYes' : 'modelNo'),
    t(invocation.userInvocable ? 'userYes' : 'userNo', { name }),
  ]
  return (
    <li className="sb-item sb-stack sb-tight">
      <div className="sb-row">
        <span className="sb-name">{name}</span>
        {skill.state !== 'on' && <span className="sb-tag">{wordFor(t, 'state', skill.state)}</span>}
        {skill.forProject && <span className="sb-tag">{t('thisProject')}</span>}
        <span className="sb-grow" />
        <Pill
          aria-label={t('manualFor', { name })}
          aria-pressed={choice === 'manual'}
          active={choice === 'manual'}
          onClick={() => choose(choice === 'manual' ? 'on' : 'manual')}
        >
          {t('state.manual')}
        </Pill>
        <Switch label={name} isOn={choice !== 'off'} onChange={(isOn) => choose(isOn ? 'on' : 'off')} />
      </div>
      <p className={isOpen ? 'sb-text' : 'sb-text sb-clamp'}>{skill.description}</p>
      <div className="sb-row sb-hint sb-wrap">
        <span>{facts.join(' · ')}</span>
        <button
          type="button"
          className="sb-link"
          aria-label={t('whyFor', { name })}
          aria-expanded={isOpen}
          onClick={() => setOpen(!isOpen)}
        >
          {t('why')}
        </button>
        {skill.forProject && (
          <button type="button" className="sb-link" onClick={() => choose(undefined)}>
            {t('followGeneral')}
          </button>
        )}
      </div>
      {isOpen && <Story skill={skill} place={place} />}
    </li>
  )
}

function Story({ skill, place }: Pick<Props, 'skill' | 'place'>): ReactNode {
  const t = useText()
  const { data, error } = useQuery('skillPreferences/why', { ...place, name: skill.name })
  if (!data) return <Waiting error={error} />
  return (
    <div className="sb-notice sb-stack sb-tight">
      {data.path && <code>{data.path}</code>}
      {skill.steps.length === 0 && <span>{t('nothingNarrows')}</span>}
      {skill.steps.map(({ by, code, subject, text }) => (
        <span key={`${by} ${code}`}>
          {code === 'kept'
            ? wordFor(t, 'whyKept', subject, {}, text)
            : wordFor(t, subject ? 'whyWith' : 'why', code, { subject }, text)}
        </span>
      ))}
      <ProblemList problems={data.problems} />
    </div>
  )
}

export function AbsentItem({ skill, forget }: { skill: AbsentSkill; forget: () => void }): ReactNode {
  const t = useText()
  return (
    <li className="sb-item sb-row">
      <span className="sb-name">{skill.name}</span>
      <span className="sb-tag">{t(`state.${skill.choice}`)}</span>
      <span className="sb-grow sb-hint sb-line">{skill.description}</span>
      <Button size="sm" aria-label={t('forgetFor', { name: skill.name })} onClick={forget}>
        {t('forget')}
      </Button>
    </li>
  )
}
