// Scarth's gym. Rubble is pushed as a boulder is, and fills the pit that it falls into.
import {
  areaOf,
  defineEncounter,
  defineSystem,
  defineTerrain,
  despawn,
  direct,
  facingOf,
  moveTo,
  neighbour,
  Position,
  positionOf,
  select,
  selectTiles,
  setTerrain,
  spawnSite,
  stepFrom,
  terrainKindAt,
  thingsAt,
} from 'tallgrass/campaign'

const pit = defineTerrain({ id: 'pit', looksLike: ';', sprite: 'pit', blocks: true })
const filledPit = defineTerrain({ id: 'filled-pit', looksLike: ';', sprite: 'filled-pit' })

const digPits = defineSystem({
  name: 'digPits',
  phase: 'settle',
  hears: ['entered'],
  run(world) {
    for (const tile of selectTiles(world, 'filled-pit')) {
      setTerrain(world, positionOf(world, tile), 'pit')
    }
    for (const one of select(world, rubble.component, Position)) despawn(world, one)
    for (const { type, x, y } of areaOf(world).objects) {
      if (type === 'rubble') spawnSite(world, 'rubble', { x, y })
    }
  },
})

export const rubble = defineEncounter({
  id: 'rubble',
  label: 'Boulder',
  about: 'Moves a cell when walked into, and fills a `pit`. Entering the map puts all back.',
  sprite: 'boulder',
  solid: true,
  uses: [pit, filledPit],
  systems: [digPits],
  system({ world, trainer, self, say, finish }) {
    const from = positionOf(world, self)
    const way = facingOf(world, trainer)
    const to = neighbour(from, way)
    const falls = terrainKindAt(world, to)?.id === 'pit'
    if (!falls && (!stepFrom(world, from, way) || thingsAt(world, to).length > 0)) {
      say('It will not budge.')
      return finish()
    }
    moveTo(world, self, to)
    moveTo(world, trainer, from)
    direct.sound(world, falls ? 'rumble' : 'push')
    if (falls) {
      direct.shake(world, 0.3)
      setTerrain(world, to, 'filled-pit')
    }
    finish({ remove: falls })
  },
})
