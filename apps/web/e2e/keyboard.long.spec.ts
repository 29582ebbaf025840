import type { Page } from '@playwright/test'
import { createGame } from 'tallgrass'
import { classicAfter, field } from './support/games.ts'
import { alert, button, click, frames, setHidden, surroundings, tapKey } from './support/page.ts'
import { Player, resumeGame } from './support/player.ts'
import { hearSound } from './support/probes.ts'
import { expect, test } from './support/test.ts'

/** More frames than it takes a press to become a hold, or a step to end. */
const A_WHILE = 14

async function position(page: Page): Promise<{ row: number; column: number }> {
  const [, row, column] = /row (\d+), column (\d+)/.exec(await surroundings(page).innerText()) ?? []
  return { row: Number(row), column: Number(column) }
}

/** Which way the trainer is walking, once any step in progress has ended. */
async function heading(page: Page): Promise<[down: number, across: number]> {
  await frames(page, A_WHILE)
  const from = await position(page)
  await frames(page, A_WHILE)
  const to = await position(page)
  return [Math.sign(to.row - from.row), Math.sign(to.column - from.column)]
}

test('the newer of two held keys wins, and losing focus releases both', async ({ page }) => {
  await resumeGame(page, classicAfter([], [field(511)]))
  const { keyboard } = page
  await keyboard.down('ArrowRight')
  await keyboard.down('ArrowDown')
  expect(await heading(page)).toEqual([1, 0])
  await keyboard.up('ArrowRight')
  await keyboard.down('ArrowRight')
  expect(await heading(page)).toEqual([0, 1])
  await keyboard.up('ArrowRight')
  expect(await heading(page)).toEqual([1, 0])
  await page.evaluate(() => dispatchEvent(new Event('blur')))
  expect(await heading(page)).toEqual([0, 0])

  await keyboard.down('ArrowLeft')
  await keyboard.press('Escape')
  await click(page, 'Close')
  expect(await heading(page)).toEqual([0, 0])
})

test('a tap is one step, even when it outlasts the step', async ({ page }) => {
  await resumeGame(page, classicAfter([], [field(21)]))
  await page.evaluate(async () => {
    dispatchEvent(new KeyboardEvent('keydown', { code: 'ArrowRight' }))
    for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame)
    dispatchEvent(new KeyboardEvent('keyup', { code: 'ArrowRight' }))
  })
  await frames(page, A_WHILE)
  expect(await position(page)).toEqual({ row: 11, column: 12 })
})

test('a held key stops at a dialogue, and does not race through its menus', async ({ page }) => {
  const player = await resumeGame(page, classicAfter(['east']))
  const { keyboard } = page
  await keyboard.down('ArrowDown')
  player.game.send('south')
  await player.ready()
  // Playwright marks each further `down` of a key as a repeat.
  await keyboard.down('ArrowDown')
  await expect(button(page, 'Store')).toBeFocused()
  await keyboard.down('Enter')
  player.game.send('store')
  await player.ready()
  for (let repeat = 0; repeat < 3; repeat++) await keyboard.down('Enter')
  await keyboard.up('Enter')
  await player.press('exit')
  await frames(page, A_WHILE)
  await player.expectSameGame()
})

test('text entry is left alone, and keys go by their position', async ({ page, context }) => {
  await page.goto('./?seed=1')
  await click(page, 'Classic')
  const name = page.getByRole('textbox', { name: 'Name' })
  await expect(name).toBeFocused()
  await page.keyboard.type('wasd m1x')
  await page.keyboard.press('Backspace')
  const browser = await context.newCDPSession(page)
  await browser.send('Input.imeSetComposition', { text: 'さ', selectionStart: 1, selectionEnd: 1 })
  await page.keyboard.press('Enter')
  await browser.send('Input.insertText', { text: 'サ' })
  await expect(name).toHaveValue('wasd m1サ')
  await page.keyboard.press('Enter')

  const player = new Player(page, createGame({ seed: 1 }))
  player.game.send({ text: 'wasd m1サ' })
  const azerty = [
    { key: '&', code: 'Digit1', command: 'charmander' },
    { key: 'z', code: 'KeyW', command: 'north' },
  ]
  for (const { command, ...key } of azerty) {
    await player.ready()
    await Promise.all([
      browser.send('Input.dispatchKeyEvent', { type: 'keyDown', ...key }),
      browser.send('Input.dispatchKeyEvent', { type: 'keyUp', ...key }),
    ])
    player.game.send(command)
  }
  await expect(page.getByRole('region', { name: 'Trainer' })).toContainText('wasd m1サ')
  await expect(surroundings(page)).toContainText('row 2, column 1.')
  await expect(alert(page, /./)).toHaveCount(0)
})

test('rebound keys and settings are remembered', async ({ page }) => {
  const player = await resumeGame(page, classicAfter([]))
  await player.saved()
  await click(page, 'Menu', 'Settings')
  await page.getByRole('slider', { name: 'Music' }).press('ArrowLeft')
  await button(page.getByRole('group', { name: 'Reduced motion' }), 'On').click()
  await click(page, 'Right, key 2: D')
  await button(page, 'Right, key 2: Press a key').press('KeyL')
  await button(page, 'Right, key 2: L').waitFor()

  await page.reload()
  await click(page, 'Settings')
  await expect(page.getByRole('slider', { name: 'Music' })).toHaveValue('50')
  await expect(page.getByRole('button', { name: 'On', exact: true, pressed: true })).toHaveCount(1)
  await click(page, 'Close', 'Continue')
  await player.ready()
  await click(page, 'Menu', 'Controls')
  await expect(page.getByRole('dialog')).toContainText('W A S L')
  await click(page, 'Close')
  await page.keyboard.press('KeyD')
  await player.expectSameGame()
  await tapKey(page, 'KeyL')
  await expect(surroundings(page)).toContainText('row 3, column 2.')
})

test('sound that the browser suspends comes back with the next gesture', async ({ page }) => {
  await page.goto('./')
  await click(page, 'Settings')
  await hearSound(page)
  await page.evaluate(() => Howler.ctx.suspend())
  await setHidden(page, true)
  await setHidden(page, false)
  expect(await page.evaluate(() => Howler.ctx.state)).toBe('suspended')
  await page.keyboard.press('KeyQ')
  await hearSound(page)
})
