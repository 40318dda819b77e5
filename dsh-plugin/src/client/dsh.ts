// All that skillbox uses of DSH's page. DSH ships no types, so these are written by hand from version 0.2.1-rc.2.
import type { ButtonHTMLAttributes, ComponentType, InputHTMLAttributes, ReactNode } from 'react'
import type { Translate } from './text.ts'

type Dispose = () => void
type Selector<State> = <Part>(select: (state: State) => Part) => Part

/** The services of `ClientContext`, by the names that DSH gives them. */
export const SERVICES = ['slots', 'locale', 'connection', 'remote'] as const

/** The places in DSH's page that get a view. */
export const SLOTS = {
  page: 'main',
  pageEntry: 'sidebar.panellist',
  settings: 'settings.section',
  composer: 'conversation.input.left',
  aboveComposer: 'conversation.input.dock',
  sidebar: 'sidebar.footer.action',
} as const

/** What a plugin has before any service is there. */
export interface StartContext {
  effect(start: () => Dispose): void
  get(service: 'loader'): { await(): Promise<unknown> } | undefined
  get<Name extends (typeof SERVICES)[number]>(service: Name): ClientContext[Name] | undefined
  inject(services: readonly string[], start: (ctx: ClientContext) => void): void
}

export interface ClientContext {
  effect(start: () => Dispose): void
  on(event: 'connection/reset', listener: () => void): void
  on(event: 'command/executed', listener: (sessionId: string, name: string, result: CommandResult) => void): Dispose
  get(service: 'conversation'): { blocks?: { set(sessionId: string, block?: { reason: string }): void } } | undefined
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
    /** Undefined if the page has no such slot. */
    spec(slot: string): object | undefined
    inject(slot: string, register: () => Dispose): void
    register(options: SlotOptions & { name: string; locale: string }, view: ComponentType<SlotProps>): Dispose
  }
}

export interface CommandResult {
  kind: 'success' | 'error'
  text?: string
}

export interface Preset {
  id: string
  /** DSH's built-in presets have no `name`: their names are in the dictionaries of DSH's page. */
  name?: string
}

export interface SlotOptions {
  id?: string
  /** In `main`: the id of its entry in the sidebar. */
  key?: string
  order?: number
  label?: () => string
}

export interface SessionRow {
  id: string
  /** The conversation has had no message. */
  blank?: boolean
  /** Where the conversation began. */
  cwd?: string
  /** `mainView` is above zero for the conversation in view. */
  retainedBy: { mainView?: number }
  projectionValues?: { agentPreset?: string | null; workingDirectory?: string | null }
}

export interface Workspace {
  path: string
  title: string
}

/** DSH's paths have `\` on Windows, and skillbox's have `/`. Send them to the host; never compare them here. */
export interface SlotProps {
  t: Translate
  useSessions: Selector<{ byId: Record<string, SessionRow> }>
  useWorkspaces: Selector<{ items: readonly Workspace[] }>
  /** Set for the views in the composer. */
  sessionId?: string
  /** Set for the view in the sidebar: true unless the sidebar is collapsed. */
  wide?: boolean
}

export type MenuEntry =
  { type: 'label'; id: string; text: string } | { id: string; label: ReactNode; disabled?: boolean }

type ButtonProps = ButtonHTMLAttributes<HTMLButtonElement>

interface Controls {
  Button: ComponentType<ButtonProps & { size?: 'sm'; variant?: 'primary' | 'outline' }>
  Input: ComponentType<InputHTMLAttributes<HTMLInputElement> & { icon?: ReactNode }>
  Switch: ComponentType<{ label: string; checked: boolean; onChange: (isOn: boolean) => void }>
  /** Handles the arrow keys and Escape. */
  Menu: ComponentType<{
    open: boolean
    anchor: ReactNode
    items: MenuEntry[]
    footer: MenuEntry[]
    selectedIds?: string[]
    side: 'top'
    dense: boolean
    /** Keeps the menu inside the window. */
    portal: boolean
    listClassName: string
    onSelect: (id: string) => void
    onClose: () => void
  }>
  /** Takes the keyboard's focus, keeps it inside, and gives it back. */
  Modal: ComponentType<{
    open: boolean
    headless: boolean
    title: string
    className: string
    onClose: () => void
    children: ReactNode
  }>
}

/** DSH's page hands this to the bundle: see build/bundle.ts. */
declare const require: (name: string) => unknown

function loadControls(): Partial<Controls> {
  try {
    return require('@deepseek-ai/dsh-client-ui-primitives') as Controls
  } catch {
    // Do not throw: a bundle that fails to load stops the whole page. `missingParts` reports the missing controls.
    return {}
  }
}

export const { Button, Input, Menu, Modal, Switch } = loadControls() as Controls

/** Names what this DSH's page lacks. Ask only once its plugins have started. */
export function missingParts(ctx: StartContext): string[] {
  const controls: Record<keyof Controls, unknown> = { Button, Input, Menu, Modal, Switch }
  const slots = ctx.get('slots')
  return [
    ...SERVICES.filter((service) => !ctx.get(service)),
    ...Object.values(SLOTS).filter((slot) => slots && !slots.spec(slot)),
    ...Object.entries(controls).flatMap(([name, control]) => (control ? [] : name)),
  ]
}

/** DSH's composer is an editable element, not a text area. */
export function isComposerFocused(): boolean {
  return document.activeElement instanceof HTMLElement && document.activeElement.isContentEditable
}

/** The name under which DSH's page shows a preset. */
export function presetLabel(ctx: ClientContext, { id, name }: Preset): string {
  const key = `preset${id.charAt(0).toUpperCase()}${id.slice(1)}Name`
  const known = (ctx.locale.bind('settings.agentPreset') as (key: string) => string)(key)
  return name ?? (known === key ? id : known)
}

/** Gives a function that keeps a conversation's composer from sending while some work is under way. */
export function composerHolder(
  ctx: ClientContext,
  reason: () => string,
): <T>(id: string | undefined, work: Promise<T>) => Promise<T> {
  const underWay = new Map<string, number>()
  const count = (id: string, step: number): void => {
    const now = (underWay.get(id) ?? 0) + step
    if (now > 0) underWay.set(id, now)
    else underWay.delete(id)
    ctx.get('conversation')?.blocks?.set(id, now > 0 ? { reason: reason() } : undefined)
  }
  return (id, work) => {
    if (id === undefined) return work
    count(id, 1)
    return work.finally(() => count(id, -1))
  }
}
