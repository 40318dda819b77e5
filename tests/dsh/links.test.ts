// Random homes and projects with links, in a stock DSH and in one with skillbox and no settings.
import assert from 'node:assert/strict'
import { lstatSync, realpathSync } from 'node:fs'
import { test } from 'node:test'
import fc from 'fast-check'
import { Dsh, eventually } from './support/dsh.ts'

const ROOTS = ['PROJECT/.dsh/skills', 'PROJECT/.agents/skills', 'home/skills', 'agents/skills']
const ELSEWHERE = ['OUTSIDE/x', 'OUTSIDE/y']
const FOLDERS = ['a', 'b', 'c.bak', 'set/a', 'set/d', 'a/tests/e']

const folder = fc
  .tuple(fc.constantFrom(...ROOTS, ...ELSEWHERE), fc.constantFrom(...FOLDERS))
  .map((all) => all.join('/'))
const file = fc.tuple(folder, fc.constantFrom('/SKILL.md', '/SKILL.md', '.md')).map((all) => all.join(''))
const link = fc.oneof(
  fc.tuple(file, file),
  fc.tuple(folder, fc.oneof(folder, fc.constantFrom(...ELSEWHERE))),
  fc.tuple(fc.constantFrom(...ROOTS.slice(0, 2)), fc.constantFrom(...ELSEWHERE, 'OUTSIDE', 'home/skills')),
)
/** A file with no name is one that DSH drops. */
const files = fc.dictionary(file, fc.option(fc.nat(30), { freq: 3 }), { minKeys: 20, maxKeys: 30 })
const layout = fc.record({ files, links: fc.array(link, { minLength: 4, maxLength: 9 }) })

function layOut({ folder: own }, { files, links }, round) {
  const place = (path) => path.replace(/PROJECT|OUTSIDE/, (word) => `${word}${round}`)
  for (const root of ROOTS.slice(2)) own.remove(root)
  const entries = [
    ...links.map(([path, target]) => [path, { link: `$ROOT/${place(target)}` }]),
    ...Object.entries(files).map(([path, name]) => [
      path,
      `---\n${name === null ? '' : `name: s${name}\n`}description: ${path}\n---\n`,
    ]),
  ]
  // The first to claim a path keeps it, and nothing is written through a link.
  const isLink = (path) => lstatSync(own.path(path), { throwIfNoEntry: false })?.isSymbolicLink()
  for (const [path, content] of entries) {
    const steps = place(path)
      .split('/')
      .map((_, at, all) => all.slice(0, at + 1).join('/'))
    const isFree = !steps.some(isLink) && !lstatSync(own.path(place(path)), { throwIfNoEntry: false })
    if (isFree) own.write(place(path), content)
  }
  return place('PROJECT')
}

async function offered(dsh, sessionId, cwd) {
  const { list } = await dsh.drive('observe', {
    sessionId: await dsh.open(sessionId, { cwd }),
    cwd: dsh.folder.path(cwd),
    brief: true,
  })
  return list.filter(({ invocation }) => invocation.modelInvocable)
}

test('with links and no settings, skillbox offers all that DSH does, and nothing more from outside the roots', async () => {
  await using stock = await Dsh.web({ skillbox: false })
  await using dsh = await Dsh.web({})
  const seen = { kept: 0, added: 0, outside: 0 }
  for (const [round, sample] of fc.sample(layout, { seed: 3, numRuns: 20 }).entries()) {
    const [project] = [layOut(stock, sample, round), layOut(dsh, sample, round)]
    const expected = await offered(stock, project, project)
    const realOf = ({ folder: own }, { path }) => realpathSync(path).slice(own.root.length + 1)
    const stockFiles = expected.map((skill) => realOf(stock, skill))
    await eventually(async () => {
      const actual = await offered(dsh, crypto.randomUUID(), project)
      const lost = expected.filter(({ name }) => !actual.some((skill) => skill.name === name))
      // The user's own roots may link anywhere. A project's may not.
      const leaked = actual.filter((skill) => {
        const real = realOf(dsh, skill)
        return skill.source.startsWith('project') && real.startsWith('OUTSIDE') && !stockFiles.includes(real)
      })
      assert.deepEqual({ round, lost, leaked }, { round, lost: [], leaked: [] })
      seen.added += actual.length - expected.length
    })
    seen.kept += expected.length
    seen.outside += stockFiles.filter((real) => real.startsWith('OUTSIDE')).length
  }
  assert.ok(seen.kept > 50 && seen.added > 50 && seen.outside > 3, JSON.stringify(seen))
})
