import { spawnSync } from 'node:child_process'
import { join } from 'node:path'
import { DSH_FOLDER } from '../tests/dsh/support/dsh.ts'

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1]

async function timed(action) {
  const started = performance.now()
  await action()
  return performance.now() - started
}

/** Each action's median time. They take turns, so that a slow minute slows all alike, after a round to warm the caches. */
export async function race(rounds, actions) {
  const times = actions.map(() => [])
  for (let round = 0; round <= rounds; round++) {
    for (const [index, action] of actions.entries()) times[index].push(await timed(() => action(round)))
  }
  return times.map((own) => median(own.slice(1)))
}

/** Runs a whole process on a folder's home. */
export function run(folder, [program, ...args], keepOutput = false) {
  const env = { ...folder.env, DO_NOT_TRACK: '1', DISABLE_TELEMETRY: '1' }
  const stdio = ['ignore', keepOutput ? 'pipe' : 'ignore', 'pipe']
  const { status, stdout, stderr } = spawnSync(program, args, {
    env,
    cwd: folder.mkdir('project'),
    stdio,
    encoding: 'utf8',
    maxBuffer: 1 << 30,
  })
  if (status !== 0) throw new Error(`${program} ${args.join(' ')} failed: ${stderr}`)
  return stdout
}

export const PEER = [
  process.execPath,
  join(import.meta.dirname, 'peer.mjs'),
  join(DSH_FOLDER, 'tree/node_modules/@deepseek-ai'),
]

export const number = (value) => value.toLocaleString('en', { maximumFractionDigits: value < 10 ? 1 : 0 })

/** How many times `ours` goes into `theirs`, and whether that reaches `target`. */
export const ratio = (theirs, ours, target = 0) =>
  `${number(theirs / ours)}×${theirs / ours < target ? ` (missed: ${target}×)` : ''}`

export const atMost = (value, limit) => `${number(value)}${value > limit ? ` (missed: ${limit})` : ''}`

export function table(title, header, rows) {
  const line = (cells) => `| ${cells.map((cell) => (typeof cell === 'number' ? number(cell) : cell)).join(' | ')} |`
  console.log(
    [
      `\n### ${title}\n`,
      line(header),
      line(header.map((_, column) => (column ? '--:' : '---'))),
      ...rows.map(line),
    ].join('\n'),
  )
}
