import { type ReactNode, useState } from 'react'
import { Button } from '../dsh.ts'
import { useSteadyRead } from '../host/reads.ts'
import { PAGE, SearchBox, Select, ShowMore } from '../parts/browsing.tsx'
import { keepFocusNear } from '../parts/buttons.tsx'
import { Checkbox, Chips } from '../parts/controls.tsx'
import { ReadState } from '../parts/notices.tsx'
import { countText, useText } from '../text.ts'
import type { EditorProps } from './use-groups.ts'

export function Members({ group, status, place, change }: EditorProps): ReactNode {
  const t = useText()
  const [typed, setTyped] = useState('')
  const [folder, setFolder] = useState('')
  const [limit, setLimit] = useState(PAGE)
  const query = typed.trim()
  const ofGroup = useSteadyRead('skillGroups/matches', { ...place, members: group.members }).data
  const byPattern = useSteadyRead('skillGroups/matches', query === '' ? undefined : { ...place, members: [query] })
  const byWords = useSteadyRead('skillSearch/rank', query === '' ? undefined : { ...place, query })
  const isPattern = query !== '' && !!byPattern.data?.patterns.length
  const found = isPattern ? byPattern : byWords
  const list = useSteadyRead('skillPreferences/browse', {
    ...place,
    among: query === '' ? undefined : found.data?.names,
    limit,
  })
  const { rows = [], matching = 0 } = list.data ?? {}

  const set = (member: string, belongs: boolean): Promise<boolean> => {
    const said = t(belongs ? 'did.addEntry' : 'did.removeEntry', { entry: member, label: group.name })
    return change('setMembers', { group: group.id, [belongs ? 'add' : 'remove']: [member] }, said)
  }
  const addPattern = (button: Element): void => {
    keepFocusNear(button)
    void set(query, true).then((isSaved) => isSaved && setTyped(''))
  }
  const addFolder = (): void => {
    if (folder !== '') void set(`folder:${folder}`, true)
    setFolder('')
  }
  return (
    <div className="sb-stack" role="group" aria-label={t('members')} tabIndex={-1}>
      <h3 className="sb-label">{t('members')}</h3>
      {group.members.length === 0 && <p className="sb-hint">{t('noMembers')}</p>}
      <Chips label={t('members')} entries={group.members} remove={(member) => set(member, false)} />
      {!!ofGroup?.folders.length && (
        <div className="sb-row sb-wrap">
          <Select
            label={t('folderToAdd')}
            value={folder}
            options={[['', t('pickFolder')], ...ofGroup.folders.map((own) => [own, own] as const)]}
            onChange={setFolder}
          />
          <Button size="sm" variant="outline" aria-disabled={folder === ''} onClick={addFolder}>
            {t('addFolder')}
          </Button>
        </div>
      )}
      <div className="sb-row sb-wrap">
        <SearchBox label={t('searchOrPattern')} value={typed} onChange={setTyped} />
        {isPattern && byPattern.data && !byPattern.isPlaceholderData && (
          <Button size="sm" variant="outline" onClick={({ currentTarget }) => addPattern(currentTarget)}>
            {t('addPattern', { skills: countText(t, 'skillCount', byPattern.data.names.length) })}
          </Button>
        )}
      </div>
      <ReadState of={found.error ? found : list} />
      <div className="sb-scroll">
        {list.data && matching === 0 && (
          <p className="sb-hint">{t(status.totalCount === 0 ? 'noSkills' : 'noMatches')}</p>
        )}
        <ul className="sb-list" aria-label={t('skills')}>
          {rows.map(({ name, description }) => {
            const isNamed = group.members.includes(name)
            const isCovered = !isNamed && ofGroup?.covered.includes(name) === true
            return (
              <li key={name} className="sb-row sb-pick" title={isCovered ? t('covered') : description}>
                <Checkbox
                  label={name}
                  value={isNamed || isCovered}
                  disabled={isCovered}
                  save={(belongs) => set(name, belongs)}
                />
                <span className="sb-grow sb-hint sb-line">{description}</span>
              </li>
            )
          })}
        </ul>
        <ShowMore left={matching - rows.length} onClick={() => setLimit(limit * 2)} />
      </div>
    </div>
  )
}
