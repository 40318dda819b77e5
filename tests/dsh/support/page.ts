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

/** Opens the page with `project` as its workspace, past the first-run notice. */
export async function openPage(browser, dsh, options = {}) {
  const { workspace } = await dsh.api('workspace.create', { path: dsh.folder.mkdir('project') })
  const page = await browser.newPage({ viewport: { width: 1280, height: 860 }, locale: 'en-US', ...options })
  page.setDefaultTimeout(20_000)
  page.errors = []
  page.on('pageerror', (error) => page.errors.push(error.message))
  await page.goto(dsh.url)
  await page.getByRole('button', { name: /^(Continue|继续)$/ }).click()
  await page.locator('.sb-chip').waitFor()
  return Object.assign(page, { workspace })
}

export async function openSettings(page, tab) {
  await page.getByRole('button', { name: /^(Settings|设置)$/ }).click()
  await page.getByRole('button', { name: /^(Plugins|插件)$/ }).click()
  if (tab) await page.getByRole('tab', { name: tab, exact: true }).click()
}
