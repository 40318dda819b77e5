// The npm package in the real DSH, beside a DSH without it.
import assert from 'node:assert/strict'
import { writeFileSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import { Dsh } from '../tests/dsh/support/dsh.ts'
import { library, MODES } from './library.ts'
import { atMost, median, race, ratio, table } from './measure.ts'

const ROUNDS = 7

/** The skills are those of a project that DSH was not started in, so nothing can scan them before the first conversation. */
async function start(skills, setup) {
  const dsh = await Dsh.web({ ...setup, files: { shop: { link: skills.path('shop') } } })
  if (setup.groups) dsh.folder.skillbox('skillset', 'mode-0')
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

const openAndStep = (dsh, round, count) => step(dsh, count, { sessionId: `c${round}`, cwd: dsh.folder.mkdir('shop') })

/** The first step of a new conversation, with its catalog chosen for a message, without the rest of DSH's turn. */
async function firstStep(dsh, sessionId, round, { withOpening }) {
  const cwd = dsh.folder.mkdir('shop')
  if (!withOpening) await dsh.open(sessionId, { cwd: 'shop' })
  // Only a choice by the message brings this skill into a budget.
  const wanted = `review-${18 * (40 + round)}`
  const text = `Plot the sales with ${wanted}`
  const { ms, forModel } = await dsh.drive('step', { sessionId, text, cwd: withOpening ? cwd : undefined })
  assert.ok(forModel.includes(wanted))
  return ms
}

/** The ways to time a new conversation, each of which takes in more of DSH's own work than the one before. */
const NEW_CONVERSATION = {
  step: (dsh, round) => firstStep(dsh, `step${round}`, round, { withOpening: false }),
  opened: (dsh, round) => firstStep(dsh, `opened${round}`, round, { withOpening: true }),
  turn: (dsh, round) => turn(dsh, `talk${round}`, dsh.folder.mkdir('shop')),
}

/** For each DSH, its time in each of those ways. */
async function newConversations(...contenders) {
  const times = contenders.map(() => ({}))
  for (const [way, act] of Object.entries(NEW_CONVERSATION)) {
    const medians = await inTurns(contenders.map((dsh) => (round) => act(dsh, round)))
    medians.forEach((ms, at) => (times[at][way] = ms))
  }
  return times
}

/** The median of what each action gives, taking turns. */
async function inTurns(actions) {
  const times = actions.map(() => [])
  for (let round = 1; round <= ROUNDS; round++) {
    for (const [index, action] of actions.entries()) times[index].push(await action(round))
  }
  return times.map(median)
}

async function withNested(count) {
  using skills = library(count, 'nested', 'shop/.dsh/skills')
  await using dsh = await start(skills, { groups: MODES })
  await dsh.drive('lag')
  const first = await openAndStep(dsh, 0, count)
  await NEW_CONVERSATION.turn(dsh, 0)
  const nextStep = () => turn(dsh, 'talk0')
  const [alone] = await inTurns([nextStep])
  const [conversation] = await newConversations(dsh)
  const [, afterChoice] = await inTurns([(round) => NEW_CONVERSATION.turn(dsh, ROUNDS + round), nextStep])
  const [switched] = await inTurns([(round) => step(dsh, count, { sessionId: 'c0', group: `mode-${round % 2}` })])
  writeFileSync(skills.firstFile, '')
  while ((await dsh.drive('step', { sessionId: 'c0' })).skills === count) await sleep(50)
  const [search] = await race(ROUNDS, [() => dsh.rpc('skillSearch/search', { sessionId: 'c0', query: 'plot sales' })])
  return { first, conversation, alone, afterChoice, switched, search, held: await dsh.drive('lag') }
}

async function withFlat(count) {
  using skills = library(count, 'flat', 'shop/.dsh/skills')
  await using stock = await start(skills, { skillbox: false })
  const first = await openAndStep(stock, 0, count)
  await using ours = await start(skills, { groups: MODES })
  await openAndStep(ours, 0, count)
  const [conversation, installed] = await newConversations(stock, ours)
  return { first, conversation, installed }
}

export async function inDsh() {
  const rows = []
  for (const count of [1000, 10_000]) {
    const [ours, theirs] = [await withNested(count), await withFlat(count)]
    const row = (act, own, other, target) => [act, count, own, other, ratio(other, own, target)]
    const stock = theirs.conversation
    const conversationRows = (shape, own, target) => [
      row(`new conversation, ${shape} skills, choice included`, own.step, stock.step, target),
      row('the same, with its opening', own.opened, stock.opened),
      row('the same, with its opening and all of DSH’s turn', own.turn, stock.turn),
    ]
    rows.push(
      row('first listing', ours.first, theirs.first, 2),
      ...conversationRows('nested', ours.conversation, 20),
      ...conversationRows('flat', theirs.installed, 10),
      row('switch and list', ours.switched, stock.step, 20),
      row('search', ours.search, stock.step, 20),
      ['a later turn', count, ours.alone, '', ''],
      ['the same, after another conversation’s choice', count, ours.afterChoice, '', ''],
      ['longest work in one turn of the event loop', count, atMost(ours.held.workMs, 50), '', ''],
      ['longest wait for the event loop', count, atMost(ours.held.waitMs, 50), '', ''],
    )
  }
  table('In DSH’s web profile', ['Act', 'Skills', 'With skillbox', 'Stock DSH, flat', 'Faster'], rows)
}
