// The browser half: puts skillbox's views into DSH's slots. States, reasons and costs all come from the components.
import type { ComponentType } from 'react'
import type { ClientContext, SlotOptions, SlotProps } from './dsh.ts'
import { Chip } from './groups/Chip.tsx'
import { SidebarEntry } from './groups/SidebarEntry.tsx'
import { Boundary } from './parts/Boundary.tsx'
import { Remote, RemoteContext } from './remote.ts'
import { GateCard, GroupsCard, RecursiveCard, SearchCard } from './settings/cards.tsx'
import { SkillsTab } from './skills/SkillsTab.tsx'
import { keepSlashMenuFresh } from './slash-menu.ts'
import style from './style.css'
import { dictionaries, TextContext } from './text.ts'

const NAMESPACE = 'skillbox'

export const inject = ['slots', 'locale', 'connection', 'remote']

function install(ctx: ClientContext): void {
  const remote = new Remote(ctx)
  ctx.effect(() => ctx.locale.register(NAMESPACE, dictionaries))
  ctx.effect(() => {
    const sheet = document.head.appendChild(Object.assign(document.createElement('style'), { textContent: style }))
    return () => {
      sheet.remove()
    }
  })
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
  add('settings.plugins.tab', { id: 'skills', order: 20, label: () => t('skills') }, SkillsTab)
  add('conversation.input.left', { id: 'skill-groups-chip', order: 60 }, Chip)
  add('sidebar.footer.action', { id: 'skill-groups' }, SidebarEntry)
  add('settings.plugin.item', { key: 'skill-recursive' }, RecursiveCard)
  add('settings.plugin.item', { key: 'skill-gate' }, GateCard)
  add('settings.plugin.item', { key: 'skill-search' }, SearchCard)
  add('settings.plugin.item', { key: 'skill-groups' }, GroupsCard)
}

export function apply(ctx: ClientContext): void {
  try {
    install(ctx)
  } catch (error) {
    // An exception from here would replace the whole of DSH with an error page.
    console.error('skillbox could not add its views', error)
  }
}
