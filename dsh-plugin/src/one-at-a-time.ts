/**
 * Wraps `action` so that its runs never overlap. A call gives a run that starts after the call, and the calls that
 * come during one run share the next. `action` must not fail.
 */
export function oneAtATime(action: () => Promise<void>): () => Promise<void> {
  let last = Promise.resolve()
  let isWaiting = false
  return () => {
    if (isWaiting) return last
    isWaiting = true
    last = last.then(() => {
      isWaiting = false
      return action()
    })
    return last
  }
}
