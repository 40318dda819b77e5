// What every view can reach.
import { createContext, useContext } from 'react'
import type { Outcomes } from './changes/outcomes.ts'
import type { CommandResult, Preset } from './dsh.ts'
import type { Place } from './host/endpoints.ts'
import type { Remote } from './host/remote.ts'

export interface Services {
  remote: Remote
  outcomes: Outcomes
  presetLabel: (preset: Preset) => string
  /** Keeps the conversation's composer from sending until `work` is done. */
  holdComposer: <T>(sessionId: string | undefined, work: Promise<T>) => Promise<T>
  /** Calls `listener` after each `/skillset` of this tab. Returns what ends that. */
  onSkillset: (listener: (sessionId: string, result: CommandResult) => void) => () => void
  /** Notes the conversation in the composer if it has had no message, and gives the one that was noted before. */
  swapLastBlank: (now: Place | undefined) => Place | undefined
}

export const ServicesContext = createContext<Services | undefined>(undefined)

export function useServices(): Services {
  const services = useContext(ServicesContext)
  if (!services) throw new Error('this view is outside its frame')
  return services
}
