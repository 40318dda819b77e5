import { type ReactNode, useMemo, useState } from 'react'
import type { Choice, SkillRow, SkillTable } from '../api.generated.ts'
import { Button, type SlotProps } from '../dsh.ts'
import { PagedList, SearchBox, Select } from '../parts/controls.tsx'
import { foldersOf } from '../parts/folders.ts'
import { Failure, Notice, Waiting } from '../parts/notices.tsx'
import { type Place, useQuery, useRanked } from '../remote.ts'
import { costText, useText, wordFor } from '../text.ts'
import { BudgetNotice } from './BudgetNotice.tsx'
import { Doctor, Missing } from './Problems.tsx'
import { AbsentItem, SkillItem } from './SkillItem.tsx'
import { useChoices } from './useChoices.ts'

const ANY = ''

export function SkillList({ useWorkspaces }: SlotProps): ReactNode {
  const t = useText()
  const workspaces = useWorkspaces((state) => state.items)
  const [cwd, setCwd] = useState(ANY)
  const options = [[ANY, t('allProjects')] as const, ...workspaces.map(({ path, title }) => [path, title] as const)]
  return (
    <div className="sb-stack">
      <div className="sb-row">
        <Select label={t('workspace')} value={cwd} options={options} onChange={setCwd} />
        <span className="sb-grow sb-hint">{t(cwd === ANY ? 'appliesEverywhere' : 'appliesToProject')}</span>
      </div>
      <Skills key={cwd} place={cwd === ANY ? {} : { cwd }} />
    </div>
  )
}

function Skills({ place }: { place: Place }): ReactNode {
  const { data, error, revision = 0 } = useQuery('skillPreferences/table', place)
  return (
    <>
      {(!data || error) && <Waiting error={error} />}
      {data && <Loaded table={data} revision={revision} place={place} />}
    </>
  )
}

function Loaded({ table, revision, place }: { table: SkillTable; revision: number; place: Place }): ReactNode {
  const t = useText()
  const { choiceOf, choose, failure } = useChoices(place, revision)
  const [typed, setTyped] = useState('')
  const [filter, setFilter] = useState({ state: ANY, source: ANY, folder: ANY })
  const passes = ({ state, source, folder }: SkillRow): boolean =>
    [ANY, state].includes(filter.state) &&
    [ANY, source].includes(filter.source) &&
    (filter.folder === ANY || `${folder}/`.startsWith(`${filter.folder}/`))
  const ranked = useRanked(table.skills, typed, place)
  const matches = ranked.found.filter(passes)
  const values = useMemo(() => {
    const distinct = (key: 'state' | 'source'): string[] => [...new Set(table.skills.map((skill) => skill[key]))].sort()
    return { state: distinct('state'), source: distinct('source'), folder: foldersOf(table.skills) }
  }, [table])
  const isNarrowed = typed !== '' || Object.values(filter).some((value) => value !== ANY)

  const picker = (key: keyof typeof filter, text = (value: string) => value): ReactNode => {
    // What is picked stays on offer after the last skill has left it.
    const options = [...new Set([ANY, ...values[key], filter[key]])].map(
      (value) => [value, value === ANY ? t(`any.${key}`) : text(value)] as const,
    )
    return (
      <Select
        label={t(`filter.${key}`)}
        value={filter[key]}
        options={options}
        onChange={(value) => setFilter({ ...filter, [key]: value })}
      />
    )
  }
  const forAll = (choice: Choice): ReactNode => (
    <Button
      size="sm"
      disabled={matches.length === 0 || !ranked.isSettled}
      onClick={() =>
        choose(
          matches.map(({ name }) => name),
          choice,
        )
      }
    >
      {t(`all.${choice}`)}
    </Button>
  )

  return (
    <>
      <Doctor place={place} errors={table.errors} />
      <BudgetNotice place={place} />
      <Failure error={failure} />
      <div className="sb-row">
        <SearchBox label={t('searchSkills')} value={typed} onChange={setTyped} />
      </div>
      <div className="sb-row sb-even">
        {picker('state', (state) => wordFor(t, 'state', state))}
        {picker('source')}
        {picker('folder')}
      </div>
      <div className="sb-row sb-wrap">
        <span className="sb-grow sb-hint" role="status">
          {t('matchCount', { n: matches.length.toLocaleString(), total: table.skills.length.toLocaleString() })}
          {' · '}
          {table.gated ? t('noCatalog') : costText(t, table)}
        </span>
        <span className="sb-row sb-tight" role="group" aria-label={t('forAllMatches')}>
          {forAll('on')}
          {forAll('manual')}
          {forAll('off')}
        </span>
      </div>
      {ranked.error && <Waiting error={ranked.error} />}
      {ranked.isSettled && typed.trim() !== '' && (
        <Missing name={typed.trim()} place={place} hasMatches={ranked.found.length > 0} search={setTyped} />
      )}
      {matches.length === 0 && <Notice>{t(table.skills.length === 0 ? 'noSkills' : 'noMatches')}</Notice>}
      <PagedList key={JSON.stringify(filter)} label={t('skills')} items={matches}>
        {(skill) => (
          <SkillItem
            key={skill.name}
            skill={skill}
            choice={choiceOf(skill)}
            place={place}
            choose={(choice) => choose([skill.name], choice)}
          />
        )}
      </PagedList>
      {!isNarrowed && table.absent.length > 0 && (
        <>
          <h3 className="sb-label">{t('absent')}</h3>
          <PagedList label={t('absent')} items={table.absent}>
            {(skill) => (
              <AbsentItem
                key={skill.name}
                skill={skill}
                forget={() => choose([skill.name], undefined, skill.forProject)}
              />
            )}
          </PagedList>
        </>
      )}
    </>
  )
}
