// skillbox draws its own icons, because DSH renames its icons between versions.
import type { ReactNode } from 'react'

/** Outlines on a grid of 16 by 16. */
const OUTLINES = {
  book: 'M8 4C6.5 2.75 4.5 2.5 2 2.5v10c2.5 0 4.5.25 6 1.5 1.5-1.25 3.5-1.5 6-1.5v-10c-2.5 0-4.5.25-6 1.5v10',
  box: 'M8 1.5 14 4.5v7l-6 3-6-3v-7zM2 4.5l6 3 6-3M8 7.5v7',
  close: 'm4 4 8 8m0-8-8 8',
  down: 'm4 6 4 4 4-4',
  pin: 'M6 2h4l-.5 4.5L12 9v1H4V9l2.5-2.5zM8 10v4',
  right: 'm6 4 4 4-4 4',
  search: 'M7 2.25a4.75 4.75 0 1 0 0 9.5 4.75 4.75 0 0 0 0-9.5m3.5 8.25L14 14',
  trash: 'M2.5 4h11M6 4V2h4v2M4 4l.5 10h7L12 4M6.75 7v4m2.5-4v4',
  up: 'm4 10 4-4 4 4',
}

export type IconName = keyof typeof OUTLINES

export function Icon({ name }: { name: IconName }): ReactNode {
  return (
    <svg className="sb-outline" viewBox="0 0 16 16" aria-hidden>
      <path d={OUTLINES[name]} />
    </svg>
  )
}
