import { readFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { createGame } from '@tallgrass/overworld'
import { expect, test } from 'vitest'
import { loadCampaign } from '../../../tallgrass/src/testing.ts'
import { playGame } from '../autoplay/play-game.ts'
import { random } from '../autoplay/random.ts'
import { alongRoute } from './policies.ts'
import { readRoute } from './read-route.ts'

const folder = fileURLToPath(new URL('../../../campaigns/story', import.meta.url))
const campaign = await loadCampaign(folder)
const route = readRoute(readFileSync(`${folder}/route.txt`, 'utf8'), 'route.txt')
const options = { difficulty: 'normal' }

function expectToFinish(game, seed) {
  const report = playGame(game, { policy: alongRoute({ name: 'competent', route }), seed })
  expect([report.fault?.reason, report.route.finished]).toEqual([undefined, true])
}

test.each([1, 2, 3])("the competent bot comes to the end of Story's route on seed %i", (seed) => {
  expectToFinish(createGame({ campaign, seed, options }), seed)
})

test('it does so after a random bot has had a turn at the first badge', () => {
  const game = createGame({ campaign, seed: 4, options })
  playGame(game, {
    policy: alongRoute({ name: 'competent', route, until: 'badges >= 1' }),
    seed: 4,
  })
  expect(playGame(game, { policy: random, seed: 4, steps: 2000 }).fault?.reason).toBeUndefined()
  expectToFinish(game, 4)
})
