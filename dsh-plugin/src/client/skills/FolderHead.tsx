import type { ReactNode } from 'react'
import type { Branch } from '../api.generated.ts'
import type { Place } from '../host/endpoints.ts'
import { Checkbox } from '../parts/controls.tsx'
import { costText, countText, useText } from '../text.ts'
import { ChoiceControl } from './ChoiceControl.tsx'
import { useChoices } from './use-choices.ts'

/** The folder that is picked in the tree, with the choices for all of it. */
export function FolderHead({ branch, place }: { branch: Branch; place: Place }): ReactNode {
  const t = useText()
  const choices = useChoices(place)
  const label = t('folderNamed', { name: branch.label })
  const prefer = (isPreferred: boolean): Promise<boolean> =>
    choices.prefer({ names: [], label }, branch.subject, !isPreferred)
  return (
    <section className="sb-notice sb-stack sb-tight" aria-label={branch.label}>
      <div className="sb-row sb-wrap">
        <h3 className="sb-name">{branch.label}</h3>
        {branch.forProject && <span className="sb-tag">{t('thisProject')}</span>}
        <ChoiceControl subject={{ names: [branch.subject], label }} stored={branch} choices={choices} />
      </div>
      <p className="sb-hint">
        {t('folderFacts', {
          n: branch.forModel.toLocaleString(),
          total: branch.skills.toLocaleString(),
          cost: costText(t, branch),
        })}
      </p>
      {(branch.clashes > 0 || branch.preferred) && (
        <Checkbox label={countText(t, 'preferFolder', branch.clashes)} value={branch.preferred} save={prefer} />
      )}
    </section>
  )
}
