// DSH's `/` menu keeps each conversation's skills until the connection is reset.
import { type ClientContext, isComposerFocused } from './dsh.ts'
import type { Remote } from './host/remote.ts'

/**
 * Refreshes the menu by emitting a connection reset. Other plugins reload on a reset too, so this waits until the user
 * is in a composer.
 */
export function keepSlashMenuFresh(ctx: ClientContext, remote: Remote): () => void {
  let isStale = false
  let isOurs = false
  const refresh = (): void => {
    if (!isStale || !isComposerFocused()) return
    isStale = false
    isOurs = true
    ctx.emit('connection/reset')
    isOurs = false
  }
  // Changes may have been missed while the page was really disconnected.
  ctx.on('connection/reset', () => {
    if (!isOurs) remote.readAgain()
  })
  ctx.remote.$on('settings/document-updated', (namespace) => {
    isStale ||= namespace === 'skillbox-catalog'
    refresh()
  })
  document.addEventListener('focusin', refresh)
  return () => {
    document.removeEventListener('focusin', refresh)
  }
}
