// DSH's web page in a real Chromium.
import { existsSync } from 'node:fs'
import { delimiter, resolve } from 'node:path'
import { chromium } from 'playwright-core'

export function launch() {
  const names = [process.env.CHROMIUM ?? 'chromium', 'chromium-browser', 'google-chrome']
  const executablePath = names
    .flatMap((name) => process.env.PATH.split(delimiter).map((folder) => resolve(folder, name)))
    .find(existsSync)
  return chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic'] })
}

/** Opens the page with `project` as its workspace. */
export async function openPage(browser, dsh, options = {}) {
  await dsh.api('workspace/create', { request: { path: dsh.folder.mkdir('project') } })
  const context = await browser.newContext({ viewport: { width: 1280, height: 860 }, locale: 'en-US', ...options })
  const page = await context.newPage()
  page.setDefaultTimeout(Number(process.env.PATIENCE_MS ?? 30_000))
  page.errors = []
  page.on('pageerror', (error) => page.errors.push(error.message))
  await page.goto(dsh.pageUrl)
  // A notice that DSH shows once for each home.
  await page.getByRole('button', { name: /^(Continue|继续)$/ }).click()
  await page.getByRole('dialog').waitFor({ state: 'detached' })
  await page.locator('.sb-chip').waitFor()
  return page
}

export const composer = (page) => page.locator('[data-composer-input]')

export async function openSettings(page) {
  await page.getByRole('button', { name: /^(Account menu|账号菜单)$/ }).click()
  await page.getByRole('menuitem', { name: /^(Settings|设置)/ }).click()
}

/** Skills, among the pages of the open settings. */
export const skillsEntry = (page) => page.getByRole('dialog').getByRole('button', { name: /^(Skills|技能)$/ })

/** Opens the Skills page from the sidebar, and one of its views by its position. */
export async function openSkills(page, view = 'library') {
  await page
    .getByRole('button', { name: /^(Skills|技能)$/ })
    .first()
    .click()
  await showView(page, view)
}

export function showView(page, view) {
  return page
    .locator('.sb-views > button')
    .nth(['library', 'try', 'groups', 'problems', 'settings'].indexOf(view))
    .click()
}
