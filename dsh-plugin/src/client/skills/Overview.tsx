// What was found and what it costs, and the two things worth doing first: a budget, and other agents' skills.
import { type ReactNode, useEffect, useState } from 'react'
import type { Summary } from '../api.generated.ts'
import { Button } from '../dsh.ts'
import type { Place } from '../host/endpoints.ts'
import { useRead } from '../host/reads.ts'
import { vanishing, RemoveButton } from '../parts/buttons.tsx'
import { useServices } from '../services.ts'
import { useSettings } from '../settings/use-settings.ts'
import { costText, countText, useText } from '../text.ts'

const WELCOMED = 'skillbox.welcomed'

interface Props {
  summary: Summary
  place: Place
}

/** Has the host record the skills on the user's first visit, so that skills added later can be marked as new. */
function useFirstLook({ summary: { isFirstLook }, place: { cwd } }: Props): void {
  const { remote } = useServices()
  useEffect(() => {
    // If this fails nothing is marked, and the page shows the damage among its problems.
    if (isFirstLook) remote.change('skillPreferences/seen', { cwd, first: true }).catch(() => undefined)
  }, [isFirstLook, cwd, remote])
}

export function Overview(props: Props): ReactNode {
  const t = useText()
  const { summary, place } = props
  const [isWelcomed, setWelcomed] = useState(() => localStorage.getItem(WELCOMED) !== null)
  const closeWelcome = (): void => {
    localStorage.setItem(WELCOMED, 'yes')
    setWelcomed(true)
  }
  useFirstLook(props)
  const sent = summary.gated
    ? t('gatedHere')
    : t('modelGets', { n: summary.listed.toLocaleString(), cost: costText(t, summary) })
  return (
    <section className="sb-notice sb-stack sb-tight" aria-label={t('overview')}>
      <p>
        <strong>{countText(t, 'found', summary.skills)}</strong> {sent}
      </p>
      {!isWelcomed && (
        <div className="sb-row">
          <p className="sb-grow sb-text">{t('welcome')}</p>
          <RemoveButton label={t('hideWelcome')} icon="close" onClick={closeWelcome} />
        </div>
      )}
      <Offers place={place} />
    </section>
  )
}

function Offers({ place }: { place: Place }): ReactNode {
  const t = useText()
  const settings = useSettings()
  const { data: budget } = useRead('skillSearch/budget', place)
  const { data: others } = useRead('skillRecursive/otherAgents', place)
  const offers = (others?.agents ?? []).map(({ id, label, path }) => ({
    key: path,
    text: t('otherAgent', { label, path }),
    action: t('useAgent', { label }),
    take: () => settings.setEntry('skill-recursive', 'agents', id, true, label),
  }))
  const limit = budget?.suggested
  if (budget && limit) {
    offers.push({
      key: 'budget',
      text: t('budgetAdvice', { tokens: budget.unlimited.catalogTokens.toLocaleString() }),
      action: t('setBudget', { budget: limit.toLocaleString() }),
      take: () => settings.set('skill-search', 'catalogBudget', limit),
    })
  }
  return (
    <>
      {!!budget?.moved && <p className="sb-text">{countText(t, 'budgetMoved', budget.moved)}</p>}
      {offers.map((offer) => (
        <div key={offer.key} className="sb-row sb-wrap">
          <span className="sb-grow sb-text">{offer.text}</span>
          <Button size="sm" variant="outline" onClick={vanishing(offer.take)}>
            {offer.action}
          </Button>
        </div>
      ))}
    </>
  )
}
