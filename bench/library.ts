// Generated libraries of skills, the same on every run, with the sizes of real ones.
import { mkdirSync, writeFileSync } from 'node:fs'
import { Folder } from '../tests/dsh/support/folder.ts'

const COMMON =
  'review pull request plot sales month deploy service test design data query build agent cloud file report secure'.split(
    ' ',
  )
const SYLLABLES = 'ka lo mi ren tus vor pla sig dem or na qui bel ast ron fi gan lu per zo'.split(' ')

/** Where the skill with this number lies. */
export const SHAPES = {
  flat: () => '',
  nested: (number) => `collection-${number % 20}/skills/`,
  wide: () => 'all/',
  deep: (number) => [...(number % 729).toString(3).padStart(6, '0')].map((digit) => `level-${digit}/`).join(''),
  'resource-heavy': (number) => `collection-${number % 20}/skills/`,
}

function writer() {
  let state = 1
  const below = (limit) => (state = (state * 48271) % 2147483647) % limit
  // A few words are everywhere, and thousands are rare.
  const word = () =>
    below(3) === 0 ? COMMON[below(COMMON.length)] : [0, 0, 0].map(() => SYLLABLES[below(SYLLABLES.length)]).join('')
  return { below, words: (count) => Array.from({ length: count }, word).join(' ') }
}

/** A home with `count` skills under `root`. Any shape has the same skills. */
export function library(count, shape, root = 'home/skills') {
  const folder = new Folder()
  const { below, words } = writer()
  const body = `${words(12)}.\n`.repeat(150)
  for (let number = 0; number < count; number++) {
    const name = `${COMMON[number % COMMON.length]}-${number}`
    const path = folder.path(`${root}/${SHAPES[shape](number)}${name}`)
    const extra =
      number % 3 === 0 ? `license: MIT\nmetadata:\n  author: ${words(1)}\n  tags: [${words(1)}, ${words(1)}]\n` : ''
    mkdirSync(path, { recursive: true })
    writeFileSync(
      `${path}/SKILL.md`,
      `---\nname: ${name}\ndescription: ${words(10 + below(45))}.\n${extra}---\n${body.slice(below(body.length))}`,
    )
    const [folders, files] = shape === 'resource-heavy' ? [4, 5] : [number % 5 < 4 ? 1 : 0, 1]
    for (let resources = 0; resources < folders; resources++) {
      mkdirSync(`${path}/references-${resources}`)
      for (let file = 0; file < files; file++) writeFileSync(`${path}/references-${resources}/${file}.md`, '')
    }
  }
  return Object.assign(folder, { firstFile: folder.path(`${root}/${SHAPES[shape](0)}review-0/SKILL.md`) })
}

/** Two modes, each with about half of the skills. */
export const MODES = { 'mode-0!': ['*0', '*2', '*4', '*6', '*8'], 'mode-1!': ['*1', '*3', '*5', '*7', '*9'] }

/** 200 groups, each with a pattern, a folder and twenty names. */
export function manyGroups(count) {
  const named = (group) =>
    Array.from({ length: 20 }, (_, at) => (group * 53 + at * 7) % count).map(
      (own) => `${COMMON[own % COMMON.length]}-${own}`,
    )
  return Object.fromEntries(
    Array.from({ length: 200 }, (_, group) => [
      `group-${group}`,
      [`*-${group}`, `folder:collection-${group % 20}`, ...named(group)],
    ]),
  )
}
