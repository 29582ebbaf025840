import * as v from 'valibot'
import {
  areaTitle,
  defineEncounter,
  findAnchor,
  findArea,
  type GameContent,
  journeyTo,
  Name,
  property,
} from '../kit.ts'

const coordinate = v.optional(property.wholeNumber(0))

function areaIn(to: string): string {
  return to.split('#')[0]
}

function checkDestination({ area }: GameContent, to: string): void {
  const [id, anchor = 'start'] = to.split('#', 2)
  findAnchor(area(id), anchor)
}

function landsInside({ area }: GameContent, to: string, x = 0, y = 0): boolean {
  const { width, height } = area(areaIn(to))
  return x < width && y < height
}

/**
 * Leads to the area `to`: to its start, or to an anchor, as in `house#back`. The properties `x` and
 * `y` name a cell instead, and `arrive` an anchor; neither follows an edit of that map as well.
 */
export const exit = defineEncounter({
  id: 'exit',
  about: 'Leads to another map, and shows an arrow to the nearest edge. Most maps want a `door`.',
  sprite: 'exit',
  leadsOut: true,
  properties: (game) =>
    v.pipe(
      v.object({
        to: property.about(
          'A map, or `map#anchor`.',
          property.nameFor((to) => checkDestination(game, to)),
        ),
        x: property.about('The column to arrive at, in place of an anchor.', coordinate),
        y: property.about('The row to arrive at.', coordinate),
        arrive: property.about(
          'The anchor to arrive at, if `to` names none.',
          v.optional(property.oneOf(['start', 'end'])),
        ),
      }),
      v.rawCheck(({ dataset, addIssue }) => {
        if (!dataset.typed || dataset.issues) return
        const { to, x, y } = dataset.value
        if (!landsInside(game, to, x, y))
          addIssue({ message: '"x" and "y" lie outside the area that it leads to' })
      }),
    ),
  parts: ({ world, properties }) => [
    Name.with({ text: `Way to ${areaTitle(world, areaIn(properties.to))}` }),
  ],
  system({ world, properties, finish }) {
    const { to, x, y, arrive } = properties
    const named = arrive && findArea(world, areaIn(to)).anchors?.[arrive]
    journeyTo(world, to, { at: x !== undefined && y !== undefined ? { x, y } : named })
    finish()
  },
})
