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
  /** Calls `listener` after each `/skillset` of this tab. Returns a function that removes the listener. */
  onSkillset: (listener: (sessionId: string, result: CommandResult) => void) => () => void
  /** Remembers `now`, the composer's conversation if it has had no message. Returns the one remembered before. */
  swapLastBlank: (now: Place | undefined) => Place | undefined
}

export const ServicesContext = createContext<Services | undefined>(undefined)

export function useServices(): Services {
  const services = useContext(ServicesContext)
  if (!services) throw new Error('this view is outside its frame')
  return services
}
