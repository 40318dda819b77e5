// Tells the user that skillbox does not fit this DSH's page. It uses nothing of DSH, since any part may be missing.
import { WORDS } from './words/index.ts'

export function warnAtStart(key: 'start.missing' | 'start.failed', cause: string): void {
  const column = navigator.language.startsWith('zh') ? 1 : 0
  const fill = (template: string): string => template.replace('{cause}', () => cause)
  console.error(fill(WORDS[key][0]))

  const banner = Object.assign(document.createElement('div'), { className: 'sb sb-row sb-banner', role: 'alert' })
  const close = Object.assign(document.createElement('button'), {
    className: 'sb-link',
    textContent: WORDS.close[column],
    onclick: () => {
      banner.remove()
    },
  })
  banner.append(`${fill(WORDS[key][column])} ${WORDS['start.advice'][column]}`, close)
  document.body.append(banner)
}
