import type { Page } from '@playwright/test'
import { createGame, defineEncounter, loadGame, skipOpening } from 'tallgrass'
import { readFrozen } from '../../../packages/tallgrass/src/releases/frozen.ts'
import { type Frozen, openWith } from './support/frozen-storage.ts'
import { classicAfter, field } from './support/games.ts'
import { longAdventure } from './support/long-game.ts'
import { alert, button, click, downloadBy, openFiles, setHidden } from './support/page.ts'
import { Player, resumeGame } from './support/player.ts'
import { type Stored, storage, storedSlots } from './support/store.ts'
import { expect, test } from './support/test.ts'

const frozen = readFrozen<Frozen>('6f1eee3', 'browser.json.br').storage

function unusedKeys({ slots, pieces }: Stored): string[] {
  const copies = slots.flatMap(({ current, previous }) => [current, previous ?? []].flat())
  const used = new Set(copies.flatMap(({ areas }) => areas.map(String)))
  return Object.keys(pieces).filter((key) => !used.has(key))
}

/** Plays the Gardener's game, which the first release stored in format 1. */
async function playGardener(page: Page): Promise<Player> {
  await click(page, 'Saves')
  const row = page.getByRole('group', { name: 'Gardener' })
  const player = new Player(page, loadGame(await downloadBy(button(row, 'Export'))))
  await button(row, 'Play').click()
  await player.ready()
  return player
}

async function gardenersSlot(page: Page): Promise<Stored['slots'][number] | undefined> {
  return (await storedSlots(page)).find(({ summary }) => summary.trainer === 'Gardener')
}

test('a step of a long game writes a small part of it, and leaves no piece behind', async ({
  page,
}) => {
  const player = await resumeGame(page, longAdventure(5000, 1000))
  await player.saved()
  for (const direction of ['east', 'west', 'east']) {
    const before = await storage(page)
    await player.press(direction)
    await player.saved()
    const after = await storage(page)
    const written = Object.entries(after.pieces).filter(([key]) => !(key in before.pieces))
    expect(written.join().length).toBeLessThan(player.game.save().length / 10)
    expect(unusedKeys(after)).toEqual([])
  }
  await page.reload()
  await click(page, 'Continue')
  await player.expectSameGame()
  await click(page, 'Menu', 'Save and go to title', 'Saves', 'Delete', 'Delete for good')
  await expect.poll(() => storage(page)).toEqual({ slots: [], pieces: {} })
})

test('a write that fails at its last request leaves nothing', async ({ page }) => {
  const player = await resumeGame(page, classicAfter(['east']))
  await player.press('west')
  await player.saved()
  const before = await storage(page)
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype
    IDBObjectStore.prototype.put = function (...values) {
      if (this.name === 'slots') throw new DOMException('No room.', 'QuotaExceededError')
      return put.apply(this, values)
    }
  })
  await player.press('east')
  await expect(alert(page, 'not being saved')).toBeVisible()
  expect(await storage(page)).toEqual(before)
})

test('a save that has lost a piece is left alone, and the copy before it opens', async ({
  page,
}) => {
  const player = await resumeGame(page, classicAfter([]))
  await player.saved()
  await player.press('east')
  await click(page, 'Menu', 'Save and go to title')
  await button(page, 'Continue').waitFor()
  const [slot] = await storedSlots(page)
  const areas = slot.current.areas.map(Number).with(-1, 0)
  const spoilt = await storage(page, { ...slot, current: { inPieces: true, text: '', areas } })
  await click(page, 'Continue')
  await expect(alert(page, 'cut off')).toBeVisible()
  await click(page, 'Open the last good copy')
  const restored = new Player(page, classicAfter([]))
  await restored.press('north')
  await restored.saved()
  const after = await storage(page)
  expect(after.slots).toContainEqual(spoilt.slots[0])
  expect(after.pieces).toMatchObject(spoilt.pieces)
})

test('a game of format 1 is migrated by its first step, and not by opening it', async ({
  page,
}) => {
  await openWith(page, frozen)
  const [before, original] = [await storage(page), await gardenersSlot(page)]
  const player = await playGardener(page)
  await setHidden(page, true)
  await setHidden(page, false)
  expect(await storage(page)).toEqual(before)
  await player.press('west')
  await player.saved()
  expect((await gardenersSlot(page))?.previous).toEqual(original?.current)
  await player.press('east')
  await player.saved()
  expect((await gardenersSlot(page))?.previous?.inPieces).toBe(true)
  expect(unusedKeys(await storage(page))).toEqual([])
  await page.reload()
  await click(page, 'Continue')
  await player.expectSameGame()
})

test('a game of format 1 is kept for as long as its new save cannot be read back', async ({
  page,
}) => {
  await openWith(page, frozen)
  const original = await gardenersSlot(page)
  const player = await playGardener(page)
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype
    IDBObjectStore.prototype.put = function (value, key) {
      return put.call(
        this,
        this.name === 'areas' ? value.replace('Gardener', 'Gardenez') : value,
        key,
      )
    }
  })
  for (const direction of ['west', 'east', 'west']) {
    await player.press(direction)
    await player.saved()
    await expect(alert(page, 'The old save is kept')).toBeVisible()
    expect((await gardenersSlot(page))?.previous).toEqual(original?.current)
  }
  page.on('dialog', (question) => question.accept())
  await page.reload()
  await click(page, 'Continue', 'Open the last good copy')
  await expect(page.getByRole('status', { name: 'Surroundings' })).toContainText('row 2, column 3')
})

test('a save whose plug-in is gone opens without it in a new slot, on request', async ({
  page,
}) => {
  const well = defineEncounter({ id: 'well', sprite: 'spring', system: ({ finish }) => finish() })
  const areas = [field(9, [{ type: 'well', x: 5, y: 4 }])]
  const text = skipOpening(createGame({ plugins: well, areas })).save()
  await page.goto('./')
  await openFiles(page, { 'well.json': text })
  await expect(alert(page, 'needs the plug-in "well"')).toBeVisible()
  expect(await storedSlots(page)).toEqual([])
  await click(page, 'Open a copy without it')
  await expect(alert(page, 'The plug-in "well" was dropped')).toBeVisible()
  await new Player(page, loadGame(text, { dropUnusable: true })).saved()
  await click(page, 'Menu', 'Save and go to title')
  await button(page, 'Continue').waitFor()
  await expect(alert(page, /./)).toHaveCount(0)

  const [slot] = await storedSlots(page)
  const [needy] = await storedSlots(page, { ...slot, current: { text, areas: [] } })
  await click(page, 'Continue', 'Open a copy without it')
  await expect(alert(page, 'The original is as it was')).toBeVisible()
  const player = new Player(page, loadGame(text, { dropUnusable: true }))
  await player.press('east')
  await player.saved()
  expect(await storedSlots(page)).toContainEqual(needy)
  await page.reload()
  await click(page, 'Continue')
  await player.expectSameGame()
})
