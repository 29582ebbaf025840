import {
  type Area,
  answer,
  createGame,
  type Game,
  giveItem,
  givePokemon,
  loadGame,
  skipOpening,
  spawnWild,
  trainerOf,
} from 'tallgrass'
import { field } from './games.ts'

/** Picks the choices whose labels start so. */
export function pick(game: Game, ...labels: readonly string[]): Game {
  for (const label of labels) {
    const choice = game.prompt().choices.find((one) => one.label.startsWith(label))
    answer(game, choice?.id ?? label)
  }
  return game
}

/** A match under the Standard rules, against a rival who picks at random. */
export function standardMatch(near: readonly object[], far: readonly object[]): Game {
  const sides = [
    { name: 'Red', strategy: 'human', team: near },
    { name: 'Blue', strategy: 'random', team: far },
  ]
  const options = JSON.parse(JSON.stringify({ rules: 'standard', sides }))
  return createGame({ campaign: 'duel', seed: 1, options })
}

/** An Adventure in which a step to the east meets a wild Pokémon. */
export function beforeWild(
  species: string,
  level: number,
  items: Readonly<Record<string, number>> = {},
): Game {
  const wild = { levels: [level, level], species: [{ name: species, weight: 1 }], count: 0 }
  const area: Area = {
    ...field(9, [{ type: 'wild', x: 5, y: 4 }]),
    properties: { scatter: false, wild },
  }
  const game = skipOpening(createGame({ campaign: 'adventure', seed: 1, areas: [area] }))
  game.edit((world) => {
    givePokemon(world, spawnWild(world, { species: 25 }))
    for (const [item, count] of Object.entries(items))
      giveItem(world, trainerOf(world), item, count)
  })
  return loadGame(game.save())
}
