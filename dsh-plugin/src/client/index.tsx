// The browser half: puts skillbox's views into DSH's slots. States, reasons and costs all come from the components.
import { QueryClientProvider } from '@tanstack/react-query'
import type { ComponentType } from 'react'
import { messageOf } from '../contract.ts'
import { Outcomes } from './changes/outcomes.ts'
import {
  type ClientContext,
  composerHolder,
  missingParts,
  presetLabel,
  SERVICES,
  type SlotOptions,
  type SlotProps,
  SLOTS,
  type StartContext,
} from './dsh.ts'
import { AboveComposer } from './groups/AboveComposer.tsx'
import { Chip } from './groups/Chip.tsx'
import { SidebarEntry } from './groups/SidebarEntry.tsx'
import type { Place } from './host/endpoints.ts'
import { Remote } from './host/remote.ts'
import { Boundary } from './parts/Boundary.tsx'
import { watchClicks } from './parts/double-click.ts'
import { Icon } from './parts/icons.tsx'
import { type Services, ServicesContext } from './services.ts'
import { SkillsPage, WholePage } from './SkillsPage.tsx'
import { keepSlashMenuFresh } from './slash-menu.ts'
import { warnAtStart } from './start-warning.ts'
import base from './styles/base.css'
import controls from './styles/controls.css'
import groups from './styles/groups.css'
import page from './styles/page.css'
import { dictionaries, TextContext } from './text.ts'

const NAMESPACE = 'skillbox'
const style = [base, controls, page, groups].join('\n')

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
  ctx.effect(watchClicks)
  const t = ctx.locale.bind(NAMESPACE)
  let lastBlank: Place | undefined
  const services: Services = {
    remote,
    outcomes: new Outcomes(),
    presetLabel: (preset) => presetLabel(ctx, preset),
    holdComposer: composerHolder(ctx, () => t('saving')),
    onSkillset: (listener) =>
      ctx.on('command/executed', (id, name, result) => name === 'skillset' && listener(id, result)),
    swapLastBlank(now) {
      const last = lastBlank
      lastBlank = now
      return last
    },
  }

  function add(slot: string, options: SlotOptions, View: ComponentType<SlotProps>): void {
    const Framed = (props: SlotProps) => (
      <QueryClientProvider client={remote.queries}>
        <ServicesContext.Provider value={services}>
          <TextContext.Provider value={props.t}>
            <Boundary t={props.t} onRetry={() => void remote.queries.resetQueries()}>
              <View {...props} />
            </Boundary>
          </TextContext.Provider>
        </ServicesContext.Provider>
      </QueryClientProvider>
    )
    ctx.slots.inject(slot, () => ctx.slots.register({ name: slot, locale: NAMESPACE, ...options }, Framed))
  }

  const label = (): string => t('skills')
  add(SLOTS.page, { key: NAMESPACE }, WholePage)
  add(SLOTS.pageEntry, { id: NAMESPACE, order: 5, label }, () => <Icon name="book" />)
  add(SLOTS.settings, { id: NAMESPACE, order: 25, label }, SkillsPage)
  add(SLOTS.composer, { id: 'skill-groups-chip', order: 60 }, Chip)
  add(SLOTS.aboveComposer, { id: NAMESPACE, order: 30 }, AboveComposer)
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
