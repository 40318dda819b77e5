import { type ReactNode, useState } from 'react'
import { Button } from '../dsh.ts'
import { IconButton, PagedList, SearchBox, Select } from '../parts/controls.tsx'
import { foldersOf } from '../parts/folders.ts'
import { Waiting } from '../parts/notices.tsx'
import { useRanked } from '../remote.ts'
import { useText } from '../text.ts'
import type { EditorProps } from './GroupEditor.tsx'

export function Members({ group, status, place, change }: EditorProps): ReactNode {
  const t = useText()
  const [typed, setTyped] = useState('')
  const { found, error } = useRanked(status.effective, typed, place)
  const add = (member: string) => change('setMembers', { group: group.id, add: [member] })
  const remove = (member: string) => change('setMembers', { group: group.id, remove: [member] })
  const folders = foldersOf(status.effective).map((folder) => [`folder:${folder}`, folder] as const)
  return (
    <>
      <h3 className="sb-label">{t('members')}</h3>
      {group.members.length === 0 && <p className="sb-hint">{t('noMembers')}</p>}
      <ul className="sb-list sb-row sb-wrap sb-tight" aria-label={t('members')}>
        {group.members.map((member) => (
          <li key={member} className="sb-tag sb-member">
            {member}
            <IconButton label={t('removeFor', { name: member })} icon="close" onClick={() => remove(member)} />
          </li>
        ))}
      </ul>
      <div className="sb-row">
        <SearchBox label={t('searchOrPattern')} value={typed} onChange={setTyped} />
        {/[*?]/.test(typed) && (
          <Button size="sm" variant="outline" onClick={() => void add(typed).then((added) => added && setTyped(''))}>
            {t('addPattern')}
          </Button>
        )}
        {folders.length > 0 && (
          <Select label={t('addFolder')} value="" options={[['', t('addFolder')], ...folders]} onChange={add} />
        )}
      </div>
      {error && <Waiting error={error} />}
      <div className="sb-scroll">
        {found.length === 0 && <p className="sb-hint">{t(status.effective.length === 0 ? 'noSkills' : 'noMatches')}</p>}
        <PagedList key={typed} label={t('skills')} items={found}>
          {({ name, description, groups }) => {
            const isNamed = group.members.includes(name)
            const isCovered = !isNamed && groups.includes(group.name)
            return (
              <li key={name}>
                <label className="sb-row sb-pick" title={isCovered ? t('covered') : description}>
                  <input
                    type="checkbox"
                    aria-label={name}
                    checked={isNamed || isCovered}
                    disabled={isCovered}
                    onChange={() => void (isNamed ? remove : add)(name)}
                  />
                  <span className="sb-name">{name}</span>
                  <span className="sb-grow sb-hint sb-line">{description}</span>
                </label>
              </li>
            )
          }}
        </PagedList>
      </div>
    </>
  )
}
