// A change can move another button under the pointer, and the second half of a slow double click must not press it.
const SLOW_DOUBLE_CLICK_MS = 1500
const SAME_SPOT_PX = 4

let clicks: [before?: MouseEvent, latest?: MouseEvent] = []

/** Returns what ends it. */
export function watchClicks(): () => void {
  const note = (click: MouseEvent): void => {
    clicks = [clicks[1], click]
  }
  document.addEventListener('click', note, true)
  return () => {
    document.removeEventListener('click', note, true)
  }
}

/** Whether the click that is being handled came soon after another on the same spot. A key's click never does. */
export function isSecondClick(): boolean {
  const [before, latest] = clicks
  if (!before || !latest?.detail) return false
  const distance = Math.hypot(latest.clientX - before.clientX, latest.clientY - before.clientY)
  return latest.timeStamp - before.timeStamp < SLOW_DOUBLE_CLICK_MS && distance < SAME_SPOT_PX
}
