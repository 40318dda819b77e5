// What grows when much is asked of skillbox in DSH: many switches, groups, rules, problems and projects.
import assert from 'node:assert/strict'
import { setTimeout as sleep } from 'node:timers/promises'
import { Dsh } from '../tests/dsh/support/dsh.ts'
import { numbered } from '../tests/dsh/support/folder.ts'
import { library, MODES } from './library.ts'
import { atMost, race, table } from './measure.ts'

const SWITCHES = 40
const linkTo = (skills) => ({ 'home/skills': { link: skills.path('home/skills') } })
const stateFile = (state) => ({ 'home/skill-groups/state.json': JSON.stringify({ version: 3, ...state }) })

/** DSH's growth in memory, and its CPU time for each of `rounds` acts. */
async function costOf(dsh, rounds, act) {
  await act(-1)
  await sleep(1000)
  const { heap } = await dsh.drive('held')
  const start = await dsh.drive('usage')
  for (let round = 0; round < rounds; round++) await act(round)
  const end = await dsh.drive('usage')
  const keptMB = ((await dsh.drive('held')).heap - heap) / 1e6
  return { keptMB, grownMB: end.rssMB - start.rssMB, cpuMs: (end.cpuMs - start.cpuMs) / rounds }
}

/** Stock DSH has no switch. The nearest thing is a new conversation's lookup, which also makes a whole new catalog. */
async function lookupsInStock() {
  using flat = library(10_000, 'flat')
  await using dsh = await Dsh.web({ skillbox: false, files: linkTo(flat) })
  const cwd = dsh.folder.mkdir('project')
  return await costOf(dsh, 2, (round) => dsh.drive('step', { sessionId: `c${round}`, cwd }))
}

async function switches(nested) {
  const theirs = await lookupsInStock()
  await using dsh = await Dsh.web({ groups: MODES, files: linkTo(nested) })
  // So many catalogs can make DSH ask the model for a summary as well.
  dsh.model.script = (seen) => seen.finish()
  const sessionId = await dsh.open('one')
  const ours = await costOf(dsh, SWITCHES, async (round) => {
    await dsh.command(sessionId, `/skillset mode-${Math.abs(round % 2)}`)
    await dsh.prompt(sessionId, 'Plot the sales by month')
    await dsh.drive('idle', { sessionId })
  })
  return [
    ['10,000 skills, 40 switches with their turns: MB of growth', atMost(ours.grownMB, 150), ''],
    ['the same: MB that a garbage collection leaves on DSH’s heap', ours.keptMB, ''],
    ['the same: CPU time of each', atMost(ours.cpuMs, 200), theirs.cpuMs],
  ]
}

/** The time of one call after each of these changes to the groups. */
async function groupsAndRules(nested) {
  const groups = numbered(1000, (n) => ({
    id: `g${n}`,
    name: `g${n}`,
    members: numbered(8, (at) => `*-${n * 8 + at}`),
  }))
  const rules = groups.slice(0, 500).map(({ id }) => ({ id, group: id, match: { workspace: 'project' } }))
  await using dsh = await Dsh.web({ files: linkTo(nested) })
  const sessionId = await dsh.open()
  const after = (state) => async (round) => {
    dsh.folder.layOut({ files: stateFile({ ...state, editCount: round }) })
    assert.ok((await dsh.rpc('skillGroups/state', { sessionId, brief: true })).visibleCount > 0)
  }
  const [patterns, ruled] = await race(3, [after({ groups }), after({ groups, rules })])
  return [
    ['10,000 skills, 1,000 groups of 8 patterns: judging anew', patterns, ''],
    ['the same, with 500 workspace rules', ruled, ''],
  ]
}

async function problems() {
  const broken = Object.fromEntries(numbered(5000, (n) => [`home/skills/set/broken-${n}/SKILL.md`, 'No frontmatter']))
  await using healthy = await Dsh.web({ skills: ['home/skills/set/a'] })
  await using troubled = await Dsh.web({ skills: ['home/skills/set/a'], files: broken })
  const times = await race(
    9,
    [healthy, troubled].map((dsh) => () => dsh.rpc('skillGroups/state', { brief: true })),
  )
  return [
    ['a call with no problems', times[0], ''],
    ['a call with 5,000 problems', times[1], ''],
  ]
}

/** How many watches a DSH has gained just after `ask` for each of ten projects, and two seconds later. */
async function watchesAfter(setup, ask) {
  const skills = numbered(200, (n) => `project-${n % 10}/.dsh/skills/set/s${n}`)
  await using dsh = await Dsh.web({ ...setup, skills })
  const count = async () => (await dsh.drive('held')).watches
  const before = await count()
  for (let n = 0; n < 10; n++) await ask(dsh, dsh.folder.path(`project-${n}`))
  const during = (await count()) - before
  await sleep(2000)
  return [during, (await count()) - before]
}

async function watches() {
  const config = { limits: { unusedProjectMs: 1000 } }
  const ours = await watchesAfter({ config }, (dsh, cwd) => dsh.rpc('skillPreferences/summary', { cwd }))
  const theirs = await watchesAfter({ skillbox: false }, (dsh, cwd) =>
    dsh.drive('observe', { cwd, preset: 'standard' }),
  )
  return [
    ['watches after the page asks about 10 projects', ours[0], theirs[0]],
    ['of those, left once they are unused', ours[1], theirs[1]],
  ]
}

export async function strain() {
  using nested = library(10_000, 'nested')
  const rows = [
    ...(await switches(nested)),
    ...(await groupsAndRules(nested)),
    ...(await problems()),
    ...(await watches()),
  ]
  table('Under strain', ['Measure', 'With skillbox', 'Stock DSH, flat, looking up again'], rows)
}
