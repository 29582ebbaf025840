import { createGame } from '@tallgrass/overworld'
import { expect, test } from 'vitest'
import { playGame } from '../autoplay/play-game.ts'
import { campaign, mainRoute } from './fixtures/story.ts'
import { alongRoute } from './policies.ts'

test.each([1, 2, 3])('the competent bot wins Story on Normal with seed %i', (seed) => {
  const game = createGame({ campaign, seed, options: { difficulty: 'normal' } })
  const policy = alongRoute({ name: 'competent', route: mainRoute })
  const { fault, outcome, route } = playGame(game, { policy, seed })
  expect([fault?.reason, outcome, route.finished]).toEqual([undefined, 'won', true])
})
