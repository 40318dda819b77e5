// The harness as a library that keeps running.
import { execFileSync } from 'node:child_process'
import { CHECKOUT } from '../tests/dsh/support/folder.ts'
import { GROWTH, growth, SIZES } from './command.ts'
import { library, MODES } from './library.ts'
import { PEER, ratio, run, table } from './measure.ts'

export function runningHost() {
  const [ours, theirs] = [[], []]
  for (const count of SIZES) {
    using nested = library(count, 'nested')
    using flat = library(count, 'flat')
    nested.layOut({ groups: MODES })
    const bench = ['bench', '--quiet', '--locked', '--bench', 'running_host', '--', nested.root, nested.firstFile]
    ours.push(JSON.parse(execFileSync('cargo', bench, { cwd: CHECKOUT, encoding: 'utf8', stdio: 'pipe' })))
    theirs.push(Number(run(flat, [...PEER, 'again'], true)))
  }
  const felt = [1, 2].flatMap((size) =>
    ['edit and list', 'switch and list', 'skillSearch/search'].map((name) => [
      name,
      SIZES[size],
      ours[size][name],
      theirs[size],
      ratio(theirs[size], ours[size][name], 20),
    ]),
  )
  const [before, after] = ['before', 'after'].map((when) => [
    `switch ${when} 10,000 conversations`,
    1000,
    ours[1][`switch ${when} 10,000 conversations`],
    '',
    '',
  ])
  table('In a running harness', ['Act', 'Skills', 'skillbox', 'DSH listing again', 'Faster'], [...felt, before, after])
  const calls = Object.keys(ours[0]).filter((name) => !name.includes(' '))
  table(
    'Each call and tool by number of skills',
    ['Call', ...GROWTH],
    calls.map((name) =>
      growth(
        `\`${name}\``,
        ours.map((own) => own[name]),
      ),
    ),
  )
}
