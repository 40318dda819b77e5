// `make screenshots`: takes the pictures in the docs from the running product, on the example home.
// The Chinese pictures need a font that has Chinese, such as Debian's fonts-noto-cjk.
import { cpSync } from 'node:fs'
import { join } from 'node:path'
import { Dsh } from './support/dsh.ts'
import { CHECKOUT } from './support/folder.ts'
import { launch, openPage, openSkills } from './support/page.ts'

const out = process.argv[2] ?? join(CHECKOUT, 'docs/images')
const LOOKS = [
  { name: 'en-light', locale: 'en-US', colorScheme: 'light' },
  { name: 'zh-dark', locale: 'zh-CN', colorScheme: 'dark' },
]

await using browser = await launch()
for (const { name, ...look } of LOOKS) {
  await using dsh = await Dsh.create()
  cpSync(join(CHECKOUT, 'examples/home'), dsh.folder.path('home'), { recursive: true })
  dsh.folder.skillbox('group', 'create', 'Git', 'commit-*')
  dsh.folder.skillbox('group', 'rule', 'add', 'Office', '--keyword', 'invoice')
  dsh.folder.skillbox('skillset', 'Git')
  await dsh.start()
  const page = await openPage(browser, dsh, { ...look, viewport: { width: 1100, height: 800 } })
  const shoot = (view) => page.screenshot({ path: join(out, `${view}-${name}.png`), animations: 'disabled' })

  await page.locator('.sb-chip').click()
  await shoot('chip')
  await page.getByRole('menuitem').last().click()
  await page.locator('.sb-pick').first().waitFor()
  await shoot('manager')
  await page.keyboard.press('Escape')

  await openSkills(page)
  await page.locator('.sb-item').first().waitFor()
  await shoot('skills')
  await page.locator('.sb-views > button').last().click()
  await page.locator('.sb-card-head').nth(1).click()
  await page.locator('.sb-card-body textarea').first().waitFor()
  await shoot('settings')
}
