// skillbox draws its own icons, because DSH renames its icons between versions.
import type { ReactNode } from 'react'

/** Outlines on a grid of 16 by 16. */
const OUTLINES = {
  box: 'M8 1.5 14 4.5v7l-6 3-6-3v-7zM2 4.5l6 3 6-3M8 7.5v7',
  close: 'm4 4 8 8m0-8-8 8',
  down: 'm4 6 4 4 4-4',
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
