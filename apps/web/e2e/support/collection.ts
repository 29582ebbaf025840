import { createGame, type Game, givePokemon, loadGame, skipOpening, spawnWild } from 'tallgrass'
import { field } from './games.ts'

const PARTY_SIZE = 6

/** An Adventure with a hospital to the east, a full party, and this many of as many species in the box. */
export function withBox(stored: number, nickname?: string): Game {
  const wild = 'Eevee 3-5, Eevee 12-14 night water, Eevee 20 good-rod morning evening'
  const area = {
    ...field(9, [{ type: 'hospital', x: 5, y: 4 }]),
    properties: { scatter: false, wild, wildCount: 0 },
  }
  const game = skipOpening(createGame({ campaign: 'adventure', seed: 1, areas: [area] }))
  game.edit((world) => {
    const count = stored + PARTY_SIZE - 1
    for (let at = 1; at <= count; at++) {
      const isNamed = at === 1 || at === count
      // 127 and 1,025 have no common factor, so no species comes twice.
      const species = ((at * 127 + 5) % 1025) + 1
      const pokemon = {
        species,
        level: 100 - ((at * 7) % 96),
        ...(isNamed && nickname && { nickname }),
      }
      givePokemon(world, spawnWild(world, pokemon))
    }
  })
  return loadGame(game.save())
}
