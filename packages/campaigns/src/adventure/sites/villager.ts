import type { Cell } from '@tallgrass/areas'
import { diceOf } from '@tallgrass/engine'
import { defineEncounter, distance, emptyCells, moveTo, positionOf } from '@tallgrass/overworld'
import * as v from 'valibot'
import { present } from '../items.ts'
import { faceOff, forgetCopies, ownName, Post, postOf } from './people.ts'
import { listOf, oneOf, text, wholeNumber } from './properties.ts'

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
      name: text,
      lines: listOf(text),
      gift: v.optional(
        v.object({ item: oneOf(items), count: v.optional(wholeNumber(1), 1) }, GIFT_SHAPE),
      ),
      wanders: v.optional(v.unknown()),
    }),
  components: [Post],
  parts: (context) => [...ownName(context), Post.with(context.cell)],
  ...forgetCopies('villager'),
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
    faceOff(context)
    for (const line of lines) say(line, name)
    if (gift && !state.gave[self]) present(world, trainer, gift)
    state.gave[self] = 1
    finish()
  },
})
