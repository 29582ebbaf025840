import type { Page } from '@playwright/test'
import { frames } from './page.ts'

export const PAD = { A: 0, B: 1, Y: 3, L: 4, R: 5, start: 9, up: 12, down: 13, left: 14, right: 15 }

/** Holds a button, or tilts the sticks by their axes, for one frame. */
type Push = (input: number | number[]) => Promise<void>

export async function plugInPad(page: Page): Promise<Push> {
  const pad = await page.evaluateHandle(() => {
    const buttons = Array.from({ length: 17 }, () => ({ pressed: false }))
    const gamepad = { index: 0, axes: [0, 0], buttons }
    Object.assign(navigator, { getGamepads: () => [null, gamepad] })
    return gamepad
  })
  return async (input) => {
    await pad.evaluate(async (gamepad, input) => {
      if (typeof input === 'number') gamepad.buttons[input].pressed = true
      else gamepad.axes = input
      await new Promise(requestAnimationFrame)
      for (const button of gamepad.buttons) button.pressed = false
      gamepad.axes = [0.2, -0.1]
    }, input)
    await frames(page, 1)
  }
}
