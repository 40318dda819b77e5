// DSH's own registry and flat provider, at their fastest: alone in a process, and not watching.
// Prints the snapshot; or, given `again`, how long listing again takes. It is JavaScript so that it starts no slower.
import console from 'node:console'
import { performance } from 'node:perf_hooks'
import process from 'node:process'
import { Context } from '@deepseek-ai/cordis'
import SkillRegistry from '@deepseek-ai/dsh-skill'
import * as flat from '@deepseek-ai/dsh-skill-filesystem'

const ctx = new Context()
await ctx.plugin(SkillRegistry)
await ctx.plugin(flat, { watch: false })
const snapshot = await ctx.skills.snapshot({ cwd: process.cwd() })

if (process.argv[2] === 'again') {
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
