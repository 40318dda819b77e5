// The Skills page in Chromium, timed inside the page up to the frame after the change.
import { Dsh } from '../tests/dsh/support/dsh.ts'
import { launch, openPage, openSettings, skillsEntry } from '../tests/dsh/support/page.ts'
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
  const elapsed = () => {
    const arrived = performance.getEntriesByType('resource').find(({ name }) => name.endsWith('/table'))?.responseEnd
    return performance.now() - (since === 'data' ? arrived : started)
  }
  window.shown = new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (look() === before) return
      observer.disconnect()
      const changed = elapsed()
      requestAnimationFrame(() => setTimeout(() => resolve({ changed, drawn: elapsed() })))
    })
    observer.observe(document.body, { subtree: true, childList: true, attributes: true, characterData: true })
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
    opening.push(await measure('.sb-item', 'data', () => skillsEntry(tab).click()))
    const flip = () => tab.getByRole('switch').first().click()
    switching.push(await measure('.sb-item [role=switch]', 'input', flip))
    confirming.push(await measure('.sb-item .sb-tag', 'input', flip))
    await tab.getByRole('searchbox', { name: 'Search skills' }).focus()
    typing.push(await measure('.sb-item .sb-name', 'input', () => tab.keyboard.press(letter)))
    await tab.getByRole('searchbox', { name: 'Search skills' }).blur()
    await tab.keyboard.press('Escape')
  }
  const row = (act, times, limit = Infinity) => [
    act,
    ...['changed', 'drawn'].map((key) => atMost(median(times.map((time) => time[key])), limit)),
  ]
  table(
    'The Skills page with 2,000 skills',
    ['Act', 'In the page', 'Drawn'],
    [
      row('it opens, from its data arriving', opening, 300),
      row('a key gives ranked results', typing, 100),
      row('a switch moves', switching, 100),
      row('its row has the host’s new state', confirming),
    ],
  )
}
