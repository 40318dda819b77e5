// A large listing is kept for DSH's next start, and never outlives a change.
import assert from 'node:assert/strict'
import * as fs from 'node:fs'
import { test } from 'node:test'
import { setTimeout as sleep } from 'node:timers/promises'
import { Dsh, eventually } from './support/dsh.ts'
import { numbered } from './support/folder.ts'

const setup = {
  skills: [...numbered(120, (n) => `home/skills/set/s${n}`), 'shelf/one/linked'],
  files: {
    'home/skills/set/linked/SKILL.md': { link: '$ROOT/shelf/now/linked/SKILL.md' },
    'shelf/now': { link: 'one' },
  },
}
const skillFile = (name, description) => `---\nname: ${name}\ndescription: ${description}\n---\nBody\n`

/** No listing is saved while any of its files is this fresh. */
const letFilesSettle = () => sleep(2100)

async function catalogOfARun(dsh) {
  const ended = dsh.headless('Hello')
  const seen = await dsh.model.next()
  seen.finish()
  assert.equal(await ended, 0)
  return seen.catalogs.at(-1)
}

const savedFiles = ({ folder }) =>
  folder.list('home/skillbox/listings').map((name) => folder.path(`home/skillbox/listings/${name}`))

/** Alters one description in the saved listing, so that a catalog shows whether it came from there. */
function markSaved(dsh) {
  for (const file of savedFiles(dsh))
    fs.writeFileSync(file, fs.readFileSync(file, 'latin1').replace('About s100', 'Saved s100'), 'latin1')
}

test('a saved listing serves the next run, until anything behind it changes', async () => {
  await using dsh = await Dsh.create(setup, 'headless')
  const { folder } = dsh
  const changes = [
    [
      () =>
        folder.write(
          'home/skills/set/s1/SKILL.md',
          folder.read('home/skills/set/s1/SKILL.md').replace('About', 'Other'),
        ),
      /`s1`: Other s1/,
    ],
    [() => folder.write('home/skills/set/s2/deep/SKILL.md', skillFile('deep', 'New')), /`deep`: New/],
    [() => folder.write('project/.dsh/skills/set/own/SKILL.md', skillFile('own', 'New')), /`own`: New/],
    [() => folder.remove('home/skills/set/s3'), /^(?!.*`s3`)/s],
    [
      () => folder.write('shelf/one/linked/agents/openai.yaml', 'policy: {allow_implicit_invocation: false}'),
      /^(?!.*`linked`)/s,
    ],
    [
      () => {
        folder.write('shelf/two/linked/SKILL.md', skillFile('linked', 'Moved'))
        fs.unlinkSync(folder.path('shelf/now'))
        folder.write('shelf/now', { link: 'two' })
      },
      /`linked`: Moved/,
    ],
    [() => fs.truncateSync(savedFiles(dsh)[0], 5000), /`s99`/],
    [() => folder.skillbox('config', 'recursive', 'ignoreDirs', 's4'), /^(?!.*`s4`)/s],
  ]
  for (const [change, expected] of changes) {
    await letFilesSettle()
    await catalogOfARun(dsh)
    markSaved(dsh)
    assert.match(await catalogOfARun(dsh), /Saved s100/)
    change()
    const catalog = await catalogOfARun(dsh)
    assert.match(catalog, expected)
    assert.match(catalog, /About s100/)
  }
  assert.deepEqual(new Set(savedFiles(dsh).map((file) => fs.statSync(file).mode & 0o777)), new Set([0o600]))
})

test('a DSH that starts from a saved listing reads its skills, and soon scans and watches them', async () => {
  await using dsh = await Dsh.create(setup)
  await letFilesSettle()
  await dsh.start()
  await dsh.turn(await dsh.open('before'))
  await dsh.stop()
  markSaved(dsh)
  const marked = fs.readFileSync(savedFiles(dsh)[0])

  await dsh.start()
  const sessionId = await dsh.open('after')
  assert.match((await dsh.rpc('skillRecursive/read', { sessionId, name: 's1' })).content, /Body of/)
  await eventually(async () => assert.match((await dsh.turn(sessionId)).catalogs.at(-1), /About s100/))
  dsh.folder.layOut({ skills: ['home/skills/set/later'] })
  await eventually(async () => assert.ok((await dsh.names(sessionId)).includes('later')))
  assert.deepEqual(fs.readFileSync(savedFiles(dsh)[0]), marked)
})

test('only the listings of the last eight projects are kept', async () => {
  const old = Object.fromEntries(numbered(10, (n) => [`home/skillbox/listings/old-${n}`, '']))
  await using dsh = await Dsh.create({ ...setup, files: old }, 'headless')
  await letFilesSettle()
  await catalogOfARun(dsh)
  assert.deepEqual(
    savedFiles(dsh)
      .map((file) => file.includes('old-'))
      .sort(),
    [false, ...Array(7).fill(true)],
  )
})
