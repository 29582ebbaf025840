import * as v from 'valibot'
import type { Cell } from '../kit.ts'
import {
  defineEncounter,
  diceOf,
  distance,
  emptyCells,
  faceEachOther,
  giveGift,
  moveTo,
  ownName,
  Post,
  positionOf,
  postOf,
  property,
} from '../kit.ts'

const GIFT_SHAPE = 'it must have an "item" and a "count"'

/** Someone to talk to, who may have a gift. One who wanders keeps within a step of home. */
export const villager = defineEncounter({
  id: 'villager',
  sprite: 'person',
  solid: true,
  state: { gave: 'u8' },
  stepRange: 6,
  properties: ({ items }) =>
    v.object({
      name: property.text,
      lines: property.listOf(property.text),
      gift: v.optional(
        v.object(
          { item: property.oneOf(items), count: v.optional(property.wholeNumber(1), 1) },
          GIFT_SHAPE,
        ),
      ),
      wanders: v.optional(v.unknown()),
    }),
  components: [Post],
  parts: (context) => [...ownName(context), Post.with(context.cell)],
  onStep({ world, trainer, self, properties }) {
    // Whoever is walked up to stands still, to be talked to.
    if (!properties.wanders || distance(positionOf(world, self), positionOf(world, trainer)) <= 2)
      return
    const dice = diceOf(world, 'villagers')
    const home = postOf(world, self)
    const cells = emptyCells(world, self).filter((cell: Cell) => distance(cell, home) <= 1)
    if (cells.length > 0 && dice.chance(1, 4)) moveTo(world, self, dice.pick(cells))
  },
  system(context) {
    const { world, trainer, self, state, properties, say, finish } = context
    const { name, lines, gift } = properties
    faceEachOther(context)
    for (const line of lines) say(line, name)
    if (gift && !state.gave[self]) giveGift(world, trainer, gift)
    state.gave[self] = 1
    finish()
  },
})
