import { Ailment } from '@tallgrass/battle/dex'
import { answer, createGame, partyOf, skipOpening, store, trainerOf } from 'tallgrass'
import { expect, it } from 'vitest'
import { questionLines } from './prompt.ts'

it('a party list shows an ailment', () => {
  const game = skipOpening(createGame({ campaign: 'adventure', seed: 1 }))
  game.edit((world) => {
    store(world, Ailment).kind[partyOf(world, trainerOf(world))[0]] = 1
  })
  answer(game, 'party')
  expect(questionLines(game.prompt())[1]).toMatch(/^1\. Bulbasaur HP: \d+\/\d+ \[burn\]$/)
})
