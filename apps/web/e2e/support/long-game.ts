import { answer, createGame, type Game, givePokemon, skipOpening, spawnWild } from 'tallgrass'
import { field } from './games.ts'

const PARTY_SIZE = 6

/** Adventure on an open field, where east and west can be walked for ever. */
export function newAdventure(): Game {
  const areas = [{ ...field(32), properties: { scatter: false } }]
  return skipOpening(createGame({ campaign: 'adventure', seed: 1, areas }))
}

/** The same, after an even number of steps and with a full party and this many Pokémon in the box. */
export function longAdventure(steps: number, boxed: number): Game {
  const game = newAdventure()
  game.edit((world) => {
    for (let count = 1; count < PARTY_SIZE + boxed; count++) givePokemon(world, spawnWild(world))
  })
  for (let step = 0; step < steps; step++) answer(game, step % 2 ? 'west' : 'east')
  return game
}
