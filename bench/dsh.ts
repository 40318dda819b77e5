// The npm package in the real DSH, beside a DSH without it.
import assert from 'node:assert/strict'
import { writeFileSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import { Dsh } from '../tests/dsh/support/dsh.ts'
import { library, MODES } from './library.ts'
import { atMost, median, race, ratio, table } from './measure.ts'

const ROUNDS = 5

/** The skills are a project's, which nothing can scan before the first conversation. */
async function start(skills, setup) {
  const dsh = await Dsh.web({ ...setup, files: { project: { link: skills.path('project') } } })
  // DSH's first conversation is slow whatever the skills, so it is held elsewhere.
  await dsh.drive('step', { sessionId: 'warm-up', cwd: dsh.folder.mkdir('empty') })
  await sleep(500)
  return dsh
}

/** One step of a conversation, timed inside DSH. */
async function step(dsh, count, request) {
  const { ms, skills } = await dsh.drive('step', request)
  assert.equal(skills, count)
  return ms
}

/** A whole turn with a message. Gives the time until its catalog was ready. */
async function turn(dsh, sessionId, cwd) {
  const ms = await dsh.drive('timeTurn', { sessionId, cwd, text: `Plot the sales by month for ${sessionId}` })
  await dsh.finish(sessionId, await dsh.model.next())
  return ms
}

const openAndTurn = (dsh, round) => turn(dsh, `talk${round}`, dsh.folder.mkdir('project'))

/** Opening counts too, because skillbox judges a conversation's skills as soon as it is made. */
const openAndStep = (dsh, round, count) =>
  step(dsh, count, { sessionId: `c${round}`, cwd: dsh.folder.mkdir('project') })

/** The median of what each action gives, taking turns. */
async function inTurns(actions) {
  const times = actions.map(() => [])
  for (let round = 1; round <= ROUNDS; round++) {
    for (const [index, action] of actions.entries()) times[index].push(await action(round))
  }
  return times.map(median)
}

async function withNested(count) {
  using skills = library(count, 'nested', 'project/.dsh/skills')
  await using dsh = await start(skills, { groups: MODES })
  await dsh.drive('lag')
  const first = await openAndStep(dsh, 0, count)
  await openAndTurn(dsh, 0)
  const nextStep = () => turn(dsh, 'talk0')
  const [alone] = await inTurns([nextStep])
  const [conversation, afterChoice] = await inTurns([(round) => openAndTurn(dsh, round), nextStep])
  const [switched] = await inTurns([(round) => step(dsh, count, { sessionId: 'c0', group: `mode-${round % 2}` })])
  writeFileSync(skills.firstFile, '')
  while ((await dsh.drive('step', { sessionId: 'c0' })).skills === count) await sleep(50)
  const [search] = await race(ROUNDS, [() => dsh.rpc('skillSearch/search', { sessionId: 'c0', query: 'plot sales' })])
  return { first, conversation, alone, afterChoice, switched, search, held: await dsh.drive('lag') }
}

async function withFlat(count) {
  using skills = library(count, 'flat', 'project/.dsh/skills')
  await using stock = await start(skills, { skillbox: false })
  const first = await openAndStep(stock, 0, count)
  await using ours = await start(skills, { groups: MODES })
  await openAndStep(ours, 0, count)
  const [conversation, installed] = await inTurns([stock, ours].map((dsh) => (round) => openAndTurn(dsh, round)))
  return { first, conversation, installed }
}

export async function inDsh() {
  const rows = []
  for (const count of [1000, 10_000]) {
    const [ours, theirs] = [await withNested(count), await withFlat(count)]
    const row = (act, own, other, target) => [act, count, own, other, ratio(other, own, target)]
    rows.push(
      row('first listing', ours.first, theirs.first, 2),
      row('new conversation, choice included', ours.conversation, theirs.conversation, 20),
      row('switch and list', ours.switched, theirs.conversation, 20),
      row('search', ours.search, theirs.conversation, 20),
      row('new conversation, flat skills', theirs.installed, theirs.conversation, 10),
      ['a later turn', count, ours.alone, '', ''],
      ['the same, after another conversation’s choice', count, ours.afterChoice, '', ''],
      ['longest work in one turn of the event loop', count, atMost(ours.held.workMs, 50), '', ''],
      ['longest wait for the event loop', count, atMost(ours.held.waitMs, 50), '', ''],
    )
  }
  table('In DSH’s web profile', ['Act', 'Skills', 'With skillbox', 'Stock DSH, flat', 'Faster'], rows)
}
