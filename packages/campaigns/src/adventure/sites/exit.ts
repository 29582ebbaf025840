import { defineEncounter } from '@tallgrass/engine'
import { journeyTo } from '../wild/wildlife.ts'
import { findArea } from '../world/index.ts'
import { read } from './properties.ts'

export const exit = defineEncounter({
  id: 'exit',
  sprite: 'exit',
  system({ world, properties, finish }) {
    const { to, x, y, arrive } = read('exit', properties)
    const area = findArea(to, world.origin.seed)
    const end = arrive === 'end' ? area.properties.end : undefined
    journeyTo(world, area, x !== undefined && y !== undefined ? { x, y } : end)
    finish()
  },
})
