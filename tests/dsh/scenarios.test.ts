import assert from 'node:assert/strict'
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, test } from 'node:test'
import { parseAllDocuments } from 'yaml'
import { Dsh } from './support/dsh.ts'
import { CHECKOUT } from './support/folder.ts'
import { Player } from './support/player.ts'

const folder = join(CHECKOUT, 'tests/scenarios')
const documents = readdirSync(folder).flatMap((file) => parseAllDocuments(readFileSync(join(folder, file), 'utf8')))
assert.ok(documents.length > 0)

describe('the scenarios give the same results in DSH', { concurrency: 2 }, () => {
  for (const scenario of documents.map((document) => document.toJS())) {
    test(scenario.name, async () => {
      await using dsh = await Dsh.web(scenario)
      const player = new Player(dsh)
      for (const [index, step] of scenario.steps.entries()) {
        await player.play(step).catch((error) => assert.fail(`step ${index + 1}: ${error.message}\n${dsh.output}`))
      }
    })
  }
})
