// `make screenshots`: takes the pictures in the docs from the running product, on the example home.
// The Chinese pictures need a font that has Chinese, such as Debian's fonts-noto-cjk.
import { cpSync } from 'node:fs'
import { join } from 'node:path'
import { Dsh } from './support/dsh.ts'
import { CHECKOUT } from './support/folder.ts'
import { launch, openPage, openSkills, showView } from './support/page.ts'

const out = process.argv[2] ?? join(CHECKOUT, 'docs/images')
const LOOKS = [
  { name: 'en', locale: 'en-US', colorScheme: 'light', message: 'Write a commit message for this fix' },
  { name: 'zh', locale: 'zh-CN', colorScheme: 'dark', message: '帮我给这次修复写提交说明' },
]

/** Runs in the page. The user's home is a temporary folder here, whose name would only distract. */
function shortenHome(home) {
  const texts = globalThis.document.createTreeWalker(globalThis.document.body, globalThis.NodeFilter.SHOW_TEXT)
  while (texts.nextNode())
    texts.currentNode.data = texts.currentNode.data.replace(home, '~').replace('~/home/', '~/.dsh/')
}

await using browser = await launch()
for (const { name, message, ...look } of LOOKS) {
  await using dsh = await Dsh.create({ skills: ['.claude/skills/review'] })
  cpSync(join(CHECKOUT, 'examples/home'), dsh.folder.path('home'), { recursive: true })
  dsh.folder.skillbox('group', 'rule', 'add', 'Office', '--keyword', 'invoice')
  dsh.folder.skillbox('skillset', 'Office')
  await dsh.start()
  const page = await openPage(browser, dsh, look)
  const shoot = async (view, ready, widths = [1280]) => {
    await page.locator(ready).first().waitFor()
    for (const width of widths) {
      await page.setViewportSize({ width, height: 760 })
      await page.waitForTimeout(600)
      await page.evaluate(shortenHome, dsh.folder.root)
      await page.screenshot({ path: join(out, `${view}-${name}-${width}.png`), animations: 'disabled' })
    }
    await page.setViewportSize({ width: 1280, height: 760 })
  }

  await page.locator('.sb-chip').click()
  await shoot('chip', '.sb-chip-menu')
  await page.keyboard.press('Escape')
  await openSkills(page)
  await page.locator('.sb-choice > .sb-icon').first().click()
  await shoot('library', '.sb-outcome button', [1280, 500])
  await page.getByRole('button', { name: 'commit-message', exact: true }).click()
  await shoot('reader', '.sb-markdown', [1280, 500])
  await page.keyboard.press('Escape')
  await showView(page, 'groups')
  await shoot('groups', '.sb-pick', [1280, 500])
  await showView(page, 'settings')
  await shoot('settings', '.sb-card')
  dsh.folder.skillbox('unpin', 'commit-message')
  dsh.folder.skillbox('config', 'search', 'catalogBudget', '130')
  await showView(page, 'try')
  await page.locator('.sb textarea').fill(message)
  await shoot('try', '.sb-item:visible')
}
