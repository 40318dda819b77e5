// Runs the commands in the docs as they are written.
import assert from 'node:assert/strict'
import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import { test } from 'node:test'
import { commandsOn } from './support/docs.ts'
import { BIN, Dsh } from './support/dsh.ts'
import { CHECKOUT } from './support/folder.ts'

function run(commands, cwd, env) {
  const script = `dsh() { '${process.execPath}' '${BIN}' "$@"; }\n${commands}`
  const options = { cwd, env: { ...env, npm_config_update_notifier: 'false' }, encoding: 'utf8', stdio: 'pipe' }
  return execFileSync('/bin/sh', ['-e', '-c', script], options)
}

test('no page with commands is overlooked', () => {
  const pages = run('git ls-files "*.md" ":!tests" ":!examples"', CHECKOUT, process.env).trim().split('\n')
  // The command's own tests run the first two. `make test-vocabulary` runs the third.
  const others = ['docs/collections.md', 'docs/command-line.md', 'components/search/vocabulary/README.md']
  assert.deepEqual(
    pages.filter((page) => commandsOn(page) !== '' && !others.includes(page)),
    ['README.md', 'docs/components.md', 'docs/dsh.md', 'dsh-plugin/README.md'],
  )
})

for (const [page, cwd] of [
  ['docs/dsh.md', '.'],
  ['dsh-plugin/README.md', 'dist'],
]) {
  test(`${page} installs the plugin`, async () => {
    await using dsh = await Dsh.create({ skillbox: false, skills: ['home/skills/set/nested'] })
    run(commandsOn(page), join(CHECKOUT, cwd), dsh.folder.env)
    await dsh.start()
    assert.deepEqual((await dsh.turn(await dsh.open())).skills, ['nested'])
  })
}

test('the README’s walk leads from a cloned collection to what a message gets', async () => {
  const skill = (name, about) => [
    `origin/skills/${name}/SKILL.md`,
    `---\nname: ${name}\ndescription: ${`${about}. `.repeat(12)}\n---\n`,
  ]
  const skills = [
    skill('brainstorming', 'Explore an idea'),
    skill('writing-plans', 'Plan the work'),
    skill('systematic-debugging', 'Debug a failing test'),
    ...['a', 'b', 'c', 'd'].map((name) => skill(name, 'Bake a loaf of bread')),
  ]
  await using dsh = await Dsh.create({
    skillbox: false,
    files: { ...Object.fromEntries(skills), '.dsh': { link: 'home' } },
  })
  const env = {
    ...dsh.folder.env,
    PATH: `${join(CHECKOUT, 'dist')}:${process.env.PATH}`,
    // A repository of the test's own stands in for the public one.
    GIT_CONFIG_COUNT: '1',
    GIT_CONFIG_KEY_0: `url.${dsh.folder.path('origin')}.insteadOf`,
    GIT_CONFIG_VALUE_0: /git clone (\S+)/.exec(commandsOn('README.md'))[1],
  }
  run('git init && git add . && git -c user.name=test -c user.email= commit -m skills', dsh.folder.path('origin'), env)
  const catalog = run(commandsOn('README.md'), CHECKOUT, env).match(/(?<=^- `)[^`]+/gm)
  assert.ok(catalog.includes('systematic-debugging') && catalog.length < 5, catalog.join())
  await dsh.start()
  assert.equal((await dsh.turn(await dsh.open())).skills.length, skills.length)
})

test('a component made by the steps in the docs keeps a skill from the model', async () => {
  await using dsh = await Dsh.create({
    skills: ['home/skills/done'],
    files: { 'home/skills/idea/SKILL.md': '---\nname: idea\ndescription: Draft\n---\n' },
    config: { components: '$ROOT/copy/target/mine-for-node' },
  })
  // The steps add a package to the workspace, so they run in a copy of it, which reuses what has been built.
  const copy = dsh.folder.mkdir('copy')
  run(`git ls-files | tar -c -T - | tar -x -C '${copy}'`, CHECKOUT, process.env)
  for (const built of ['dist', 'node_modules']) dsh.folder.write(`copy/${built}`, { link: join(CHECKOUT, built) })
  const large = ['*wasmtime*', '*cranelift*', 'suite-*', 'incremental'].map((name) => `--exclude='${name}'`).join(' ')
  run(`tar -c --format=posix ${large} target/release target/guests | tar -x -C '${copy}'`, CHECKOUT, process.env)
  run(commandsOn('docs/components.md'), copy, process.env)
  await dsh.start()
  assert.deepEqual((await dsh.turn(await dsh.open())).skills, ['done'])
})
