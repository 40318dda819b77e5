// Calls the host. After each change, the page's queries are read again.
import { type Query, QueryClient } from '@tanstack/react-query'
import { oneAtATime } from '../../one-at-a-time.ts'
import type { ClientContext, Preset } from '../dsh.ts'
import type { Changes, Place, Queries } from './endpoints.ts'

const RETRY_AFTER_MS = 300
/** A read that has failed twice is tried again this often, for as long as it is on the screen. */
const KEEP_TRYING_MS = 2000
const KEEP_UNUSED_MS = 30_000

const showsOldData = ({ state }: Query): boolean => state.isInvalidated && state.data !== undefined

export class Remote {
  readonly queries = new QueryClient({
    defaultOptions: {
      queries: {
        staleTime: Infinity,
        gcTime: KEEP_UNUSED_MS,
        retry: 1,
        retryDelay: RETRY_AFTER_MS,
        refetchInterval: ({ state }) => state.status === 'error' && KEEP_TRYING_MS,
        // DSH is usually on this machine, so it answers while the browser is offline.
        networkMode: 'always',
      },
    },
  })
  readonly #ctx: ClientContext
  #lastChange: Promise<unknown> = Promise.resolve()
  #changesUnderWay = 0

  constructor(ctx: ClientContext) {
    this.#ctx = ctx
    ctx.remote.$on('settings/document-updated', (namespace) => {
      // Skip this while the page is making a change, because `change` reads everything again when it ends.
      if (namespace.startsWith('skillbox') && this.#changesUnderWay === 0) this.readAgain()
    })
  }

  readonly readAgain = (): void => {
    // Drop the unused queries, so that a view that opens later does not start with old data.
    this.queries.removeQueries({ type: 'inactive' })
    void this.queries.invalidateQueries({ refetchType: 'none' })
    void this.#refetch()
  }

  readonly #refetch = oneAtATime(async () => {
    const { queries } = this
    await queries.cancelQueries()
    await queries.invalidateQueries({ refetchType: 'none' })
    // The rows go first: they are what the user is looking at, and the host answers one call at a time.
    await queries.refetchQueries({ type: 'active', queryKey: ['skillPreferences/browse'] })
    void queries.refetchQueries({ type: 'active', stale: true })
  })

  /** Settles once nothing on the screen is from before the last change. */
  whenCurrent(): Promise<void> {
    const cache = this.queries.getQueryCache()
    return new Promise((resolve) => {
      const check = (): void => {
        if (cache.findAll({ type: 'active' }).some(showsOldData)) return
        stopListening()
        // React gets the new data in a timer that is already set, so resolve after that timer.
        setTimeout(resolve)
      }
      const stopListening = cache.subscribe(check)
      check()
    })
  }

  async #call(endpoint: string, args: object): Promise<unknown> {
    const result = await this.#ctx.connection.rpc.call('/api', endpoint, { args })
    if (!result.ok) throw new Error(result.error.message)
    return result.value
  }

  query<Name extends keyof Queries>(endpoint: Name, query: Queries[Name][0] & Place): Promise<Queries[Name][1]> {
    return this.#call(endpoint, { query }) as Promise<Queries[Name][1]>
  }

  async presets(): Promise<Preset[]> {
    return ((await this.#call('agentPresets/list', {})) as { presets: Preset[] }).presets
  }

  /** Changes go in order. Whether one works or not, every view then reads from the host again. */
  change<Name extends keyof Changes>(endpoint: Name, change: Changes[Name][0] & Place): Promise<Changes[Name][1]> {
    this.#changesUnderWay += 1
    const send = (): Promise<unknown> =>
      this.#call(endpoint, { change }).finally(() => {
        this.#changesUnderWay -= 1
        this.readAgain()
      })
    return (this.#lastChange = this.#lastChange.then(send, send))
  }
}
