import { mainline, speciesSet } from '@tallgrass/battle/dex'
import { answer } from '@tallgrass/engine/testing'
import { expect, it, vi } from 'vitest'
import { createGame } from '../src/games.ts'

const side = (name, strategy, species) => ({
  name,
  strategy,
  team: species.map((one) => speciesSet(mainline, one, 50)),
})

function against(strategy) {
  const sides = [side('Red', 'human', ['Snorlax']), side('Blue', strategy, ['Gyarados', 'Onix'])]
  return createGame({ campaign: 'duel', seed: 3, options: { rules: 'mainline', sides } })
}

it('the expert decides the same after a save and load, in a thread that remembers nothing', async () => {
  const game = against('expert')
  vi.resetModules()
  const elsewhere = await import('../src/games.ts')
  for (let turn = 0; turn < 2; turn++) {
    const copy = elsewhere.loadGame(game.save())
    expect(answer(copy, 'move-0')).toEqual(answer(game, 'move-0'))
    expect(copy.save()).toBe(game.save())
  }
})

it('the view says when a slow strategy is playing', () => {
  const slow = ['expert', 'normal', 'human'].map((strategy) => against(strategy).view().slow)
  expect(slow).toEqual([true, undefined, undefined])
})
