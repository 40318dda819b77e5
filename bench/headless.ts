// A whole headless run of DSH, with skillbox and without, on the same skills.
import assert from 'node:assert/strict'
import { readFileSync } from 'node:fs'
import { Dsh } from '../tests/dsh/support/dsh.ts'
import { library } from './library.ts'
import { atMost, median, race, ratio, table } from './measure.ts'

const ROUNDS = 11

/** A DSH on these skills, with a way to run it that notes its peak memory. */
async function contender(skills, setup, leastSkills) {
  const files = skills ? { 'home/skills': { link: skills.path('home/skills') } } : {}
  const dsh = await Dsh.create({ ...setup, files }, 'headless')
  const peaks = []
  const run = async () => {
    const ended = dsh.headless('Plot the sales by month')
    const seen = await dsh.model.next()
    peaks.push(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${dsh.child.pid}/status`, 'utf8'))[1] / 1000)
    seen.finish()
    assert.deepEqual([await ended, (seen.skills?.length ?? 0) >= leastSkills], [0, true])
  }
  const runWithScan = () => {
    dsh.folder.remove('home/skillbox/listings')
    return run()
  }
  return Object.assign(dsh, { run, runWithScan, peakMB: () => median(peaks) })
}

async function withFlat(count, setup, leastSkills) {
  using skills = library(count, 'flat')
  await using stock = await contender(skills, { skillbox: false }, count)
  await using ours = await contender(skills, setup, leastSkills)
  const [theirs, own] = await race(ROUNDS, [stock.run, ours.run])
  return { theirs, own, moreTime: 100 * (own / theirs - 1), moreMB: ours.peakMB() - stock.peakMB() }
}

async function withNested(count, target) {
  using flat = library(count, 'flat')
  using nested = library(count, 'nested')
  await using empty = await contender(undefined, { skillbox: false }, 0)
  await using stock = await contender(flat, { skillbox: false }, count)
  await using ours = await contender(nested, {}, 50)
  await using changed = await contender(nested, {}, 50)
  const [base, theirs, own, anew] = await race(ROUNDS, [empty.run, stock.run, ours.run, changed.runWithScan])
  const row = (when, time, goal) => [
    count,
    when,
    base,
    theirs - base,
    time - base,
    ratio(theirs - base, time - base, goal),
  ]
  return [row('as in the last run', own, target), row('changed since', anew)]
}

export async function headless() {
  const few = await withFlat(20, {}, 20)
  const many = await withFlat(1000, { groups: { Reviews: ['review-*'] } }, 900)
  table(
    'A whole headless run with flat skills',
    ['Skills', 'Stock', 'With skillbox', '% more time', 'MB more'],
    [
      ['20, no settings', few.theirs, few.own, atMost(few.moreTime, 10), atMost(few.moreMB, 30)],
      ['1,000, one group', many.theirs, many.own, atMost(many.moreTime, 0), many.moreMB],
    ],
  )
  table(
    'What skills add to a whole headless run',
    ['Skills', 'Files', 'With none', 'Flat, in stock DSH', 'Nested, with skillbox', 'Less'],
    [...(await withNested(1000, 4)), ...(await withNested(3000, 6))],
  )
}
