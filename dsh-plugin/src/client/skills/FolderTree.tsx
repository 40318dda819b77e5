import type { ReactNode } from 'react'
import type { Branch } from '../api.generated.ts'
import { PagedList } from '../parts/browsing.tsx'
import { IconButton } from '../parts/buttons.tsx'
import { countText, useText } from '../text.ts'

interface Props {
  branches: Branch[]
  open: string[]
  picked: Branch | undefined
  /** Picks a folder or, without a path, all skills. */
  pick: (path?: string) => void
  toggle: (branch: Branch) => void
}

export function FolderTree({ branches, open, picked, pick, toggle }: Props): ReactNode {
  const t = useText()
  const item = (branch: Branch): ReactNode => {
    const { path, label, depth, skills, forModel, choice, pinned } = branch
    const isOpen = open.includes(path)
    return (
      <li
        key={path}
        className="sb-row sb-branch"
        data-picked={branch === picked}
        style={{ marginLeft: 12 * Math.max(0, depth - 1) }}
      >
        {branch.hasBranches ? (
          <IconButton
            label={t('foldersIn', { name: label })}
            icon={isOpen ? 'down' : 'right'}
            isExpanded={isOpen}
            onClick={() => toggle(branch)}
          />
        ) : (
          depth > 0 && <span className="sb-icon" />
        )}
        <button
          type="button"
          className="sb-plain sb-grow"
          aria-current={branch === picked}
          title={path}
          onClick={() => pick(path)}
        >
          <span className="sb-row sb-tight">
            <span className="sb-label sb-line">{label}</span>
            {choice !== 'on' && <span className="sb-tag">{t(`state.${choice}`)}</span>}
            {pinned && <span className="sb-tag">{t('pinned')}</span>}
          </span>
          <span className="sb-hint">
            {forModel === skills
              ? countText(t, 'skillCount', skills)
              : t('someInUse', { n: forModel.toLocaleString(), total: skills.toLocaleString() })}{' '}
            · {t('tokens', { n: branch.catalogTokens.toLocaleString() })}
          </span>
        </button>
      </li>
    )
  }
  return (
    <nav className="sb-tree" aria-label={t('folders')}>
      <div className="sb-row sb-branch" data-picked={!picked}>
        <button type="button" className="sb-plain sb-grow sb-label" aria-current={!picked} onClick={() => pick()}>
          {t('allFolders')}
        </button>
      </div>
      <PagedList label={t('folders')} items={branches} firstShown={200}>
        {item}
      </PagedList>
    </nav>
  )
}
