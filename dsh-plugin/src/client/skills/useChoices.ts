import { useState } from 'react'
import type { Choice, SkillRow } from '../api.generated.ts'
import { type Place, useAttempt, useRemote } from '../remote.ts'

interface Pending {
  names: Set<string>
  choice: Choice | undefined
  /** The first revision that has the outcome. */
  until: number
}

interface Choices {
  choiceOf: (skill: SkillRow) => Choice
  /** Without a choice, it is withdrawn. */
  choose: (names: string[], choice: Choice | undefined, project?: boolean) => void
  failure: string | undefined
}

/** A choice shows at once, and only until a table that was read after it says what came of it. */
export function useChoices(place: Place, tableRevision: number): Choices {
  const remote = useRemote()
  const [failure, attempt] = useAttempt()
  const [sent, setSent] = useState<Pending[]>([])
  const pending = sent.filter(({ until }) => until > tableRevision)
  return {
    failure,
    choiceOf: (skill) => pending.findLast(({ names }) => names.has(skill.name))?.choice ?? skill.choice,
    choose(names, choice, project = place.cwd !== undefined) {
      const own: Pending = { names: new Set(names), choice, until: Infinity }
      setSent([...pending, own])
      void attempt(() => remote.change('skillPreferences/choose', { ...place, names, choice, project })).then(() => {
        const until = remote.revision()
        setSent((all) => all.map((other) => (other === own ? { ...own, until } : other)))
      })
    },
  }
}
