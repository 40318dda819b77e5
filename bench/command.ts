// The command line, as a whole process.
import assert from 'node:assert/strict'
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { CHECKOUT } from '../tests/dsh/support/folder.ts'
import { library, manyGroups, MODES, SHAPES } from './library.ts'
import { atMost, number, PEER, race, ratio, run, table } from './measure.ts'

const SKILLBOX = join(CHECKOUT, 'dist/skillbox')
const LIST = [SKILLBOX, 'list', '--json']
const COLLECTION = 'collection-1'
const RENAMED = 'collection-2/skills/request-2'
export const SIZES = [10, 1000, 10_000]

/** Read once it has begun to print, while a full pipe keeps it alive. */
async function peakMiB(folder) {
  const child = spawn(LIST[0], LIST.slice(1), { env: folder.env, cwd: folder.mkdir('project') })
  await once(child.stdout, 'readable')
  const kib = /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${child.pid}/status`, 'utf8'))[1]
  child.kill()
  return kib / 1024
}

export async function listing() {
  const rows = []
  for (const count of [100, 1000, 10_000]) {
    using nested = library(count, 'nested')
    using flat = library(count, 'flat')
    const names = (output) => JSON.parse(output).skills.map(({ name }) => name)
    assert.deepEqual(names(run(nested, LIST, true)), names(run(flat, PEER, true)))
    const root = nested.path('home/skills')
    const skills = [
      process.execPath,
      join(CHECKOUT, 'node_modules/skills/bin/cli.mjs'),
      'add',
      root,
      '--list',
      '--full-depth',
    ]
    const [ours, dsh, npm, find] = await race(5, [
      () => run(nested, LIST),
      () => run(flat, PEER),
      () => run(nested, skills),
      () => run(nested, ['find', root, '-name', 'SKILL.md']),
    ])
    const memory = count < 1000 ? '' : atMost(await peakMiB(nested), 200)
    rows.push([count, ours, dsh, ratio(dsh, ours, count < 1000 ? 2 : 10), npm, ratio(npm, ours, 2), find, memory])
  }
  table(
    '`skillbox list --json`',
    ['Skills', 'skillbox', 'DSH', 'Faster', '`skills`', 'Faster', '`find`', 'Peak MiB'],
    rows,
  )
}

export const growth = (label, times) => [label, ...times, `${atMost(times[2] / times[1], 12)}×`]
export const GROWTH = [...SIZES.map(number), 'Last step']

export async function shapes() {
  const rows = []
  for (const shape of [...Object.keys(SHAPES), '200 groups']) {
    const times = []
    for (const count of SIZES) {
      using folder = library(count, SHAPES[shape] ? shape : 'nested')
      if (!SHAPES[shape]) folder.layOut({ groups: manyGroups(count) })
      assert.equal(JSON.parse(run(folder, LIST, true)).skills.length, count)
      times.push(...(await race(7, [() => run(folder, LIST)])))
    }
    rows.push(growth(shape, times))
  }
  table('`skillbox list --json` by shape and number of skills', ['Shape', ...GROWTH], rows)
}

export async function commands() {
  const lines = {
    list: () => 'list',
    catalog: () => 'catalog',
    'catalog --message': () => 'catalog --message plot-the-sales',
    'list --unused': () => 'list --unused',
    'pin, unpin': (round) => `${round % 2 ? 'unpin' : 'pin'} review-0`,
    'list --new': () => 'list --new',
    'list --folder': () => `list --folder ${COLLECTION}`,
    folders: () => 'folders',
    seen: () => 'seen',
    'disable, reset folder:': (round) => `${round % 2 ? 'reset' : 'disable'} folder:${COLLECTION}`,
    prefer: (round) => `prefer folder:${COLLECTION}${round % 2 ? ' --withdraw' : ''}`,
    rename: (round) => `rename ${RENAMED} renamed-${round}`,
    undo: () => 'undo',
    'get --full': () => 'get review-0 --full',
    lint: () => 'lint ../home/skills',
    get: () => 'get review-0',
    search: () => 'search plot sales by month',
    why: () => 'why review-0',
    doctor: () => 'doctor',
    'enable, manual, disable': (round) => `${['enable', 'manual', 'disable'][round % 3]} review-0`,
    skillset: (round) => `--session s skillset mode-${round % 2}`,
    group: () => 'group',
    'group create': (round) => `group create made-${round} review-*`,
    'group undo': () => 'group undo',
    config: () => 'config recursive',
    check: () => 'check',
  }
  const times = []
  for (const count of SIZES) {
    using folder = library(count, 'nested')
    folder.layOut({ groups: MODES })
    times.push(
      await race(
        5,
        Object.values(lines).map((line) => (round) => run(folder, [SKILLBOX, ...line(round).split(' ')])),
      ),
    )
  }
  table(
    'Each command by number of skills',
    ['Command', ...GROWTH, 'Times `list`'],
    Object.keys(lines).map((name, at) => [
      ...growth(
        `\`${name}\``,
        times.map((own) => own[at]),
      ),
      name === 'check' ? '' : atMost(times[2][at] / times[2][0], 1.5),
    ]),
  )
}
