// A large listing is kept for DSH's next start, and never outlives a change.
import assert from 'node:assert/strict'
import * as fs from 'node:fs'
import { test } from 'node:test'
import { setTimeout as sleep } from 'node:timers/promises'
import { crc32 } from 'node:zlib'
import { Dsh, eventually } from './support/dsh.ts'
import { CHECKOUT, numbered } from './support/folder.ts'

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
  for (const file of savedFiles(dsh)) {
    const bytes = Buffer.from(fs.readFileSync(file, 'latin1').replace('About s100', 'Saved s100'), 'latin1')
    bytes.writeUInt32LE(crc32(bytes.subarray(4)))
    fs.writeFileSync(file, bytes)
  }
}

const damage = (file) =>
  fs.writeFileSync(file, fs.readFileSync(file, 'latin1').replace('About s99', '\0'.repeat(9)), 'latin1')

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
    [() => damage(savedFiles(dsh)[0]), /About s99/],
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

  await dsh.start()
  const sessionId = await dsh.open('after')
  assert.match((await dsh.rpc('skillRecursive/read', { sessionId, name: 's1' })).content, /Body of/)
  await eventually(async () => assert.match((await dsh.turn(sessionId)).catalogs.at(-1), /About s100/))
  dsh.folder.layOut({ skills: ['home/skills/set/later'] })
  await eventually(async () => assert.ok((await dsh.names(sessionId)).includes('later')))
  // The scan found the saved listing wrong.
  assert.deepEqual(savedFiles(dsh), [])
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

/** For `under`: runs `code` in DSH's thread before DSH starts. */
const preloading = (dsh, code) => {
  dsh.folder.write('preload.cjs', code)
  return ['env', `NODE_OPTIONS=-r ${dsh.folder.path('preload.cjs')}`]
}

/** Adds a copy of the built-in provider that replaces it, with `prefix` before its code. */
function replaceProvider(dsh, prefix = '') {
  const folder = dsh.folder.path('added/recursive')
  fs.cpSync(`${CHECKOUT}/dsh-plugin/lib/components/recursive`, folder, { recursive: true })
  dsh.folder.write('added/recursive/component.mjs', prefix + dsh.folder.read('added/recursive/component.mjs'))
  dsh.setup = { ...dsh.setup, config: { components: dsh.folder.path('added') } }
  dsh.patch()
}

test('a listing is not served for another program than the one that made it', async () => {
  await using dsh = await Dsh.create(setup, 'headless')
  await letFilesSettle()
  await catalogOfARun(dsh)
  markSaved(dsh)
  replaceProvider(dsh)
  assert.match(await catalogOfARun(dsh), /About s100/)
})

test('a listing that met an error of the disk is not saved', async () => {
  await using dsh = await Dsh.create({ ...setup, files: { ...setup.files, failing: '' } }, 'headless')
  replaceProvider(
    dsh,
    `import disk from 'node:fs'
    const { openSync: reallyOpen } = disk
    disk.openSync = (path, ...rest) => {
      if (String(path).endsWith('/s5/SKILL.md') && disk.existsSync('${dsh.folder.path('failing')}'))
        throw Object.assign(new Error('input/output error'), { code: 'EIO' })
      return reallyOpen(path, ...rest)
    };`,
  )
  await letFilesSettle()
  assert.doesNotMatch(await catalogOfARun(dsh), /`s5`/)
  dsh.folder.remove('failing')
  assert.match(await catalogOfARun(dsh), /`s5`/)
})

test('choices hold in a DSH that was started in a directory that cannot be resolved', async () => {
  const settings = { 'skill-preferences': { disabled: ['off'] } }
  await using dsh = await Dsh.create({ skills: ['home/skills/off', 'home/skills/on'], settings })
  dsh.setup.under = preloading(
    dsh,
    `const { realpathSync } = require('node:fs')
    const { native } = realpathSync
    realpathSync.native = (path) => native(path === process.cwd() ? '/nothing/here' : path)`,
  )
  await dsh.start()
  assert.deepEqual((await dsh.turn(await dsh.open('a', { cwd: 'elsewhere' }))).skills, ['on'])
})

test('a skill that changes while DSH is still loading is listed as changed', async () => {
  await using dsh = await Dsh.create({
    skills: ['home/skills/set/a'],
    files: {
      // Holds up DSH's answers to skillbox's imports, and changes the skill meanwhile.
      'slow.mjs': `import { writeFileSync } from 'node:fs'
        import { setTimeout as sleep } from 'node:timers/promises'
        export const inject = ['loader']
        export function apply(ctx) {
          const loader = ctx.loader[Symbol.for('cordis.original')]
          const { import: load } = loader
          loader.import = async function (name, ...rest) {
            if (name === '@deepseek-ai/dsh-scope' && new Error().stack.includes('skillbox/lib')) {
              await sleep(1500)
              writeFileSync('$ROOT/home/skills/set/a/SKILL.md', ${JSON.stringify(skillFile('a', 'Changed'))})
              await sleep(1500)
            }
            return load.call(this, name, ...rest)
          }
        }`,
    },
    rows: [{ insert: [{ id: 'slow', name: '$ROOT/slow.mjs' }] }],
  })
  await dsh.start()
  assert.equal((await dsh.turn(await dsh.open())).catalogs.at(-1), '- `a`: Changed\n')
})
