// Installing the built package from git, which needs no Rust.
import assert from 'node:assert/strict'
import { execFileSync } from 'node:child_process'
import * as fs from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { pathToFileURL } from 'node:url'
import { BIN, Dsh } from './support/dsh.ts'
import { CHECKOUT } from './support/folder.ts'

test('DSH installs the git repository from outside the checkout, and runs it', async () => {
  await using dsh = await Dsh.create({
    skillbox: false,
    skills: ['home/skills/set/nested', 'home/skills/off'],
    settings: { 'skill-preferences': { disabled: ['off'] } },
  })
  const repository = dsh.folder.path('dsh-skillbox.git')
  fs.cpSync(join(CHECKOUT, 'dist/dsh-skillbox.git'), repository, { recursive: true })
  execFileSync(process.execPath, [BIN, 'plugin', '--profile', 'web', 'add', `git+${pathToFileURL(repository)}`], {
    env: { ...dsh.folder.env, npm_config_update_notifier: 'false' },
    cwd: dsh.folder.root,
    stdio: 'pipe',
  })
  dsh.folder.remove('dsh-skillbox.git')
  await dsh.start()
  assert.deepEqual((await dsh.turn(await dsh.open('a'))).skills, ['nested'])
})
