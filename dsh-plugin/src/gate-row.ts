// The `dsh-skillbox/gate` row, which gates the preset that mounts it. The main row does the work.
import type { Context } from './dsh/api.ts'

export const name = 'skillbox-gate'

export function apply(ctx: Context): void {
  ctx.on('skillbox/gates', (rows) => {
    rows.push(ctx)
  })
}
