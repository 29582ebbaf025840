import { findCampaign } from '@tallgrass/campaigns'
import type { Game } from '@tallgrass/engine'
import { givePokemon, spawnExact } from 'tallgrass/campaign'
import { goTo, newStory } from '../../web/e2e/support/story.ts'
import { enter, tileMap } from './fields.ts'
import type { Row } from './row.ts'
import { compare, inBrowser } from './steps.ts'

const BOXED = 1000
const PARTY_SIZE = 6
/** The road is clear to its east. */
const START = 'nether-plumb#landing'

/** Its party wins whatever battle a map begins with. */
function lateStory(): Game {
  const game = newStory()
  game.edit((world) => {
    for (let count = 1; count < PARTY_SIZE + BOXED; count++)
      givePokemon(world, spawnExact(world, { species: 'Lanturn', level: 100, moves: ['Surf'] }))
  })
  for (const { id } of findCampaign('story').areas) goTo(game, id)
  return game
}

export function* rows(): Iterable<Row> {
  const step = 'A step with view and autosave in Story'
  const field = { name: 'tile map', campaign: 'story', area: tileMap }
  const fields = [enter(field, 512), enter(field, 32)].map(inBrowser)
  yield compare(`${step}, 512 x 512 tile map`, '32 x 32', 1.5, fields)
  const games = [lateStory(), newStory()].map((game) => inBrowser(goTo(game, START)))
  yield compare(`${step}, every map visited and 1,000 boxed Pokémon`, 'new game', 2, games)
}
