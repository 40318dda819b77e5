// The browser half: puts skillbox's views into DSH's slots. States, reasons and costs all come from the components.
import type { ComponentType } from 'react'
import { messageOf } from '../contract.ts'
import {
  type ClientContext,
  missingParts,
  SERVICES,
  type SlotOptions,
  type SlotProps,
  SLOTS,
  type StartContext,
} from './dsh.ts'
import { Chip } from './groups/Chip.tsx'
import { SidebarEntry } from './groups/SidebarEntry.tsx'
import { Boundary } from './parts/Boundary.tsx'
import { Remote, RemoteContext } from './remote.ts'
import { SkillsPage } from './SkillsPage.tsx'
import { keepSlashMenuFresh } from './slash-menu.ts'
import { warnAtStart } from './start-warning.ts'
import style from './style.css'
import { dictionaries, TextContext } from './text.ts'

const NAMESPACE = 'skillbox'

function addStyle(): () => void {
  const sheet = document.head.appendChild(Object.assign(document.createElement('style'), { textContent: style }))
  return () => {
    sheet.remove()
  }
}

function addViews(ctx: ClientContext): void {
  const remote = new Remote(ctx)
  ctx.effect(() => ctx.locale.register(NAMESPACE, dictionaries))
  ctx.effect(() => keepSlashMenuFresh(ctx, remote))

  function add(slot: string, options: SlotOptions, View: ComponentType<SlotProps>): void {
    const Framed = (props: SlotProps) => (
      <RemoteContext.Provider value={remote}>
        <TextContext.Provider value={props.t}>
          <Boundary t={props.t}>
            <View {...props} />
          </Boundary>
        </TextContext.Provider>
      </RemoteContext.Provider>
    )
    ctx.slots.inject(slot, () => ctx.slots.register({ name: slot, locale: NAMESPACE, ...options }, Framed))
  }

  const t = ctx.locale.bind(NAMESPACE)
  add(SLOTS.settings, { id: 'skillbox', order: 25, label: () => t('skills') }, SkillsPage)
  add(SLOTS.composer, { id: 'skill-groups-chip', order: 60 }, Chip)
  add(SLOTS.sidebar, { id: 'skill-groups' }, SidebarEntry)
}

async function warnOfMissingParts(ctx: StartContext): Promise<void> {
  await ctx.get('loader')?.await()
  const missing = missingParts(ctx)
  if (missing.length > 0) warnAtStart('start.missing', missing.join(', '))
}

/**
 * DSH shows an error in place of its whole page if a plugin throws, or waits for a service that never comes.
 * So the plugin itself asks for no service, and only the part that adds the views waits for them.
 */
export function apply(ctx: StartContext): void {
  const warnOfFailure = (error: unknown): void => {
    warnAtStart('start.failed', messageOf(error))
  }
  try {
    ctx.effect(addStyle)
    ctx.inject(SERVICES, (ready) => {
      try {
        addViews(ready)
      } catch (error) {
        warnOfFailure(error)
      }
    })
    warnOfMissingParts(ctx).catch(warnOfFailure)
  } catch (error) {
    warnOfFailure(error)
  }
}
