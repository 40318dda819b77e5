// Asks which of the listed skills are meant, before changing many at once.
import { type ReactNode, useState } from 'react'
import type { Browse, Choice, Row } from '../api.generated.ts'
import { Button } from '../dsh.ts'
import type { Place } from '../host/endpoints.ts'
import { useRead } from '../host/reads.ts'
import { PagedList } from '../parts/browsing.tsx'
import { LinkButton } from '../parts/buttons.tsx'
import { Dialog } from '../parts/Dialog.tsx'
import { ReadState } from '../parts/notices.tsx'
import { countText, useText } from '../text.ts'
import { CHOICES } from './ChoiceControl.tsx'
import { useChoices } from './use-choices.ts'

/**
 * The choices that this dialog has set. The user did not make them one by one, so their skills are ticked by default
 * the next time.
 */
const lastSet = new Map<string, Choice>()

const hasEarlierChoice = (row: Row): boolean => row.hasOwnChoice && lastSet.get(row.name) !== row.choice

/** A search also finds skills of similar meaning. If some have the typed text in their name, tick only those. */
function tickedAtFirst(rows: Row[], withText: Set<string>): Set<string> {
  const named = rows.filter(({ name }) => withText.has(name))
  return new Set((named.length > 0 ? named : rows).filter((row) => !hasEarlierChoice(row)).map(({ name }) => name))
}

interface Props {
  question: Browse
  typed: string
  place: Place
  onClose: () => void
}

export function ChangeMany({ question, typed, place, onClose }: Props): ReactNode {
  const t = useText()
  const { choose } = useChoices(place)
  const all = useRead('skillPreferences/browse', { ...place, ...question })
  const [own, setTicked] = useState<Set<string>>()
  const byName = useRead('skillPreferences/overview', { ...place, pattern: typed })
  const rows = (byName.data && all.data?.rows) ?? []
  const ticked = own ?? tickedAtFirst(rows, new Set(byName.data?.matching))
  const earlier = rows.filter(hasEarlierChoice).length
  const apply = async (choice: Choice): Promise<void> => {
    onClose()
    const label = countText(t, 'skillCount', ticked.size)
    if (await choose({ names: [...ticked], label }, choice)) for (const name of ticked) lastSet.set(name, choice)
  }
  return (
    <Dialog title={t('changeManyTitle')} onClose={onClose}>
      <ReadState of={all.data ? byName : all} />
      <div className="sb-row sb-wrap">
        <span role="status">
          {t('tickedCount', { n: ticked.size.toLocaleString(), total: rows.length.toLocaleString() })}
        </span>
        <LinkButton onClick={() => setTicked(new Set(rows.map(({ name }) => name)))}>{t('tickAll')}</LinkButton>
        <LinkButton onClick={() => setTicked(new Set())}>{t('tickNone')}</LinkButton>
      </div>
      {earlier > 0 && <p className="sb-text">{countText(t, 'earlierChoices', earlier)}</p>}
      <div className="sb-scroll sb-fill">
        <PagedList label={t('skills')} items={rows}>
          {({ name, description, choice }) => (
            <li key={name} className="sb-row sb-pick">
              <label className="sb-row sb-check">
                <input
                  type="checkbox"
                  checked={ticked.has(name)}
                  onChange={() => setTicked(ticked.symmetricDifference(new Set([name])))}
                />
                {name}
              </label>
              {choice !== 'on' && <span className="sb-tag">{t(`state.${choice}`)}</span>}
              <span className="sb-grow sb-hint sb-line">{description}</span>
            </li>
          )}
        </PagedList>
      </div>
      <div className="sb-row sb-wrap">
        <span className="sb-spacer" />
        {CHOICES.map((choice) => (
          <Button
            key={choice}
            size="sm"
            variant="outline"
            disabled={ticked.size === 0 || (all.isStale && !own)}
            onClick={() => void apply(choice)}
          >
            {t(`many.${choice}`, { n: ticked.size.toLocaleString() })}
          </Button>
        ))}
      </div>
    </Dialog>
  )
}
