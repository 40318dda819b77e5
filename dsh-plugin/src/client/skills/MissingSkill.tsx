import type { ReactNode } from 'react'
import type { Place } from '../host/endpoints.ts'
import { useRead } from '../host/reads.ts'
import { LinkButton } from '../parts/buttons.tsx'
import { ProblemList } from '../problems/ProblemList.tsx'
import { useText } from '../text.ts'

interface Props {
  name: string
  place: Place
  hasMatches: boolean
  search: (name: string) => void
}

/** Why no skill has the name that was searched for: a file that did not load, or a name that is spelt otherwise. */
export function MissingSkill({ name, place, hasMatches, search }: Props): ReactNode {
  const t = useText()
  const { data } = useRead('skillPreferences/why', name.length < 2 ? undefined : { ...place, name })
  if (!data || data.skill) return null
  const near = hasMatches ? [] : data.near
  return (
    <>
      {near.length > 0 && (
        <div className="sb-row sb-wrap">
          {t('didYouMean')}
          {near.map((other) => (
            <LinkButton key={other} onClick={() => search(other)}>
              {other}
            </LinkButton>
          ))}
        </div>
      )}
      <ProblemList problems={data.problems.filter(({ skill }) => !hasMatches || skill === data.name)} />
    </>
  )
}
