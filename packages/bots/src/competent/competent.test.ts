import { createGame } from '@tallgrass/campaigns'
import { findMove, findSpecies } from '@tallgrass/dex'
import { skipOpening } from 'tallgrass/testing'
import { describe, expect, it } from 'vitest'
import { playGame } from '../autoplay/play-game.ts'
import { competent } from './index.ts'
import { weakestOf } from './rate-pokemon.ts'

describe('the competent bot', () => {
  it.each([1, 2, 3])('explores, catches and visits cities in Classic (seed %i)', (seed) => {
    const game = createGame({ seed })
    const { met, fault } = playGame(game, { policy: competent, seed, steps: 400 })
    expect(fault).toBeUndefined()
    expect(met).toEqual(expect.arrayContaining(['wild', 'item', 'city', 'finish']))
    expect(game.view().trainer.party.length).toBeGreaterThan(1)
  })

  it('plays the same game from the same seed', () => {
    const [first, second] = [1, 2].map(() => {
      const game = skipOpening(createGame({ campaign: 'adventure', seed: 9 }))
      playGame(game, { policy: competent, seed: 9, steps: 200 })
      return game.save()
    })
    expect(first).toBe(second)
  })

  it('forgets the lesser of two attacks of a type before a weak one of another', () => {
    const moves = ['Flamethrower', 'Ember', 'Scratch', 'Dragon Breath'].map(findMove)
    expect(weakestOf(moves, findSpecies('Charmeleon'))).toBe(1)
  })
})
