import { memo, type ReactNode } from 'react'
import Markdown, { type Components } from 'react-markdown'
import remarkGfm from 'remark-gfm'
import type { Problem } from '../api.generated.ts'
import type { Place } from '../host/endpoints.ts'
import { useRead } from '../host/reads.ts'
import { ReadState } from '../parts/notices.tsx'
import { ProblemList } from '../problems/ProblemList.tsx'
import { useText } from '../text.ts'

/** A longer body is shown as plain text: parsing it would freeze the page. */
const LONGEST_RENDERED = 100_000

/** A skill is someone else's text. Its HTML stays text, its pictures are not fetched, and only web links are links. */
const SAFE_PARTS: Components = {
  img: ({ alt, src }) => <em>{alt || src}</em>,
  a: ({ href = '', children }) =>
    /^https?:/i.test(href) ? (
      <a href={href} title={href} target="_blank" rel="noopener noreferrer">
        {children}
      </a>
    ) : (
      <span>{children}</span>
    ),
  input: ({ checked }) => (checked ? '☑' : '☐'),
}

const Body = memo(function Body({ text }: { text: string }): ReactNode {
  if (text.length > LONGEST_RENDERED) return <pre>{text}</pre>
  return (
    <Markdown remarkPlugins={[remarkGfm]} components={SAFE_PARTS}>
      {text}
    </Markdown>
  )
})

interface Props {
  name: string
  /** The folder of the copy that is meant. */
  from: string | undefined
  /** The problems that are shown already. */
  known: Problem[]
  place: Place
}

/** A skill's frontmatter, the files beside it, and its body. */
export function SkillFile({ name, from, known, place }: Props): ReactNode {
  const t = useText()
  const file = useRead('skillRecursive/read', { ...place, name, from })
  const { data } = file
  const findings = useRead('skillRecursive/lint', data && { ...place, paths: [data.path] }).data?.problems ?? []
  if (!data) return <ReadState of={file} />
  return (
    <>
      {from !== undefined && <p className="sb-notice">{t('showingCopy', { path: data.path })}</p>}
      <ProblemList problems={findings.filter(({ code }) => !known.some((other) => other.code === code))} />
      <details className="sb-details">
        <summary>{t('frontmatter')}</summary>
        <pre>{data.frontmatter}</pre>
      </details>
      {data.files.length > 0 && (
        <details className="sb-details">
          <summary>{t('files', { n: `${data.files.length}${data.hasMoreFiles ? '+' : ''}` })}</summary>
          <pre>{data.files.join('\n')}</pre>
        </details>
      )}
      <article className="sb-markdown" aria-label={t('body')}>
        <Body text={data.content} />
      </article>
    </>
  )
}
