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

const { about, optional } = property

/** Somebody with a few lines, and perhaps a gift. */
export const villager = defineEncounter({
  id: 'villager',
  about: 'Someone to talk to, who may have a gift. A map may call the class `person`.',
  sprite: 'person',
  solid: true,
  state: { gave: 'u8' },
  stepRange: 6,
  properties: (game) =>
    property.shape({
      name: about('What they are called.', property.text),
      lines: about('What they say, a line at a time.', property.lines),
      gift: about('What they give, once: `Potion x2`.', optional(property.giftIn(game))),
      wanders: about(
        'Whether they stroll about, within a step of their place.',
        optional(property.yesOrNo),
      ),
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
