// DSH's own registry and flat provider, at their fastest: alone in a process, and not watching.
// Takes the folder of DSH's packages, and prints the snapshot; or, given `again`, how long listing again takes.
// It is JavaScript so that it starts no slower.
import console from 'node:console'
import { performance } from 'node:perf_hooks'
import process from 'node:process'
import { pathToFileURL } from 'node:url'

const [packages, mode] = process.argv.slice(2)
const load = (name) => import(pathToFileURL(`${packages}/${name}/lib/index.js`))
const [{ Context }, { SkillRegistry }, flat] = await Promise.all(
  ['cordis', 'dsh-skill', 'dsh-skill-filesystem'].map(load),
)

const ctx = new Context()
await ctx.plugin(SkillRegistry)
await ctx.plugin(flat, { watch: false })
const snapshot = await ctx.skills.snapshot({ cwd: process.cwd() })

if (mode === 'again') {
  const times = []
  for (let round = 0; round < 5; round++) {
    ctx.skills.invalidateCache()
    const started = performance.now()
    await ctx.skills.snapshot({ cwd: process.cwd() })
    times.push(performance.now() - started)
  }
  console.log(times.sort((a, b) => a - b)[2])
} else {
  console.log(JSON.stringify(snapshot))
}
