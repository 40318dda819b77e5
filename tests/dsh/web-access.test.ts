// Every view of skillbox can be read: by an accessibility checker's rules, and in a narrow window.
import assert from 'node:assert/strict'
import axe from 'axe-core'
import { button, choose, inBrowser, says, submit } from './support/in-browser.ts'
import { openSkills, showView } from './support/page.ts'

const setup = {
  skills: [
    'home/skills/flat',
    'home/skills/office/pdf',
    'home/skills/other/deep/pdf',
    'home/skills/other/accessibility-compliance',
    '.claude/skills/borrowed',
  ],
  files: {
    'home/skills/set/lost/SKILL.md': '---\nname: lost\n---\n',
    'home/skills/set/doc/SKILL.md':
      '---\nname: doc\ndescription: Text\n---\n# Title\n\n- [x] [a link](https://example.com)\n\n| a |\n|---|\n| `b` |\n',
  },
  groups: { 'Office!': ['folder:office'] },
  settings: { 'skill-search': { subagentBudget: 'much' }, 'skill-preferences': { disabled: ['ghost'] } },
}

/** Opens each view in turn, and calls `look` with its name. */
async function visitAll(page, look) {
  await submit(page, '/skillset Ofice')
  await says(page, 'Did you mean')
  await page.locator('.sb-chip').click()
  await look('chip')
  await page.getByRole('menuitem', { name: 'Manage groups' }).click()
  await page.locator('.sb-pick').first().waitFor()
  await look('manager')
  await page.keyboard.press('Escape')
  await openSkills(page)
  await choose(page, 'flat', 'Manual')
  await says(page, 'Made flat manual.')
  await look('library')
  for (const [opener, ready] of [
    ['doc', 'a link'],
    ['pdf', 'Use this one'],
    ['Change these…', 'Tick all'],
  ]) {
    await button(page, opener).click()
    await page.getByRole('dialog').getByText(ready).waitFor()
    await look(opener)
    await page.keyboard.press('Escape')
  }
  await page.getByRole('button', { name: /^office/ }).click()
  await look('folder')
  for (const [view, ready] of [
    ['try', 'The model would get'],
    ['groups', 'Members'],
    ['problems', 'Errors:'],
    ['settings', 'Standard mode'],
  ]) {
    await showView(page, view)
    await page.getByText(ready).first().waitFor()
    await look(view)
  }
}

for (const colorScheme of ['light', 'dark']) {
  inBrowser(
    `axe finds nothing serious in the ${colorScheme}`,
    setup,
    async ({ page }) => {
      await page.evaluate(axe.source)
      // DSH lays an empty layer over its whole window, under which axe would not judge any contrast.
      await page.addStyleTag({ content: '[data-shell-overlay] { display: none }' })
      const found = []
      await visitAll(page, async (view) => {
        await page.waitForFunction(() =>
          globalThis.document.getAnimations().every(({ playState }) => playState !== 'running'),
        )
        const { violations, passes } = await page.evaluate(() => globalThis.axe.run('.sb'))
        // The chip's menu is see-through, and axe cannot judge contrast on that.
        assert.ok(view === 'chip' || passes.some(({ id }) => id === 'color-contrast'), view)
        const serious = violations.filter(({ impact }) => ['serious', 'critical'].includes(impact))
        found.push(
          ...serious.flatMap(({ id, nodes }) =>
            nodes.map(({ html, failureSummary }) => `${view}, ${id}: ${html} ${failureSummary}`),
          ),
        )
      })
      assert.deepEqual(found, [])
    },
    { colorScheme },
  )
}

/** Runs in the page. What sticks out of the window, names that break inside a word, and lists too narrow for their text. */
function misfits() {
  const { document, innerWidth } = globalThis
  const visible = (selector) => [...document.querySelectorAll(selector)].filter((own) => own.checkVisibility())
  const outside = visible('.sb, .sb :is(button, input, select, p, code)').filter((own) => {
    const { left, right } = own.getBoundingClientRect()
    return left < 0 || right > innerWidth + 1
  })
  const broken = visible('.sb-name').filter(({ firstChild: text }) =>
    [...text.data.matchAll(/\w+/g)].some(({ 0: word, index }) => {
      const range = document.createRange()
      range.setStart(text, index)
      range.setEnd(text, index + word.length)
      return range.getClientRects().length > 1
    }),
  )
  const squeezed = visible('.sb select').filter(({ offsetWidth }) => offsetWidth < 90)
  return [...outside, ...broken, ...squeezed].map(({ outerHTML }) => outerHTML.slice(0, 120))
}

for (const width of [500, 390]) {
  inBrowser(
    `every view fits ${width} px`,
    setup,
    ({ page }) => visitAll(page, async (view) => assert.deepEqual(await page.evaluate(misfits), [], view)),
    { viewport: { width, height: 800 } },
  )
}
