import type { ReactNode } from 'react'
import type { AbsentSkill } from '../api.generated.ts'
import type { Place } from '../host/endpoints.ts'
import { PagedList } from '../parts/browsing.tsx'
import { RemoveButton } from '../parts/buttons.tsx'
import { useText } from '../text.ts'
import { skillSubject, useChoices } from './use-choices.ts'

/** The choices for skills that are not here. In a project, only the project's own. */
export function AbsentSkills({ absent, place }: { absent: AbsentSkill[]; place: Place }): ReactNode {
  const t = useText()
  const { choose } = useChoices(place)
  const own = absent.filter(({ forProject }) => forProject === (place.cwd !== undefined))
  if (own.length === 0) return null
  return (
    <>
      <h3 className="sb-label">{t('absent')}</h3>
      <PagedList label={t('absent')} items={own}>
        {({ name, choice, description }) => (
          <li key={name} className="sb-item sb-row">
            <span className="sb-name">{name}</span>
            <span className="sb-tag">{t(`state.${choice}`)}</span>
            <span className="sb-grow sb-hint sb-line">{description}</span>
            <RemoveButton
              label={t('forgetFor', { name })}
              icon="trash"
              onClick={() => choose(skillSubject(name), undefined)}
            />
          </li>
        )}
      </PagedList>
    </>
  )
}
