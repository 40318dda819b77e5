// The Skills page's settings, driven as a user would, and what is stored and sent to the model as a result.
import assert from 'node:assert/strict'
import {
  ALL,
  button,
  enter,
  equals,
  holdCalls,
  inBrowser,
  says,
  secondTab,
  settingsOf,
  skills,
  toggle,
  undo,
} from './support/in-browser.ts'
import { openSettings, openSkills, showView, skillsEntry } from './support/page.ts'

const field = (page, name) => page.getByLabel(name, { exact: true })
const addRoot = (page, path) => enter(field(page, 'Add to “More folders”'), path)

inBrowser(
  'each field saves itself, is checked under its label, and applies without a restart',
  { skills: [...skills, 'team/set/shared'] },
  async ({ dsh, page, becomes }) => {
    await openSkills(page, 'settings')
    await enter(field(page, 'Least depth'), 'deep')
    await says(page, 'Not saved: “Least depth” cannot be "deep": write a whole number')
    await field(page, 'Least depth').press('Escape')
    await page.locator('.sb-outcome').waitFor({ state: 'detached' })
    await enter(field(page, 'Greatest depth'), '1')
    await says(page, '“Greatest depth” must be at least “Least depth”, which is 2.')
    await field(page, 'Greatest depth').press('Escape')

    await addRoot(page, dsh.folder.path('taem'))
    await page
      .getByRole('region', { name: 'Finding skills' })
      .getByText('“More folders” names a folder that does not exist')
      .waitFor()
    await undo(page)
    await says(page, 'Undone.')
    await addRoot(page, dsh.folder.path('team'))
    await enter(field(page, 'Add to “Folder names to skip”'), 'cloud')
    await becomes(['flat', 'pdf', 'shared', 'sheet'])
    assert.deepEqual(settingsOf(dsh, 'skill-recursive'), {
      extraRoots: [dsh.folder.path('team')],
      ignoreDirs: ['.system', 'node_modules', '.git', 'cloud'],
    })

    await field(page, 'Most characters').fill('８,０００')
    await button(page.getByRole('group', { name: 'Give the model tools' }), 'Off').click()
    await equals(
      () => [settingsOf(dsh, 'skill-search'), settingsOf(dsh, 'skill-groups')],
      [{ catalogBudget: 8000 }, { tools: false }],
    )
    await toggle(page, 'Show the entry in the sidebar').click()
    await page.locator('.sb-entry').waitFor({ state: 'detached' })
    await undo(page)
    await page.locator('.sb-entry').waitFor()
  },
)

inBrowser(
  'a save loses nothing that another tab, the command or an editor wrote',
  { skills, settings: { 'skill-recursive': { extraRoots: ['by/hand'] } } },
  async ({ dsh, page }) => {
    const [one, two] = ['one', 'two'].map((name) => dsh.folder.mkdir(name))
    const tab = await secondTab(page)
    await openSkills(tab, 'settings')
    await openSkills(page, 'settings')
    await field(tab, 'Add to “More folders”').fill(two)
    await addRoot(page, one)
    await says(page, 'Added')
    await field(tab, 'Add to “More folders”').press('Enter')
    await equals(() => settingsOf(dsh, 'skill-recursive').extraRoots, ['by/hand', one, two])

    const budget = field(page, 'Most characters')
    await budget.fill('5000')
    const hasReadOtherValue = page.waitForResponse(
      async (response) => response.url().endsWith('skillbox/forms') && (await response.text()).includes(':7000'),
    )
    dsh.folder.skillbox('config', 'search', 'catalogBudget', '7000')
    await budget.press('Enter')
    await says(page, 'it was changed elsewhere meanwhile, to 7000')
    await hasReadOtherValue
    await budget.blur()
    await page.waitForTimeout(500)
    assert.equal(settingsOf(dsh, 'skill-search').catalogBudget, 7000)
    await budget.press('Enter')
    await equals(() => settingsOf(dsh, 'skill-search').catalogBudget, 5000)
  },
)

inBrowser(
  'closing the settings saves what was typed, and a failure is then shown by the composer',
  { skills },
  async ({ dsh, page }) => {
    const typeAndClose = async (text) => {
      await openSettings(page)
      await skillsEntry(page).click()
      await showView(page, 'settings')
      await field(page, 'Most characters').fill(text)
      await page.getByRole('dialog').getByRole('button', { name: 'Close' }).click()
    }
    await typeAndClose('6000')
    await equals(() => settingsOf(dsh, 'skill-search'), { catalogBudget: 6000 })
    const release = await holdCalls(page, 'skillbox/configure')
    await typeAndClose('lots')
    release()
    await says(page, '“Most characters” cannot be "lots"')
  },
)

inBrowser(
  'presets are picked from DSH’s list, and under the gate no skill is said to reach the model',
  { skills, settings: { 'skill-gate': { presets: ['Standard mode'] } } },
  async ({ dsh, page, sent, becomes }) => {
    await openSkills(page, 'settings')
    await page.getByText('DSH has no such preset').waitFor()
    await becomes(ALL)
    await button(page, 'Remove: Standard mode').click()
    await page.getByRole('checkbox', { name: 'Standard mode' }).click()
    await equals(() => settingsOf(dsh, 'skill-gate'), { presets: ['standard'] })
    assert.ok(!(await sent()).tools.includes('skill'))
    await showView(page, 'library')
    await page.getByText('so the model gets no list').waitFor()
    await equals(() => page.getByText('Behind the gate').count(), ALL.length)
  },
)

inBrowser(
  'broken files are shown above the cards, and an empty section keeps its card',
  { skills, files: { 'home/skillbox/settings.yaml': 'skill-gate:\n' } },
  async ({ dsh, page }) => {
    await openSkills(page, 'settings')
    await page.getByRole('region', { name: 'Gate' }).getByRole('checkbox', { name: 'Every preset' }).waitFor()
    assert.equal(await page.getByRole('alert').count(), 0)
    dsh.folder.write('home/skill-groups/state.json', '{,}')
    await page.getByRole('alert').getByText('the stored groups cannot be used').waitFor()
    dsh.folder.write('home/skillbox/settings.yaml', 'skill-gate: [\n')
    await page.getByRole('alert').getByText('the settings cannot be used').waitFor()
  },
)
