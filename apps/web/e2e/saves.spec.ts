import { createGame, defineEncounter, loadGame, skipOpening } from 'tallgrass'
import { classicAfter, firstChoice, TO_BATTLE } from './support/games.ts'
import { alert, button, click, downloadBy, openFiles, setHidden } from './support/page.ts'
import { Player, resumeGame, startClassic } from './support/player.ts'
import { storedChecksums, storedSlots } from './support/store.ts'
import { expect, test } from './support/test.ts'

test('a reload in the middle of a battle resumes it exactly', async ({ page }) => {
  const player = await startClassic(page)
  await player.press(...TO_BATTLE)
  for (let choice = 0; choice < 7; choice++) await player.press(firstChoice(player.game))
  const plates = page.getByRole('region', { name: /Pokémon$/ })
  await expect(plates).toHaveCount(2)
  const before = await plates.allTextContents()
  await player.saved()
  await page.reload()
  await click(page, 'Continue')
  await player.ready()
  expect(await plates.allTextContents()).toEqual(before)
  for (let choice = 0; choice < 5; choice++) await player.press(firstChoice(player.game))
  await player.expectSameGame()
})

test('steps are saved within a second, and at once when the page is hidden', async ({ page }) => {
  // From here the page's timers fire only when the test says so, and only those due in a second.
  await page.addInitScript(() => {
    const [start, stop] = [setTimeout, clearTimeout]
    const held = new Map<number, () => void>()
    let lastId = 0
    window.setTimeout = ((run: () => void, ms = 0) => {
      if (ms < 200 || ms >= 1000) return start(run, ms)
      held.set(--lastId, run)
      return lastId
    }) as typeof setTimeout
    window.clearTimeout = (id) => held.delete(Number(id)) || stop(id)
    addEventListener('second', () => {
      const due = [...held.values()]
      held.clear()
      for (const run of due) run()
    })
  })
  const player = await startClassic(page)
  await player.press('east', 'west')
  expect(await storedChecksums(page)).not.toContain(player.game.saveData().checksum)
  await page.evaluate(() => dispatchEvent(new Event('second')))
  await player.saved()
  await player.press('east')
  await setHidden(page, true)
  await player.saved()
})

test('each game has a slot, which can be exported, deleted and imported', async ({ page }) => {
  const player = await startClassic(page)
  await click(page, 'Menu', 'Save and go to title', 'Classic', 'Call me Robin', 'Squirtle')
  await click(page, 'Menu', 'Save and go to title', 'Saves')
  const ash = page.getByRole('group', { name: 'Ash' })
  const save = await downloadBy(button(ash, 'Export'))
  expect(loadGame(save).save()).toBe(player.game.save())
  await button(ash, 'Delete').click()
  await click(page, 'Delete for good')
  await expect(page.getByRole('dialog').getByRole('group')).toHaveText([/Robin/])
  await openFiles(page, { 'ash.json': save }, 'Import a save or replay')
  await player.press('east')
  await player.saved()
  expect(await storedSlots(page)).toHaveLength(2)
})

test('an older tab cannot overwrite newer progress, and says so', async ({ page, context }) => {
  const older = await resumeGame(page, classicAfter([]))
  await older.saved()
  const newer = new Player(await context.newPage(), classicAfter([]))
  await newer.page.goto('./')
  await click(newer.page, 'Continue')
  await newer.press('east')
  await newer.saved()
  await newer.page.close()

  await older.press('north')
  await expect(alert(page, 'newer progress in another tab')).toBeVisible()
  const { checksum } = newer.game.saveData()
  expect(await storedChecksums(page)).toEqual([checksum])
  await click(page, 'Keep both')
  await older.saved()
  expect(await storedChecksums(page)).toContain(checksum)
  await expect(alert(page, 'another tab')).toHaveCount(0)
})

test('a save that will not open is named by cause, left alone, and backed up', async ({ page }) => {
  const player = await resumeGame(page, classicAfter([]))
  await player.saved()
  await player.press('east')
  await click(page, 'Menu', 'Save and go to title')
  await button(page, 'Continue').waitFor()
  const [slot] = await storedSlots(page)
  const text = player.game.save()
  const well = defineEncounter({ id: 'well', sprite: 'spring', system: ({ finish }) => finish() })
  const withPlugin = skipOpening(createGame({ plugins: well })).save()
  const spoilt = {
    'cut off': text.slice(0, 300),
    'do not match its checksum': text.replace('Ash', 'Asj'),
    'from a newer version': text.replace('"version":2', '"version":99'),
    'needs the plug-in "well"': withPlugin,
  }
  for (const [cause, text] of Object.entries(spoilt)) {
    const stored = await storedSlots(page, { ...slot, current: { text, areas: [] } })
    await click(page, 'Continue')
    await expect(alert(page, cause)).toBeVisible()
    await expect(button(page, 'Open the last good copy')).toBeVisible()
    expect(await storedSlots(page)).toEqual(stored)
    await click(page, 'Dismiss')
  }

  await click(page, 'Continue')
  expect(await downloadBy(button(page, 'Export the save'))).toBe(withPlugin)
  const [untouched] = await storedSlots(page)
  await click(page, 'Open the last good copy')
  const restored = new Player(page, classicAfter([]))
  await restored.press('north')
  await restored.saved()
  expect(await storedSlots(page)).toContainEqual(untouched)
})

test('the failure screen still exports the saves', async ({ page, expectedErrors }) => {
  const player = await resumeGame(page, classicAfter(['east']))
  await player.saved()
  expectedErrors.push(/Failed to load resource.*assets\/start-/)
  await page.route('**/assets/start-*.js', (route) => route.abort())
  await page.reload()
  await expect(page.getByRole('heading', { name: 'could not start' })).toBeVisible()
  expect(await downloadBy(button(page, /^Export Ash/))).toBe(player.game.save())
})

test('with storage full, play goes on under a warning until there is room', async ({ page }) => {
  const player = await resumeGame(page, classicAfter([]))
  await player.saved()
  const before = await storedSlots(page)
  const put = await page.evaluateHandle(() => IDBObjectStore.prototype.put)
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('No room.', 'QuotaExceededError')
    }
  })
  await player.press('east', 'west')
  await expect(alert(page, 'not being saved')).toBeVisible()
  expect(await downloadBy(button(page, 'Export the game'))).toBe(player.game.save())
  expect(await storedSlots(page)).toEqual(before)

  await put.evaluate((original) => Object.assign(IDBObjectStore.prototype, { put: original }))
  await setHidden(page, true)
  await player.saved()
  await expect(alert(page, 'not being saved')).toHaveCount(0)
})

test('with storage forbidden, the game starts, warns and exports', async ({ page }) => {
  await page.addInitScript(() => {
    for (const name of ['indexedDB', 'localStorage', 'sessionStorage']) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('Access is denied.', 'SecurityError')
        },
      })
    }
  })
  await page.goto('./?seed=1')
  await click(page, 'Settings', 'Fastest', 'Moves on', 'Close', 'Classic')
  const player = new Player(page, createGame({ seed: 1 }))
  await player.press({ text: 'Ash' }, 'charmander', 'east')
  await expect(alert(page, 'not being saved')).toBeVisible()
  expect(await downloadBy(button(page, 'Export the game'))).toBe(player.game.save())
})
