// The page translates the components' messages by their wording, so a new wording must get a new translation.
import assert from 'node:assert/strict'
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { parseAllDocuments } from 'yaml'
import { WORDS } from '../../dsh-plugin/src/client/words/index.ts'
import { translation } from '../../dsh-plugin/src/client/words/translate.ts'
import { CHECKOUT, Folder } from './support/folder.ts'

const scenarios = join(CHECKOUT, 'tests/scenarios')

function outputOf(folder, ...args) {
  try {
    return folder.skillbox(...args)
  } catch ({ stdout, stderr }) {
    return stdout || stderr.replace(/^error: /, '')
  }
}

test('every problem in the scenarios has a name and a translation', () => {
  const documents = readdirSync(scenarios).flatMap((file) =>
    parseAllDocuments(readFileSync(join(scenarios, file), 'utf8')),
  )
  const problems = documents.flatMap((document) => {
    const scenario = document.toJS()
    using folder = new Folder()
    folder.layOut(scenario)
    return JSON.parse(outputOf(folder, 'doctor', '--json')).problems
  })
  const untranslated = problems.flatMap(({ code, message, mend }) => [
    ...(`problem.${code}` in WORDS ? [] : [code]),
    ...[message, mend ?? ''].flatMap((text) => translation(text, 'zh').unknown),
  ])
  assert.ok(new Set(problems.map(({ code }) => code)).size > 12)
  assert.deepEqual([...new Set(untranslated)], [])
})

test('every answer of `/skillset` has a translation', () => {
  using folder = new Folder()
  folder.layOut({ skills: ['home/skills/set/pdf'], groups: { 'Office!': ['pdf'], 'Cloud!': [], Git: [] } })
  const inputs = ['', 'Office', 'Cloud', 'Git --for-turn', 'rm Git', 'off', 'default', 'undo', 'Ofice', 'add']
  const lines = inputs.flatMap((input) =>
    outputOf(folder, '--session', 'one', 'skillset', ...input.split(' '))
      .trim()
      .split('\n'),
  )
  assert.deepEqual(
    lines.flatMap((line) => translation(line, 'zh').unknown),
    [],
  )
})
