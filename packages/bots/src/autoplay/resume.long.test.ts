import { readGrid } from '@tallgrass/areas'
import { adventure, createGame, loadGame } from '@tallgrass/campaigns'
import type { Command, Game, GameEvent } from '@tallgrass/engine'
import { answer } from '@tallgrass/engine/testing'
import { knownTypes } from '@tallgrass/overworld'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { competent } from '../competent/index.ts'
import type { Policy } from './policy.ts'
import { random } from './random.ts'

/** Plays two copies of a game alike, and swaps one for its own save at each new kind of prompt. */
function playTwins(game: Game, policy: Policy, seed: number, steps: number): Set<string> {
  const bot = policy.createBot(seed)
  const saved = new Set<string>()
  let twin = loadGame(game.save())
  let events: readonly GameEvent[] = game.opening
  for (let step = 0; step < steps; step++) {
    const prompt = game.prompt()
    const kind = `${prompt.kind} ${prompt.choices.at(-1)?.id}`
    if (!saved.has(kind) || step % 150 === 0) twin = loadGame(twin.save())
    saved.add(kind)
    const command: Command = bot({ prompt, events, view: (rect) => game.view(rect) })
    events = answer(game, command)
    expect(JSON.stringify(answer(twin, command))).toBe(JSON.stringify(events))
  }
  expect(twin.save()).toBe(game.save())
  return new Set([...saved].map((kind) => kind.split(' ')[0]))
}

describe('a save and load at any prompt changes no later event', () => {
  it('on the way to the first badge', () => {
    const game = createGame({ campaign: adventure, seed: 5 })
    const kinds = [...playTwins(game, competent, 5, 1500)]
    expect(kinds).toEqual(
      expect.arrayContaining(['starter', 'battle', 'shop', 'learn', 'challenge']),
    )
    expect(game.view().journal?.badges[0].earned).toBe(true)
  }, 120_000)

  it("under random commands, in a grid of Classic's types and the kit's", () => {
    const rows = 's w i c\nw p w n\nn w n w\nn n n n\nw n c f\n'
    const { area } = readGrid(rows, { file: 'grid.txt', types: knownTypes(adventure) })
    const resumes = fc.property(fc.nat(), (seed) => {
      const game = createGame({ campaign: adventure, seed, areas: [area] })
      expect(playTwins(game, random, seed, 300)).toContain('battle')
    })
    fc.assert(resumes, { seed: 1, numRuns: 5 })
  }, 120_000)
})
