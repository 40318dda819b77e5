import type { ReactNode } from 'react'
import { useGroups } from '../groups/useGroups.ts'
import { SwitchRow } from '../parts/controls.tsx'
import { Failure } from '../parts/notices.tsx'
import { useText } from '../text.ts'
import { SettingsCard } from './SettingsCard.tsx'

const RECURSIVE = {
  minDepth: 'number',
  maxDepth: 'number',
  includeProjectRoots: 'switch',
  includeUserRoots: 'switch',
  followSymlinks: 'switch',
  extraRoots: 'lines',
  agents: 'lines',
  ignoreDirs: 'lines',
  watch: 'switch',
  debounceMs: 'number',
  pollIntervalMs: 'number',
} as const

/** One card for each section of the settings. */
export function SettingsCards(): ReactNode {
  return (
    <ul className="sb-list sb-stack">
      <SettingsCard name="recursive" fields={RECURSIVE} />
      <SettingsCard name="gate" fields={{ presets: 'lines', tools: 'lines' }} />
      <SettingsCard
        name="search"
        fields={{ catalogBudget: 'number', subagentBudget: 'number', countLoads: 'switch' }}
      />
      <SettingsCard name="groups" fields={{ tools: 'switchOrAuto' }}>
        <UiSwitches />
      </SettingsCard>
    </ul>
  )
}

/** They are here, and not in the manager, so that hiding both ways into the manager can be undone. */
function UiSwitches(): ReactNode {
  const t = useText()
  const { status, failure, change } = useGroups({})
  return (
    <>
      <Failure error={failure} />
      {status &&
        (['sidebarEntry', 'composerChip'] as const).map((key) => (
          <SwitchRow
            key={key}
            label={t(key)}
            isOn={status.state.ui[key]}
            onChange={(isOn) => change('setUi', { [key]: isOn })}
          />
        ))}
    </>
  )
}
