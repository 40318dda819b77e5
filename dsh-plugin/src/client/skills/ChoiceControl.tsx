import type { ReactNode } from 'react'
import type { Choice } from '../api.generated.ts'
import { useShownAtOnce } from '../changes/use-shown-at-once.ts'
import { IconButton } from '../parts/buttons.tsx'
import { Segments } from '../parts/controls.tsx'
import { useText } from '../text.ts'
import type { Choices, Subject } from './use-choices.ts'

export const CHOICES = ['on', 'manual', 'off'] as const

interface Props {
  subject: Subject
  stored: { choice: Choice; pinned: boolean }
  choices: Choices
}

/** On, Manual or Off, and the pin, for a skill or a folder. */
export function ChoiceControl({ subject, stored, choices }: Props): ReactNode {
  const t = useText()
  const [isPinned, setPinned] = useShownAtOnce(stored.pinned, (pinned) => choices.pin(subject, pinned))
  const options = CHOICES.map((choice) => [choice, t(`state.${choice}`)] as const)
  return (
    <span className="sb-row sb-tight sb-choice">
      <Segments<Choice>
        label={subject.label}
        value={stored.choice}
        options={options}
        save={(choice) => choices.choose(subject, choice)}
      />
      <IconButton
        label={t('pinFor', { name: subject.label })}
        icon="pin"
        isPressed={isPinned}
        onClick={() => setPinned(!isPinned)}
      />
    </span>
  )
}
