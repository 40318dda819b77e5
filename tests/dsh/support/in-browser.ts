// What the tests of the web page share.
import assert from 'node:assert/strict'
import { after, test } from 'node:test'
import { Dsh, eventually } from './dsh.ts'
import { composer, launch, openPage } from './page.ts'

const browser = await launch()
after(() => browser.close())

export const skills = [
  'home/skills/flat',
  'home/skills/office/pdf',
  'home/skills/office/sheet',
  'home/skills/cloud/azure-ai',
  'home/skills/cloud/azure-sql',
]
export const ALL = ['azure-ai', 'azure-sql', 'flat', 'pdf', 'sheet']

/** A test with a DSH of its own and its page open. It fails if the page throws. */
export function inBrowser(name, setup, run, options) {
  test(name, async () => {
    await using dsh = await Dsh.web(setup)
    await using page = await openPage(browser, dsh, options)
    /** The first request of a new conversation. */
    const sent = async (cwd) => dsh.turn(await dsh.open(undefined, { cwd }))
    const becomes = (expected, cwd) =>
      eventually(async () => assert.deepEqual((await sent(cwd)).skills ?? [], expected))
    await run({ dsh, page, sent, becomes })
    assert.deepEqual(page.errors, [])
  })
}

export const toggle = (scope, name) => scope.getByRole('switch', { name, exact: true })
export const button = (scope, name) => scope.getByRole('button', { name, exact: true })
export const isOn = (scope, name, checked = true) => scope.getByRole('switch', { name, exact: true, checked }).waitFor()
export const rows = (page, expected) =>
  eventually(async () =>
    assert.deepEqual(
      await page.getByRole('list', { name: 'Skills', exact: true }).locator('.sb-name').allTextContents(),
      expected,
    ),
  )

export async function submit(page, text) {
  await composer(page).fill(text)
  await composer(page).press('Enter')
}

/** Sends a message from the composer, and gives what the model gets. */
export async function send(dsh, page, text) {
  await submit(page, text)
  const seen = await dsh.model.next()
  seen.finish()
  await page.getByText('Done.').last().waitFor()
  return seen
}
