// The Skills tab in Chromium, timed inside the page up to the frame after the change.
import { Dsh } from '../tests/dsh/support/dsh.ts'
import { launch, openPage, openSettings } from '../tests/dsh/support/page.ts'
import { library, MODES } from './library.ts'
import { atMost, median, table } from './measure.ts'

/** Runs in the page. Settles with the time from the next key or click, or from the table's arrival, until `selector` changes. */
function untilShown({ selector, since }) {
  const look = () =>
    [...document.querySelectorAll(selector)].map((element) => element.textContent + element.ariaChecked).join()
  const before = look()
  let started
  for (const type of ['keydown', 'click'])
    document.addEventListener(type, (event) => (started = event.timeStamp), { capture: true, once: true })
  performance.clearResourceTimings()
  window.shown = new Promise((resolve) => {
    const finish = () => {
      const arrived = performance.getEntriesByType('resource').find(({ name }) => name.endsWith('/table'))?.responseEnd
      resolve(performance.now() - (since === 'data' ? arrived : started))
    }
    const check = () => (look() === before ? requestAnimationFrame(check) : setTimeout(finish))
    check()
  })
}

export async function page() {
  using skills = library(2000, 'nested')
  await using dsh = await Dsh.web({ groups: MODES, files: { 'home/skills': { link: skills.path('home/skills') } } })
  await using browser = await launch()
  const tab = await openPage(browser, dsh)
  const measure = async (selector, since, act) => {
    await tab.evaluate(untilShown, { selector, since })
    await act()
    const time = await tab.evaluate(() => window.shown)
    await tab.waitForTimeout(600)
    return time
  }
  const [opening, typing, switching, confirming] = [[], [], [], []]
  for (const letter of 'pdscr') {
    await openSettings(tab)
    opening.push(await measure('.sb-item', 'data', () => tab.getByRole('tab', { name: 'Skills', exact: true }).click()))
    const flip = () => tab.getByRole('switch').first().click()
    switching.push(await measure('.sb-item [role=switch]', 'input', flip))
    confirming.push(await measure('.sb-item .sb-tag', 'input', flip))
    await tab.getByRole('searchbox').focus()
    typing.push(await measure('.sb-item .sb-name', 'input', () => tab.keyboard.press(letter)))
    await tab.getByRole('searchbox').blur()
    await tab.keyboard.press('Escape')
  }
  table(
    'The Skills tab with 2,000 skills',
    ['Act', 'Time'],
    [
      ['opens, from its data arriving', atMost(median(opening), 300)],
      ['a key shows the ranked results', atMost(median(typing), 100)],
      ['a switch shows', atMost(median(switching), 100)],
      ['its row shows the host’s new state', median(confirming)],
    ],
  )
}
