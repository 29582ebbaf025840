// Winterbourne's gym. A stone slides as the player does, and then serves as a place to stop.
import {
  type Cell,
  type Direction,
  defineEncounter,
  defineSystem,
  direct,
  distance,
  type Entity,
  facingOf,
  moveTo,
  neighbour,
  openCells,
  Position,
  Post,
  place,
  positionOf,
  postOf,
  select,
  terrainKindAt,
  type World,
} from 'tallgrass/campaign'

/** A stone never leaves the ice, so it cannot plug a doorway. */
function cellAhead(world: World, stone: Entity, way: Direction): Cell | undefined {
  const next = neighbour(positionOf(world, stone), way)
  const isOpen = openCells(world, stone).some((cell) => distance(cell, next) === 0)
  return isOpen && terrainKindAt(world, next)?.slides ? next : undefined
}

function fetchStones(world: World): void {
  for (const stone of select(world, curlingStone.component, Position)) {
    place(world, stone, postOf(world, stone))
  }
}

const resetStones = defineSystem({
  name: 'resetCurlingStones',
  phase: 'settle',
  hears: ['entered'],
  run: (world) => fetchStones(world),
})

export const curlingStone = defineEncounter({
  id: 'curling-stone',
  about: 'Slides over ice when it is shoved from a standstill. Coming back finds it in its place.',
  sprite: 'curling-stone',
  solid: true,
  components: [Post],
  systems: [resetStones],
  parts: ({ cell }) => [Post.with(cell)],
  system({ world, trainer, self, say, finish }) {
    const way = facingOf(world, trainer)
    let next = cellAhead(world, self, way)
    if (next) direct.sound(world, 'push')
    else say('It has nowhere to go that way.')
    while (next) {
      moveTo(world, self, next)
      next = cellAhead(world, self, way)
    }
    finish()
  },
})

export const rinkBell = defineEncounter({
  id: 'rink-bell',
  label: 'Bell',
  about: 'Puts every curling stone of the map back in its place.',
  sprite: 'rink-bell',
  solid: true,
  system({ world, say, finish }) {
    direct.sound(world, 'bell')
    fetchStones(world)
    say('The porter trudges out, and puts all the stones back.')
    finish()
  },
})
