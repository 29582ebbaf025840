import {
  areaTitle,
  defineEncounter,
  findArea,
  holds,
  journeyTo,
  Name,
  objectNameOf,
  property,
  type SiteContext,
  stepBack,
} from '../kit.ts'

const LOCKED = 'It will not open.'

/** The second cell of a wide door leads to the second cell of what it names, if that has one. */
function destinationOf({ world, self }: SiteContext<never, unknown>, to: string): string {
  const [id, anchor] = to.split('#')
  const lane = /:\d+$/.exec(objectNameOf(world, self))?.[0]
  return anchor && lane && findArea(world, id).anchors?.[anchor + lane] ? to + lane : to
}

/** A way to another map. */
export const door = defineEncounter({
  id: 'door',
  about: 'Leads to another map: a doorway, stairs, or the end of a road.',
  sprite: 'door',
  leadsOut: true,
  covers: true,
  properties: property.shape({
    to: property.about(
      'A map, such as `house`, or `house#back` to arrive at the object named `back`.',
      property.text,
    ),
    needs: property.about(
      'A condition without which it stays shut.',
      property.optional(property.text),
    ),
    refusal: property.about(
      'What is said while it is shut.',
      property.optional(property.text, LOCKED),
    ),
  }),
  parts: ({ world, properties }) => [
    Name.with({ text: `Way to ${areaTitle(world, properties.to.split('#')[0] || '?')}` }),
  ],
  system(context) {
    const { world, properties, say, finish } = context
    const { to, needs, refusal } = properties
    if (!needs || holds(world, needs)) journeyTo(world, destinationOf(context as never, to))
    else {
      say(refusal)
      stepBack(world)
    }
    finish()
  },
})
