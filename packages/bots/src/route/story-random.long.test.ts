import { writeFileSync } from 'node:fs'
import { createGame } from '@tallgrass/overworld'
import { expect, test } from 'vitest'
import { playGame } from '../autoplay/play-game.ts'
import { random } from '../autoplay/random.ts'
import { campaign, mainRoute, open } from './fixtures/story.ts'
import { alongRoute } from './policies.ts'

const CHAPTERS = [
  ...['bridgeDrawn', 'badges >= 1', 'done("respite")', 'badges >= 3', 'done("archive")'],
  ...['badges >= 5', 'badges >= 6', 'done("dam")', 'stoneReturned', 'done("lastwater")'],
]
/** In all. */
const COMMANDS = Number(process.env.COMMANDS ?? 20_000)
const SEED = Number(process.env.SEED ?? 4)

test('a random bot has a turn from a save at each chapter, and the competent bot still finishes', {
  timeout: 0,
}, ({ onTestFailed }) => {
  let game = createGame({ campaign, seed: SEED, options: { difficulty: 'normal' } })
  let lastSave = game.save()
  // A million commands take long to play again. `autoplay --from` goes on from here.
  onTestFailed(() => writeFileSync('.cache/story-random.json', lastSave))
  const playUntil = (until?: string) =>
    playGame(game, {
      policy: alongRoute({ name: 'competent', route: mainRoute, until }),
      seed: SEED,
    })

  for (const [index, chapter] of CHAPTERS.entries()) {
    const { fault, route } = playUntil(chapter)
    expect([chapter, fault?.reason, route.gaveUpAt]).toEqual([chapter, undefined, undefined])
    lastSave = game.save()
    game = open(lastSave)
    const steps = COMMANDS / CHAPTERS.length
    const turn = playGame(game, { policy: random, seed: SEED + index, steps })
    expect([chapter, turn.fault?.reason, turn.commands]).toEqual([chapter, undefined, steps])
    lastSave = game.save()
    console.log(`${steps} random commands after ${chapter}`)
  }
  const { fault, outcome } = playUntil()
  expect([fault?.reason, outcome]).toEqual([undefined, 'won'])
})
