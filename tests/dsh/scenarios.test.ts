import assert from 'node:assert/strict'
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, test } from 'node:test'
import { parseAllDocuments } from 'yaml'
import { Dsh, TEST_COMPONENTS } from './support/dsh.ts'
import { CHECKOUT } from './support/folder.ts'
import { Player } from './support/player.ts'

const read = (file) =>
  parseAllDocuments(readFileSync(join(CHECKOUT, 'tests', file), 'utf8')).map((document) => document.toJS())
const ordinary = readdirSync(join(CHECKOUT, 'tests/scenarios')).flatMap((file) => read(`scenarios/${file}`))
const added = { 'rogue-policy': 'rogue-policy', 'rogue-provider': 'rogue-provider', search: 'drafts' }
const links = Object.entries(added).map(([name, component]) => [
  `added/${name}`,
  { link: join(TEST_COMPONENTS, component) },
])
const faulty = read('faulty-components.yaml').map(({ files, config, ...scenario }) => ({
  ...scenario,
  files: { ...files, ...Object.fromEntries(links) },
  config: { ...config, components: '$ROOT/added' },
}))
assert.ok(ordinary.length > 0 && faulty.length > 0)

describe('the scenarios give the same results in DSH', { concurrency: 2 }, () => {
  for (const scenario of [...ordinary, ...faulty]) {
    test(scenario.name, async () => {
      await using dsh = await Dsh.web(scenario)
      const player = new Player(dsh)
      for (const [index, step] of scenario.steps.entries()) {
        await player.play(step).catch((error) => assert.fail(`step ${index + 1}: ${error.message}\n${dsh.output}`))
      }
    })
  }
})
