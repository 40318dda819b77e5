// The harness's model of DSH, against DSH itself.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import fc from 'fast-check'
import { Dsh } from './support/dsh.ts'

const ROOTS = ['.dsh/skills', '.agents/skills', '../home/skills', '../agents/skills']
const FOLDERS = ['a', 'B', 'b', '_c', 'a-b', 'a.b', '10', '9', 'set/a', 'set/b', 'set/deep/a']

const word = fc.constantFrom(
  'x',
  'two  words',
  '<b> & c',
  '字',
  '😀',
  'a: b',
  'a #b',
  '"q"',
  "it's",
  '[x]',
  '{y}',
  '\u00a0',
  'a\tb',
  '*z',
  '- ',
  '12',
  'null',
  'y'.repeat(247),
)
const text = fc.array(word, { minLength: 1, maxLength: 4 }).map((words) => words.join(' '))
const scalar = fc.oneof(
  text,
  text.map((own) => JSON.stringify(own)),
  text.map((own) => `'${own.replaceAll("'", "''")}'`),
  fc.tuple(fc.constantFrom('', '>', '|', '>-', '|+'), text, text).map(([style, a, b]) => `${style}\n  ${a}\n  ${b}`),
  fc.tuple(fc.constantFrom('', ' ', '\t'), word).map(([indent, own]) => `"first\n${indent}${own}"`),
)
const extra = fc.constantFrom(
  '',
  '',
  'user-invocable: no\n',
  'disable-model-invocation: TRUE\n',
  'user-invocable: 2\n',
  'tags: [a,\nb]\n',
  'tags: [\n  a\n]\n',
  'tools:\n- a\n',
  'm:\n  k: 1\n  k: 2\n',
  'whenToUse: 3\n',
  '# note\n',
)
const file = fc
  .tuple(fc.integer({ min: 0, max: 24 }), scalar, extra, fc.constantFrom('\n', '\n', '\r\n'))
  .map(([name, description, more, newline]) =>
    `---\nname: s${name}\ndescription: ${description}\n${more}---\nBody\n`.replaceAll('\n', newline),
  )
const path = fc
  .tuple(
    fc.constantFrom(...ROOTS),
    fc.constantFrom(...FOLDERS),
    fc.constantFrom('/SKILL.md', '/SKILL.md', '/SKILL.md', '.md'),
  )
  .map(([root, folder, end]) => `${root}/${folder}${end}`)

test('generated catalogs have the same winners and the same text in DSH as in the harness', async () => {
  await using dsh = await Dsh.web({
    settings: { 'skill-preferences': { disabled: ['s1'], manual: ['s2'] }, 'skill-recursive': { watch: false } },
    groups: { G: ['s3', 'folder:set/deep'] },
  })
  let compared = 0
  for (const [round, files] of fc
    .sample(fc.dictionary(path, file, { minKeys: 30, maxKeys: 40 }), { seed: 11, numRuns: 25 })
    .entries()) {
    const project = `p${round}`
    for (const root of ['home/skills', 'agents/skills']) dsh.folder.remove(root)
    for (const [place, content] of Object.entries(files)) dsh.folder.write(`${project}/${place}`, content)
    const cwd = dsh.folder.mkdir(project)
    await dsh.open(project, { cwd: project })
    const seen = await dsh.turn(project)
    const inDsh = (await dsh.drive('observe', { sessionId: project, cwd, brief: true })).list
    const harness = (...args) => dsh.folder.skillbox('--cwd', cwd, '--preset', 'standard', ...args)
    const shape = ({ name, description, invocation, source, provider, directory, resourceBase }) => ({
      name,
      description,
      invocation,
      source,
      provider,
      directory: directory ?? resourceBase.path,
    })
    assert.deepEqual(JSON.parse(harness('list', '--json')).skills.map(shape), inDsh.map(shape))
    assert.equal(harness('catalog'), seen.catalogs.at(-1).toWellFormed())
    compared += inDsh.length
  }
  assert.ok(compared > 300, `only ${compared} skills`)
})
