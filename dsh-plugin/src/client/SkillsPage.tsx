// Settings → Skills: the list of skills and skillbox's settings.
import { type ReactNode, useState } from 'react'
import type { SlotProps } from './dsh.ts'
import { SettingsCards } from './settings/SettingsCards.tsx'
import { SkillList } from './skills/SkillList.tsx'
import { useText } from './text.ts'

const VIEWS = ['list', 'settings'] as const

export function SkillsPage(props: SlotProps): ReactNode {
  const t = useText()
  const [shown, setShown] = useState<(typeof VIEWS)[number]>('list')
  return (
    <div className="sb sb-stack">
      <h2 className="sb-heading">{t('skills')}</h2>
      <div className="sb-row sb-views">
        {VIEWS.map((view) => (
          <button
            key={view}
            type="button"
            className="sb-plain"
            aria-pressed={view === shown}
            onClick={() => setShown(view)}
          >
            {t(`view.${view}`)}
          </button>
        ))}
      </div>
      {/* Both views stay mounted, so that a search or an unsaved form survives a look at the other. */}
      <div hidden={shown !== 'list'}>
        <SkillList {...props} />
      </div>
      <div hidden={shown !== 'settings'}>
        <SettingsCards />
      </div>
    </div>
  )
}
