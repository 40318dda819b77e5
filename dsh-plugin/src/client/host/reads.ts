// Hooks that read from the host, and keep what they read current.
import { keepPreviousData, useQuery, type UseQueryOptions, type UseQueryResult } from '@tanstack/react-query'
import { useServices } from '../services.ts'
import type { Place, Queries } from './endpoints.ts'
import type { Remote } from './remote.ts'

type Args<Name extends keyof Queries> = Queries[Name][0] & Place

export function readOptions<Name extends keyof Queries>(
  remote: Remote,
  endpoint: Name,
  args: Args<Name> | undefined,
): UseQueryOptions<Queries[Name][1]> {
  return { queryKey: [endpoint, args], queryFn: () => remote.query(endpoint, args ?? {}), enabled: args !== undefined }
}

/** With no `args` it reads nothing. */
export function useRead<Name extends keyof Queries>(
  endpoint: Name,
  args: Args<Name> | undefined,
): UseQueryResult<Queries[Name][1]> {
  return useQuery(readOptions(useServices().remote, endpoint, args))
}

/** As `useRead`, but the answer for the last arguments stays on the screen until the new one is there. */
export function useSteadyRead<Name extends keyof Queries>(
  endpoint: Name,
  args: Args<Name> | undefined,
): UseQueryResult<Queries[Name][1]> {
  return useQuery({ ...readOptions(useServices().remote, endpoint, args), placeholderData: keepPreviousData })
}

/** DSH's presets: each one's id, and the name that DSH shows for it. Undefined until they have been read. */
export function usePresets(): [id: string, label: string][] | undefined {
  const { remote, presetLabel } = useServices()
  const { data } = useQuery({ queryKey: ['presets'], queryFn: () => remote.presets() })
  return data?.map((preset) => [preset.id, presetLabel(preset)])
}
