// How often the catalog, the suggestions and search hold the right skill, on a folder of real data.
//
// The folder has `skills.tar.gz`, and `queries*.tsv` with a query, a tab and the right skills' names on each line. Its
// `tasks.tar.gz` has more skills, and `tasks.jsonl` with a `message` and the `skills` that it needs on each line.
import { execFileSync } from 'node:child_process'
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { Dsh } from '../tests/dsh/support/dsh.ts'
import { Folder } from '../tests/dsh/support/folder.ts'
import { table } from './measure.ts'

const settings = { 'skill-search': { catalogBudget: 8000 } }
const UNRELATED = 'Plan a weekend in Lisbon for two, with one museum and a good place for fish.'

const linesOf = (file) => readFileSync(file, 'utf8').split(/\r?\n/).filter(Boolean)
const namesIn = (catalog) => catalog.match(/(?<=^- `)[^`]+/gm) ?? []
const percent = (shares) => `${((100 * shares.reduce((sum, share) => sum + share, 0)) / shares.length).toFixed(1)}%`
const holdsAny = (names, right) => Number(right.some((name) => names.includes(name)))

function unpack(folder, archives) {
  for (const archive of archives) execFileSync('tar', ['-xzf', archive, '-C', folder.mkdir('home/skills')])
}

function forTasks(data) {
  using folder = new Folder()
  unpack(folder, [join(data, 'skills.tar.gz'), join(data, 'tasks.tar.gz')])
  folder.layOut({ settings })
  const shares = linesOf(folder.path('home/skills/tasks.jsonl')).map((line) => {
    const { message, skills } = JSON.parse(line)
    const names = namesIn(folder.skillbox('catalog', '--message', message))
    return skills.filter((name) => names.includes(name)).length / skills.length
  })
  table('Needed skills in the first request', ['Tasks', 'Share, on average'], [[shares.length, percent(shares)]])
}

/** The requests are the real DSH's. */
async function forQueries(dsh, file) {
  const results = []
  for (const [query, labels] of linesOf(file).map((line) => line.split('\t'))) {
    const right = labels.split(',')
    const first = await dsh.turn(await dsh.open(), query)
    const other = await dsh.open()
    await dsh.turn(other, UNRELATED)
    const second = await dsh.turn(other, query)
    const { names } = await dsh.rpc('skillSearch/rank', { query, limit: 5 })
    results.push({
      first: holdsAny(first.skills, right),
      top: holdsAny(names, right),
      second: holdsAny([...second.skills, ...second.suggested], right),
      same: Number(first.catalogs[0] === dsh.folder.skillbox('catalog', '--message', query)),
      added: second.news.match(/<system-reminder>.*<\/system-reminder>/s)?.[0].length ?? 0,
    })
  }
  const shares = ['first', 'top', 'second', 'same'].map((key) => percent(results.map((own) => own[key])))
  return [results.length, ...shares, Math.max(...results.map(({ added }) => added))]
}

export async function relevance() {
  const data = process.env.DATA
  if (!data) return console.log('\nRelevance is not measured: give a folder of real data as DATA.')
  forTasks(data)
  await using dsh = await Dsh.create({})
  unpack(dsh.folder, [join(data, 'skills.tar.gz')])
  const sizes = ['none', 'auto', '8000'].map((budget) => {
    dsh.folder.skillbox('config', 'search', 'catalogBudget', budget)
    const catalog = dsh.folder.skillbox('catalog')
    return [budget, namesIn(catalog).length, catalog.length]
  })
  table('The catalog', ['Budget', 'Skills', 'Characters'], sizes)
  await dsh.start()
  const rows = []
  for (const file of readdirSync(data).filter((name) => /^queries.*\.tsv$/.test(name)))
    rows.push([file, ...(await forQueries(dsh, join(data, file)))])
  const header = ['Queries', 'Count', 'In the first request', 'In the top five', 'Named for a second message']
  table('A right skill', [...header, 'As the command printed', 'Most characters added'], rows)
}
