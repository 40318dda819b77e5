import { type ReactNode, useState } from 'react'
import type { LostCopy } from '../api.generated.ts'
import { Button } from '../dsh.ts'
import { vanishing, LinkButton } from '../parts/buttons.tsx'
import { TextField } from '../parts/controls.tsx'
import { useText } from '../text.ts'

interface Props {
  /** The path of the file that won the name. */
  path: string | null
  copies: LostCopy[]
  /** The copy whose text is shown. Undefined if the file that won the name is shown. */
  shown: LostCopy | undefined
  show: (path: string | null) => void
  use: (copy: LostCopy) => unknown
  rename: (path: string, name: string) => Promise<boolean>
}

/** The files that claim a skill's name. */
export function Copies({ path, copies, shown, show, use, rename }: Props): ReactNode {
  const t = useText()
  const [renaming, setRenaming] = useState<string>()
  const item = (own: string | null, copy?: LostCopy): ReactNode =>
    own !== null && (
      <li key={own} className="sb-item sb-stack sb-tight">
        <div className="sb-row sb-wrap">
          <code className="sb-grow">{own}</code>
          {copy !== shown && <LinkButton onClick={() => show(own)}>{t('readCopy')}</LinkButton>}
          <LinkButton onClick={() => setRenaming(own === renaming ? undefined : own)}>{t('rename')}</LinkButton>
          {!copy && copies.length > 0 && <span className="sb-tag">{t('inUse')}</span>}
          {copy && (
            <Button size="sm" variant="outline" onClick={vanishing(() => use(copy))}>
              {t('useCopy')}
            </Button>
          )}
        </div>
        {copy && <p className="sb-hint sb-clamp">{copy.description}</p>}
        {own === renaming && <TextField label={t('newName')} value="" save={(name) => rename(own, name)} />}
      </li>
    )
  return (
    <ul className="sb-list" aria-label={t('copies')}>
      {item(path)}
      {copies.map((copy) => item(copy.path, copy))}
    </ul>
  )
}
