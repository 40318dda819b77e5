// A change can move another button under the pointer, and the second half of a slow double click must not press it.
const SLOW_DOUBLE_CLICK_MS = 1500
const SAME_SPOT_PX = 4

let clicks: [before?: MouseEvent, latest?: MouseEvent] = []

/** Records clicks for `isSecondClick`. Returns a function that stops the recording. */
export function watchClicks(): () => void {
  const note = (click: MouseEvent): void => {
    clicks = [clicks[1], click]
  }
  document.addEventListener('click', note, true)
  return () => {
    document.removeEventListener('click', note, true)
  }
}

/** Whether the current click came soon after another on the same spot. Always false for a click made by keyboard. */
export function isSecondClick(): boolean {
  const [before, latest] = clicks
  if (!before || !latest?.detail) return false
  const distance = Math.hypot(latest.clientX - before.clientX, latest.clientY - before.clientY)
  return latest.timeStamp - before.timeStamp < SLOW_DOUBLE_CLICK_MS && distance < SAME_SPOT_PX
}
