// `make bench [ONLY=part] [DATA=folder]`: times skillbox beside its peers, in one run, and prints Markdown tables.
import { cpus } from 'node:os'
import { commands, listing, shapes } from './command.ts'
import { inDsh } from './dsh.ts'
import { headless } from './headless.ts'
import { page } from './page.ts'
import { relevance } from './relevance.ts'
import { runningHost } from './running-host.ts'
import { strain } from './strain.ts'

const parts = { headless, dsh: inDsh, strain, page, listing, shapes, commands, running: runningHost, relevance }
const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(parts)
console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.version}. Medians, in milliseconds.`)
for (const name of wanted) {
  if (!parts[name]) throw new Error(`the parts are ${Object.keys(parts).join(', ')}`)
  await parts[name]()
}
