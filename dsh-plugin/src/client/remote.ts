// Calls to the host, and hooks that keep what they read current.
import { createContext, useCallback, useContext, useEffect, useRef, useState, useSyncExternalStore } from 'react'
import { messageOf } from '../contract.ts'
import type * as api from './api.generated.ts'
import type { ClientContext } from './dsh.ts'

export interface Place {
  cwd?: string
  sessionId?: string
  preset?: string
}

export interface Section {
  values: Record<string, string[] | number | boolean | null>
  problems: string[]
}

/** Each endpoint's arguments and answer. */
interface Queries {
  'skillPreferences/table': [object, api.SkillTable]
  'skillPreferences/why': [api.Why, api.Story]
  'skillPreferences/doctor': [object, api.Checkup]
  'skillSearch/rank': [api.Search, api.Ranking]
  'skillSearch/budget': [object, api.Budget]
  'skillGroups/state': [{ brief: boolean }, api.Status]
  'skillGroups/export': [object, api.Export]
  'skillbox/settings': [{ section: string }, Section]
}

export interface GroupChanges {
  toggle: api.Toggle
  allOff: object
  clear: object
  undo: object
  reset: object
  saveGroup: api.SaveGroup
  setMembers: api.SetMembers
  deleteGroup: api.Delete
  reorder: api.Reorder
  setPolicy: api.SetPolicy
  setUi: api.SetUi
  saveRule: api.SaveRule
  deleteRule: api.Delete
  import: api.Import
}

type Changes = {
  [Method in keyof GroupChanges as `skillGroups/${Method}`]: [GroupChanges[Method] & { brief: true }, api.Status]
} & {
  'skillPreferences/choose': [api.Choose, api.Chosen]
  'skillbox/configure': [{ section: string; values: Record<string, unknown> }, Section]
}

export class Remote {
  #revision = 0
  #lastChange: Promise<unknown> = Promise.resolve()
  readonly #ctx: ClientContext
  readonly #listeners = new Set<() => void>()

  constructor(ctx: ClientContext) {
    this.#ctx = ctx
    ctx.remote.$on('settings/document-updated', (namespace) => {
      if (namespace.startsWith('skillbox')) this.readAgain()
    })
  }

  readonly revision = (): number => this.#revision

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener)
    return () => void this.#listeners.delete(listener)
  }

  readonly readAgain = (): void => {
    this.#revision += 1
    for (const listener of this.#listeners) listener()
  }

  async #call(endpoint: string, args: object): Promise<unknown> {
    const result = await this.#ctx.connection.rpc.call('/api', endpoint, { args })
    if (!result.ok) throw new Error(result.error.message)
    return result.value
  }

  query<Name extends keyof Queries>(endpoint: Name, query: Queries[Name][0] & Place): Promise<Queries[Name][1]> {
    return this.#call(endpoint, { query }) as Promise<Queries[Name][1]>
  }

  /** Changes go in order. Whether one works or not, every view then reads from the host again. */
  change<Name extends keyof Changes>(endpoint: Name, change: Changes[Name][0] & Place): Promise<Changes[Name][1]> {
    const send = (): Promise<unknown> => this.#call(endpoint, { change }).finally(this.readAgain)
    return (this.#lastChange = this.#lastChange.then(send, send)) as Promise<Changes[Name][1]>
  }
}

export const RemoteContext = createContext<Remote | undefined>(undefined)

export function useRemote(): Remote {
  const remote = useContext(RemoteContext)
  if (!remote) throw new Error('this view is outside its frame')
  return remote
}

export interface Answer<T> {
  data?: T
  error?: string
  /** The remote's revision when it was asked for. */
  revision?: number
  /** It is for arguments that have changed since. */
  isOutdated?: boolean
}

/** Reads now, and again whenever anything changes. With no `args` it reads nothing. One request is out at a time. */
export function useQuery<Name extends keyof Queries>(
  endpoint: Name,
  args: (Queries[Name][0] & Place) | undefined,
): Answer<Queries[Name][1]> {
  const remote = useRemote()
  const revision = useSyncExternalStore(remote.subscribe, remote.revision)
  const key = args && JSON.stringify(args)
  const [answer, setAnswer] = useState<Answer<Queries[Name][1]> & { key?: string }>({})
  const queue = useRef(Promise.resolve())
  useEffect(() => {
    let isWanted = true
    const read = async (): Promise<void> => {
      if (!isWanted || key === undefined) return
      try {
        setAnswer({ key, revision, data: await remote.query(endpoint, JSON.parse(key) as Queries[Name][0]) })
      } catch (error) {
        // What is on the screen stays, with whatever the user has typed into it.
        setAnswer((last) => ({
          data: last.key === key ? last.data : undefined,
          key,
          revision,
          error: messageOf(error),
        }))
      }
    }
    queue.current = queue.current.then(read)
    return () => {
      isWanted = false
    }
  }, [remote, endpoint, key, revision])
  return key === undefined ? {} : { ...answer, isOutdated: answer.key !== key }
}

/** Runs changes, and keeps the last one's failure to show. A failed one gives undefined. */
export function useAttempt(): [
  failure: string | undefined,
  attempt: <T>(action: () => Promise<T>) => Promise<T | undefined>,
] {
  const [failure, setFailure] = useState<string>()
  const attempt = useCallback(async <T>(action: () => Promise<T>): Promise<T | undefined> => {
    setFailure(undefined)
    try {
      return await action()
    } catch (error) {
      setFailure(messageOf(error))
      return undefined
    }
  }, [])
  return [failure, attempt]
}

interface Ranked<Item> {
  /** Until the answer comes, the items of the answer before. */
  found: Item[]
  /** They are the answer for what is typed now. */
  isSettled: boolean
  error?: string
}

/** `items` narrowed and ordered by the host's ranking for `typed`; all of them while nothing is typed. */
export function useRanked<Item extends { name: string }>(items: Item[], typed: string, place: Place): Ranked<Item> {
  const query = typed.trim()
  const { data, error, isOutdated } = useQuery('skillSearch/rank', query ? { ...place, query } : undefined)
  if (!data) return { found: items, isSettled: query === '', error }
  const byName = new Map(items.map((item) => [item.name, item]))
  return { found: data.names.flatMap((name) => byName.get(name) ?? []), isSettled: !isOutdated, error }
}
