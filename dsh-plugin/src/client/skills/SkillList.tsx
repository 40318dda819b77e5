import { type ReactNode, useState } from 'react'
import type { Browse, Summary } from '../api.generated.ts'
import { Button } from '../dsh.ts'
import type { Place } from '../host/endpoints.ts'
import { useRead, useSteadyRead } from '../host/reads.ts'
import { PAGE, SearchBox, Select, ShowMore } from '../parts/browsing.tsx'
import { LinkButton } from '../parts/buttons.tsx'
import { Notice, ReadState } from '../parts/notices.tsx'
import { Reader } from '../reader/Reader.tsx'
import { useServices } from '../services.ts'
import { countText, useText } from '../text.ts'
import { ChangeMany } from './ChangeMany.tsx'
import { MissingSkill } from './MissingSkill.tsx'
import { LostCopies, SkillItem } from './SkillItem.tsx'
import { useChoices } from './use-choices.ts'

const FILTERS = [
  'all',
  'on',
  'manual',
  'off',
  'pinned',
  'new',
  'unused',
  'clashing',
  'overridden',
  'masked',
  'overBudget',
] as const

interface Props {
  folder: string | undefined
  summary: Summary | undefined
  place: Place
}

export function SkillList({ folder, summary, place }: Props): ReactNode {
  const t = useText()
  const { remote, outcomes } = useServices()
  const choices = useChoices(place)
  const [typed, setTyped] = useState('')
  const [filter, setFilter] = useState<(typeof FILTERS)[number]>('all')
  const [reading, setReading] = useState<string>()
  const [isChangingMany, setChangingMany] = useState(false)
  const query = typed.trim()
  // Reset the number of rows and the touched rows whenever the folder, the filter or the query changes.
  const shows = JSON.stringify([folder, filter, query])
  const [kept, setKept] = useState({ shows, limit: PAGE, touched: [] as string[] })
  if (kept.shows !== shows) setKept({ shows, limit: PAGE, touched: [] })

  const ranking = useSteadyRead('skillSearch/rank', query === '' ? undefined : { ...place, query })
  const usage = useRead('skillSearch/usage', filter === 'unused' ? {} : undefined)
  const question: Browse = {
    folder,
    only: filter === 'all' || filter === 'unused' ? undefined : filter,
    among: query === '' ? undefined : ranking.data?.names,
    except: usage.data && Object.keys(usage.data.skills),
  }
  const list = useSteadyRead('skillPreferences/browse', {
    ...place,
    ...question,
    keep: kept.touched,
    limit: kept.limit,
  })
  const isSettled = [
    ranking.isEnabled && (ranking.isPlaceholderData || !ranking.data),
    usage.isLoading,
    list.isPlaceholderData,
  ].every((waits) => !waits)
  const { rows = [], matching = 0, lost = [], gated = false } = list.data ?? {}
  const touch = (name: string): void => {
    if (question.only && !kept.touched.includes(name)) setKept({ ...kept, touched: [...kept.touched, name] })
  }
  const markSeen = (): Promise<boolean> =>
    outcomes.run(async () => ({
      text: countText(t, 'did.see', (await remote.change('skillPreferences/seen', place)).cleared),
    }))
  const news = Object.keys(summary?.marks ?? {}).length

  return (
    <>
      <div className="sb-row sb-wrap">
        <SearchBox label={t('searchSkills')} value={typed} onChange={setTyped} />
        <Select
          label={t('filter')}
          value={filter}
          options={FILTERS.map((own) => [own, t(`filter.${own}`)])}
          onChange={setFilter}
        />
      </div>
      <div className="sb-row sb-wrap">
        <span className="sb-hint" role="status">
          {list.data && countText(t, 'skillCount', matching)}
        </span>
        {news > 0 && (
          <LinkButton onClick={() => (filter === 'new' ? markSeen() : setFilter('new'))}>
            {filter === 'new' ? t('markSeen') : countText(t, 'showNews', news)}
          </LinkButton>
        )}
        <span className="sb-spacer" />
        <Button
          size="sm"
          variant="outline"
          disabled={matching === 0 || !isSettled}
          onClick={() => setChangingMany(true)}
        >
          {t('changeMany')}
        </Button>
      </div>
      <ReadState of={[ranking, usage].find(({ error }) => error) ?? list} />
      {usage.data?.counts === false && <Notice>{t('notCounting')}</Notice>}
      {isSettled && query !== '' && (
        <MissingSkill name={query} place={place} hasMatches={matching > 0} search={setTyped} />
      )}
      {list.data && matching + lost.length === 0 && (
        <Notice>{t(summary?.skills === 0 ? 'noSkills' : 'noMatches')}</Notice>
      )}
      <ul className="sb-list" aria-label={t('skills')}>
        {rows.map((row) => (
          <SkillItem
            key={row.name}
            row={row}
            mark={summary && Object.hasOwn(summary.marks, row.name) ? summary.marks[row.name] : undefined}
            isGated={gated}
            choices={choices}
            onTouch={() => touch(row.name)}
            read={() => setReading(row.name)}
          />
        ))}
      </ul>
      <ShowMore left={matching - rows.length} onClick={() => setKept({ ...kept, limit: kept.limit * 2 })} />
      <LostCopies copies={lost} read={setReading} />
      {reading !== undefined && <Reader name={reading} place={place} onClose={() => setReading(undefined)} />}
      {isChangingMany && (
        <ChangeMany question={question} typed={query} place={place} onClose={() => setChangingMany(false)} />
      )}
    </>
  )
}
