import { defineEncounter } from '@tallgrass/overworld'
import { Name } from '@tallgrass/pokemon'
import * as v from 'valibot'
import { journeyTo } from '../wild/wildlife.ts'
import { ADVENTURE_AREAS, checkAreaId, findArea } from '../world/index.ts'
import { forgetCopies } from './people.ts'
import { nameFor, oneOf, wholeNumber } from './properties.ts'

const cell = v.optional(wholeNumber(0))

/** A Frontier area's size depends on the seed, so only a designed area's cells can be checked. */
function landsInside(to: string, x = 0, y = 0): boolean {
  const area = ADVENTURE_AREAS.find(({ id }) => id === to)
  return !area || (x < area.width && y < area.height)
}

const PROPERTIES = v.pipe(
  v.object({
    to: nameFor(checkAreaId),
    x: cell,
    y: cell,
    arrive: v.optional(oneOf(['start', 'end'])),
  }),
  v.check(
    ({ to, x, y }) => landsInside(to, x, y),
    '"x" and "y" lie outside the area that it leads to',
  ),
)

export const exit = defineEncounter({
  id: 'exit',
  sprite: 'exit',
  leadsOut: true,
  properties: PROPERTIES,
  ...forgetCopies('exit'),
  parts({ properties }) {
    const place = ADVENTURE_AREAS.find(({ id }) => id === properties.to)
    const text = place
      ? `Way to ${place.name}`
      : `Way to ${properties.to.replace('frontier-', 'Frontier ')}`
    return [Name.with({ text })]
  },
  system({ world, properties, finish }) {
    const { to, x, y, arrive } = properties
    const area = findArea(to, world.origin.seed)
    const end = arrive === 'end' ? area.properties.end : undefined
    journeyTo(world, area, { at: x !== undefined && y !== undefined ? { x, y } : end })
    finish()
  },
})
