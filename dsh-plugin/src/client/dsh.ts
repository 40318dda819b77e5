// The little of DSH's page that skillbox uses.
import type { ComponentType } from 'react'
import type { Translate } from './text.ts'

type Dispose = () => void
type Selector<State> = <Part>(select: (state: State) => Part) => Part

export interface SlotOptions {
  id?: string
  key?: string
  order?: number
  label?: () => string
}

export interface SlotProps {
  t: Translate
  useSessions: Selector<{ current?: string; byId: Partial<Record<string, { cwd?: string; agentPreset?: string }>> }>
  useWorkspaces: Selector<{ items: readonly { path: string; title: string }[] }>
  /** In the composer. */
  sessionId?: string
  /** In the sidebar: it is not collapsed. */
  wide?: boolean
}

export interface ClientContext {
  effect(start: () => Dispose): void
  on(event: 'connection/reset', listener: () => void): void
  emit(event: 'connection/reset'): void
  remote: { $on(event: 'settings/document-updated', listener: (namespace: string) => void): void }
  connection: {
    rpc: {
      call(
        channel: string,
        endpoint: string,
        payload: object,
      ): Promise<{ ok: true; value: unknown } | { ok: false; error: { message: string } }>
    }
  }
  locale: { register(namespace: string, dictionaries: object): Dispose; bind(namespace: string): Translate }
  slots: {
    inject(slot: string, register: () => Dispose): void
    register(options: SlotOptions & { name: string; locale: string }, view: ComponentType<SlotProps>): Dispose
  }
}
