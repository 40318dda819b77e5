import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { CHECKOUT } from './folder.ts'

/** The commands of a page, but for `make dist` and `make test`, which have led to the test that asks. */
export function commandsOn(page) {
  const blocks = [...readFileSync(join(CHECKOUT, page), 'utf8').matchAll(/```sh\n(.*?)```/gs)]
  return blocks.map(([, block]) => block.replace(/^make (dist|test) .*$/gm, '')).join('')
}
