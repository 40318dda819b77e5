// The Skills page in Chromium, timed inside the page up to the frame after the change.
import { Dsh } from '../tests/dsh/support/dsh.ts'
import { launch, openPage, openSkills } from '../tests/dsh/support/page.ts'
import { library, MODES } from './library.ts'
import { atMost, median, table } from './measure.ts'

/** Runs in the page. Settles with the time from the next key or click until `selector` changes. */
function untilShown(selector) {
  const look = () =>
    [...document.querySelectorAll(selector)]
      .map((element) => element.dataset.state ?? element.textContent + element.ariaPressed)
      .join()
  const before = look()
  let started
  for (const type of ['keydown', 'click'])
    document.addEventListener(type, (event) => (started = event.timeStamp), { capture: true, once: true })
  const elapsed = () => performance.now() - started
  window.shown = new Promise((resolve, reject) => {
    setTimeout(() => reject(new Error(`${selector} did not change`)), 10_000)
    const observer = new MutationObserver(() => {
      if ([before, ''].includes(look())) return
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
  const measure = async (selector, act) => {
    await tab.evaluate(untilShown, selector)
    await act()
    const time = await tab.evaluate(() => window.shown)
    await tab.waitForTimeout(600)
    return time
  }
  const [opening, typing, switching, confirming, restating] = [[], [], [], [], []]
  const choose = (name) => () => tab.locator('.sb-item').first().getByRole('button', { name, exact: true }).click()
  for (const letter of 'pdscrbq') {
    opening.push(await measure('.sb-item', () => openSkills(tab)))
    switching.push(await measure('.sb-item [aria-pressed]', choose('Off')))
    confirming.push(await measure('.sb-outcome:not(.sb-saving)', choose('On')))
    restating.push(await measure('.sb-item', choose('Manual')))
    await choose('On')()
    await tab.waitForTimeout(600)
    await tab.getByRole('searchbox', { name: 'Search skills' }).focus()
    typing.push(await measure('.sb-item .sb-name', () => tab.keyboard.press(letter)))
    await tab.getByRole('button', { name: 'New Session' }).first().click()
    await tab.locator('.sb-page').waitFor({ state: 'detached' })
  }
  const row = (act, times, limit = Infinity) => [
    act,
    ...['changed', 'drawn'].map((key) => atMost(median(times.map((time) => time[key])), limit)),
  ]
  table(
    'The Skills page with 2,000 skills',
    ['Act', 'In the page', 'Drawn'],
    [
      row('it opens', opening, 300),
      row('a key gives ranked results', typing, 100),
      row('a switch moves', switching, 100),
      row('the host confirms it', confirming, 100),
      row('its row has been read again', restating),
    ],
  )
}
