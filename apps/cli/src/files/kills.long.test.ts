import { once } from 'node:events'
import { rmSync } from 'node:fs'
import { setTimeout } from 'node:timers/promises'
import { loadGame } from '@tallgrass/campaigns'
import { Dice } from '@tallgrass/engine'
import { expect, it } from 'vitest'
import { printed, Sandbox } from '../testing/sandbox.ts'

it('play --save leaves a file that opens after each of 100 kills at random moments', async () => {
  const box = new Sandbox()
  let advances = 0
  async function killRepeatedly(seed: number): Promise<void> {
    const dice = new Dice(Dice.stateFor(seed, 'kills'))
    const file = `${seed}.json`
    let history = ''
    for (let kill = 0; kill < 50; kill++) {
      const child = box.start(`play --seed ${seed} --save ${file}`)
      const closed = once(child, 'close')
      // Stdin stays open, and holds more answers than there is time for.
      child.stdin.write(Array.from({ length: 3000 }, () => `${dice.between(1, 4)}\n`).join(''))
      // A second scene shows that answers are being taken, and so saved.
      await printed(child, /\n\n|Game over/)
      await setTimeout(dice.between(0, 40))
      child.kill('SIGKILL')
      await closed
      const game = loadGame(box.read(file))
      const now = game.saveData().history
      expect(now.startsWith(history)).toBe(true)
      if (now !== history) advances++
      history = game.view().over ? '' : now
      if (game.view().over) rmSync(box.path(file))
    }
    await box.run(`play --save ${file}`)
  }
  await Promise.all([killRepeatedly(1), killRepeatedly(2)])
  expect(advances).toBe(100)
  expect(box.list()).toEqual(['1.json', '2.json'])
})
