// Plays the start of a conversation without storing anything, to show what it would get.
import type { Scope } from './place.ts'
import type { Requests } from './requests.ts'
import type { Steps } from './steps.ts'
import type { Store } from './store.ts'

interface Needs {
  store: Pick<Store, 'beginTrial'>
  requests: Pick<Requests, 'broadcast'>
  steps: Pick<Steps, 'before'>
}

/** Runs `look` in a new conversation that starts with `message`. */
export async function inTrial<T>(
  message: string,
  place: Scope,
  { store, requests, steps }: Needs,
  look: (scope: Scope) => Promise<T>,
): Promise<T> {
  using trial = store.beginTrial()
  const scope = { ...place, session: trial.session, isTrial: true }
  await requests.broadcast(() => ({ tag: 'turn-started' }), scope)
  await requests.broadcast(() => ({ tag: 'message', val: message }), scope)
  await steps.before({ message, isSubagent: false }, scope)
  return await look(scope)
}
