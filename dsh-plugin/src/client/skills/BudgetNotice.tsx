import type { ReactNode } from 'react'
import { Button } from '../dsh.ts'
import { Failure, Notice } from '../parts/notices.tsx'
import { type Place, useAttempt, useQuery, useRemote } from '../remote.ts'
import { useText } from '../text.ts'

/** What the budget moved, or a budget worth setting. */
export function BudgetNotice({ place }: { place: Place }): ReactNode {
  const t = useText()
  const remote = useRemote()
  const [failure, attempt] = useAttempt()
  const { data } = useQuery('skillSearch/budget', place)
  if (!data || (data.moved === 0 && data.suggested === null)) return null
  const { catalogBudget, addedBudget, suggested, moved, unlimited } = data
  const budget = (catalogBudget ?? addedBudget ?? 0).toLocaleString()
  const set = () =>
    remote.change('skillbox/configure', { section: 'skill-search', values: { catalogBudget: suggested } })
  return (
    <>
      <Notice>
        <span className="sb-grow">
          {moved > 0
            ? t('budgetMoved', { budget, n: moved.toLocaleString() })
            : t('budgetAdvice', { tokens: unlimited.catalogTokens.toLocaleString() })}
        </span>
        <Button size="sm" variant="outline" onClick={() => void attempt(set)}>
          {suggested === null ? t('removeBudget') : t('setBudget', { budget: suggested.toLocaleString() })}
        </Button>
      </Notice>
      <Failure error={failure} />
    </>
  )
}
