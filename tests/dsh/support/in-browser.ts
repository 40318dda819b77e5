// What the tests of the web page share.
import assert from 'node:assert/strict'
import { after, test } from 'node:test'
import { parse } from 'yaml'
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
    const page = await openPage(browser, dsh, options)
    await using _context = page.context()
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

/** Sets the control of a skill or a folder to On, Manual or Off. */
export const choose = (scope, name, choice) => button(scope.getByRole('group', { name, exact: true }), choice).click()
export const isChosen = (scope, name, choice) =>
  scope.getByRole('group', { name, exact: true }).getByRole('button', { name: choice, pressed: true }).waitFor()
/** Waits until the bar for outcomes says `text`. */
export const says = (page, text) => page.locator('.sb-outcome').getByText(text).first().waitFor()
export const undo = (page) => button(page.locator('.sb-outcome'), 'Undo').click()
export const settingsOf = (dsh, section) => parse(dsh.folder.read('home/skillbox/settings.yaml'))[section]
export const groupsOf = (dsh) => JSON.parse(dsh.folder.read('home/skill-groups/state.json'))
export const equals = (read, expected) => eventually(async () => assert.deepEqual(await read(), expected))

export async function enter(field, text) {
  await field.fill(text)
  await field.press('Enter')
}

/** Two clicks on one spot, too far apart for the browser to count them as a double click. */
export async function slowDoubleClick(page, target) {
  await target.scrollIntoViewIfNeeded()
  const { x, y, width, height } = await target.boundingBox()
  await page.mouse.click(x + width / 2, y + height / 2)
  await page.waitForTimeout(700)
  await page.mouse.click(x + width / 2, y + height / 2)
  await page.waitForTimeout(300)
}

export async function secondTab(page) {
  const tab = await page.context().newPage()
  await tab.goto(page.url())
  return tab
}

/** Holds the page's calls to an endpoint until the function that this gives is called. */
export async function holdCalls(page, endpoint) {
  const held = Promise.withResolvers()
  await page.route(`**/${endpoint}`, (route) => held.promise.then(() => route.continue()))
  return held.resolve
}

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
