import { add, defineEncounter, Name } from '@tallgrass/engine'
import { journeyTo } from '../wild/wildlife.ts'
import { ADVENTURE_AREAS, findArea } from '../world/index.ts'
import { read } from './properties.ts'

export const exit = defineEncounter({
  id: 'exit',
  sprite: 'exit',
  setup({ world, self, properties }) {
    const place = ADVENTURE_AREAS.find(({ id }) => id === properties.to)
    const text = place
      ? `Way to ${place.name}`
      : `Way to ${String(properties.to).replace('frontier-', 'Frontier ')}`
    add(world, self, Name.with({ text }))
  },
  system({ world, properties, finish }) {
    const { to, x, y, arrive } = read('exit', properties)
    const area = findArea(to, world.origin.seed)
    const end = arrive === 'end' ? area.properties.end : undefined
    journeyTo(world, area, x !== undefined && y !== undefined ? { x, y } : end)
    finish()
  },
})
