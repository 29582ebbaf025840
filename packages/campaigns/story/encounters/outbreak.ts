// A site that places other sites: each day, a new species swarms the tall grass around it.
import {
  type Cell,
  chance,
  dayOf,
  defineEncounter,
  despawn,
  distance,
  type Entity,
  Position,
  pick,
  pokemon,
  positionOf,
  propertiesOf,
  property,
  select,
  selectTiles,
  spawnSite,
  type Team,
  thingsAt,
  type World,
} from 'tallgrass/campaign'

const { about, text } = property

const SWARM = 5
const REACH = 7
const SHINY_ONE_IN = 32
const INTRO = 'One of the swarm turns to face you.'

function speciesOn(day: number, visitors: Team): Team[number] {
  return visitors[(day - 1) % visitors.length]
}

function swarmOf(world: World): Entity[] {
  const sites = select(world, pokemon.component, Position)
  return sites.filter((one) => propertiesOf(world, one).intro === INTRO)
}

function freeGrassNear(world: World, centre: Cell): Cell[] {
  return selectTiles(world, 'tall-grass')
    .map((tile) => positionOf(world, tile))
    .filter((cell) => distance(cell, centre) <= REACH && thingsAt(world, cell).length === 0)
}

export default defineEncounter({
  id: 'outbreak',
  label: 'Sightings',
  about: 'Names the species that swarms nearby today. One in 32 of a swarm is shiny.',
  sprite: 'sign',
  solid: true,
  state: { day: 'u16' },
  properties: (game) =>
    property.shape({
      pokemon: about('Who swarms, a day each in turn.', property.teamIn(game)),
      text: about('What the site is.', text),
    }),
  onStep({ world, self, state, properties }) {
    if (state.day[self] === dayOf(world)) return
    state.day[self] = dayOf(world)
    for (const one of swarmOf(world)) despawn(world, one)

    const { species, level } = speciesOn(dayOf(world), properties.pokemon)
    for (let placed = 0; placed < SWARM; placed++) {
      const cells = freeGrassNear(world, positionOf(world, self))
      if (cells.length === 0) return
      const visitor = { species, level, shiny: chance(world, 1, SHINY_ONE_IN) }
      spawnSite(world, 'pokemon', pick(world, cells), { pokemon: visitor, intro: INTRO })
    }
  },
  system({ world, properties, say, finish }) {
    const today = speciesOn(dayOf(world), properties.pokemon).species
    const tomorrow = speciesOn(dayOf(world) + 1, properties.pokemon).species
    say(properties.text)
    say(`"Today, ${today}, in numbers. Watch for odd colours. Tomorrow, ${tomorrow}."`)
    finish()
  },
})
