// How skillbox fits into DSH’s page: the `/` menu, links to skills, language and theme, and failures.
import assert from 'node:assert/strict'
import { eventually } from './support/dsh.ts'
import { ALL, button, choose, enter, inBrowser, rows, says, send, skills, submit } from './support/in-browser.ts'
import { composer, openSettings, openSkills, showView, skillsEntry } from './support/page.ts'

inBrowser('DSH’s own `/` menu follows changes', { skills }, async ({ dsh, page }) => {
  const offered = async () => {
    await composer(page).fill('')
    await composer(page).pressSequentially('/azure')
    return (await page.getByRole('option').allTextContents()).map((text) => /azure-(ai|sql|new)/.exec(text)?.[0])
  }
  await eventually(async () => assert.deepEqual(await offered(), ['azure-ai', 'azure-sql']))
  dsh.folder.skillbox('disable', 'azure-ai')
  dsh.folder.layOut({ skills: ['home/skills/cloud/azure-new'] })
  await eventually(async () => assert.deepEqual(await offered(), ['azure-new', 'azure-sql']))

  // This change is made while the focus is outside the composer.
  await composer(page).fill('')
  await openSettings(page)
  await skillsEntry(page).click()
  await choose(page, 'azure-sql', 'Off')
  await says(page, 'Turned azure-sql off.')
  await page.keyboard.press('Escape')
  await eventually(async () => assert.deepEqual(await offered(), ['azure-new']))
})

inBrowser('a view that cannot load says so, and one that breaks leaves DSH standing', { skills }, async ({ page }) => {
  await page.route('**/skillPreferences/browse', (route) => route.abort())
  await openSkills(page)
  await page.getByText('Could not read from DSH').waitFor()
  await page.route('**/skillPreferences/browse', async (route) => {
    const json = await (await route.fetch()).json()
    await route.fulfill({ json: { ...json, result: { ok: true, value: { rows: 1 } } } })
  })
  await page.getByText('This skillbox view failed').waitFor()
  await page.unrouteAll({ behavior: 'wait' })
  await page.getByText('This skillbox view failed').click()
  await rows(page, ALL)
  page.errors.length = 0
})

inBrowser(
  'in Chinese and in the dark',
  { skills },
  async ({ page, becomes }) => {
    await submit(page, '/skillset Ofice')
    await says(page, '没有名为“Ofice”的分组。还没有分组。')
    await openSkills(page, 'settings')
    await enter(page.getByLabel('最小深度', { exact: true }), '9')
    await says(page, '未保存： “最小深度”不能是 9：不能大于“最大深度”（8）')
    await page.getByRole('checkbox', { name: '标准模式' }).waitFor()
    await showView(page, 'library')
    await choose(page, 'pdf', '手动')
    await says(page, '已把 pdf 设为手动。')
    await becomes(ALL.filter((name) => name !== 'pdf'))
    const colour = await page
      .locator('.sb-name')
      .first()
      .evaluate((name) => name.ownerDocument.defaultView.getComputedStyle(name).color)
    assert.ok(Number(/\d+/.exec(colour)[0]) > 200, colour)
  },
  { locale: 'zh-CN', colorScheme: 'dark' },
)

inBrowser(
  'a click on `/name` opens the file of a nested skill, and of a manual one',
  { skills, settings: { 'skill-preferences': { manual: ['flat'] } } },
  async ({ dsh, page }) => {
    await send(dsh, page, 'please use /pdf and /flat now')
    await page.getByRole('button', { name: '/pdf' }).click()
    await page.getByText('Body of home/skills/office/pdf').waitFor()
    await page.getByRole('button', { name: '/flat' }).click()
    await page.getByText('Body of home/skills/flat').waitFor()
  },
)

inBrowser('what DSH’s page lacks is named, and the page stays usable', { skills }, async ({ dsh, page }) => {
  assert.equal(await page.locator('.sb-banner').count(), 0)
  // Asking for a part under another name stands for a later DSH that has renamed it.
  const renamings = [
    ['"settings.section"', '"settings.gone"', 'lacks: settings.gone.'],
    ['"remote"]', '"remote", "gone"]', 'lacks: gone.'],
    ['dsh-client-ui-primitives', 'gone', 'lacks: Button, Input, Menu, Modal, Switch.'],
    ['.locale.register', '.locale.gone', 'could not add its views'],
  ]
  for (const [from, to, warning] of renamings) {
    await page.route(/dsh-skillbox/, async (route) => {
      const response = await route.fetch()
      const [before, ours] = (await response.text()).split("id: 'dsh-skillbox'")
      await route.fulfill({ response, body: `${before}id: 'dsh-skillbox'${ours.replace(from, to)}` })
    })
    const logged = page.waitForEvent('console', (message) => message.text().includes(warning))
    await page.reload()
    await logged
    await button(page.getByRole('alert').filter({ hasText: warning }), 'Close').click()
    await page.locator('.sb-banner').waitFor({ state: 'detached' })
    await composer(page).waitFor()
    await page.unrouteAll({ behavior: 'wait' })
  }
  assert.deepEqual((await send(dsh, page, 'still here')).skills, ALL)
})
