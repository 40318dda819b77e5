import type { ReactNode } from 'react'
import type { LostCopy, Mark, Row } from '../api.generated.ts'
import { PagedList } from '../parts/browsing.tsx'
import { countText, useText, wordFor } from '../text.ts'
import { ChoiceControl } from './ChoiceControl.tsx'
import { type Choices, skillSubject } from './use-choices.ts'

interface Props {
  row: Row
  mark: Mark | undefined
  isGated: boolean
  choices: Choices
  /** Called when the user clicks in the row, before any change is made. */
  onTouch: () => void
  read: () => void
}

export function SkillItem({ row, mark, isGated, choices, onTouch, read }: Props): ReactNode {
  const t = useText()
  const tags = [
    row.state !== row.choice && wordFor(t, 'state', row.state),
    isGated && row.invocation.modelInvocable && t('state.gated'),
    mark && t(`mark.${mark}`),
    row.copies > 0 && countText(t, 'otherCopies', row.copies),
    row.forProject && t('thisProject'),
    row.overriddenIn.length > 0 && t('overriddenIn', { projects: row.overriddenIn.join(', ') }),
  ]
  return (
    <li className="sb-item sb-stack sb-tight" data-state={row.state} onClickCapture={onTouch}>
      <div className="sb-row sb-wrap">
        <button type="button" className="sb-plain sb-name" aria-haspopup="dialog" onClick={read}>
          {row.name}
        </button>
        {tags.map(
          (tag) =>
            tag && (
              <span key={tag} className="sb-tag">
                {tag}
              </span>
            ),
        )}
        <ChoiceControl subject={skillSubject(row.name)} stored={row} choices={choices} />
      </div>
      <p className="sb-text sb-clamp">{row.description}</p>
    </li>
  )
}

/** The files in a folder that lost their name to another file. */
export function LostCopies({ copies, read }: { copies: LostCopy[]; read: (name: string) => void }): ReactNode {
  const t = useText()
  if (copies.length === 0) return null
  return (
    <>
      <h3 className="sb-label">{t('lostCopies')}</h3>
      <PagedList label={t('lostCopies')} items={copies}>
        {({ name, path, description }) => (
          <li key={path} className="sb-item sb-row">
            <button type="button" className="sb-plain sb-name" aria-haspopup="dialog" onClick={() => read(name)}>
              {name}
            </button>
            <span className="sb-grow sb-hint sb-line">{description}</span>
          </li>
        )}
      </PagedList>
    </>
  )
}
