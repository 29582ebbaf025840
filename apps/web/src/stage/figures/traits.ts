import { limb, oval, polygon, type Shape, union } from '@tallgrass/art/shapes'
import type { ElementName } from '@tallgrass/engine'

/** What an element adds to a creature. Each shape is drawn about the point where it joins on. */
export interface Traits {
  readonly crest?: Shape
  readonly wing?: Shape
  readonly tail: Shape
  /** The element whose colours these parts take. */
  readonly tint: ElementName
}

const FLAME = union(oval(0, -3, 5), polygon(-5, -4, -5, -11, -2, -8, 1, -15, 3, -8, 6, -11, 5, -3))
const LEAVES = union(
  limb([0, 1, 0, -5], 1),
  limb([-4, -7, -10, -10], 3.4, 1),
  limb([4, -8, 11, -12], 4, 1),
)
const FIN = polygon(-5, 2, -2, -8, 7, -11, 5, -5, 8, 3)
const SHARDS = polygon(-8, 3, -8, -7, -3, -3, 0, -13, 4, -3, 9, -7, 8, 3)
const HORNS = union(limb([-5, 2, -8, -8], 2.6, 0.8), limb([5, 2, 9, -8], 2.6, 0.8))
const FEELERS = union(
  limb([-3, 1, -7, -8], 0.8),
  oval(-7, -9, 2.4),
  limb([3, 1, 7, -8], 0.8),
  oval(7, -9, 2.4),
)
const ORB = union(limb([0, 1, 2, -6], 1), oval(2, -9, 4))
const FEATHERS = polygon(-2, 4, 1, -10, 17, -20, 16, -12, 20, -11, 15, -5, 18, -3, 9, 4)
const LEATHER = polygon(-2, 3, 5, -18, 20, -13, 16, -9, 19, -2, 12, -3, 10, 4)
const GAUZE = union(limb([0, 0, 11, -13], 2, 6.5), limb([0, 2, 13, 1], 2, 4))
const BOULDERS = union(polygon(-3, 3, 0, -9, 7, -7, 9, 3), polygon(5, 6, 10, -4, 15, 1, 12, 9))
const BUSHY = union(limb([0, 0, 9, -8], 2, 6), polygon(5, -12, 14, -19, 15, -7))
const TAPERED = union(limb([-2, 0, 8, -1], 4, 3), limb([8, -1, 14, -10], 3, 1))
const CLUB = union(limb([0, 0, 10, -5], 2), oval(12, -7, 4.5))
const FLUKE = union(limb([0, 0, 8, -3], 3, 2), polygon(6, -3, 9, -14, 12, -6, 18, -2, 11, 1))
const BOLT = polygon(-1, 2, 4, -7, 7, -4, 11, -17, 18, -12, 9, 3, 6, -1)
const BARB = union(limb([0, 0, 11, -6], 2, 1), polygon(7, -9, 17, -13, 14, -2))

export const TRAITS: Readonly<Record<ElementName, Traits>> = {
  Normal: { tail: BUSHY, tint: 'Ground' },
  Fire: { crest: FLAME, tail: BUSHY, tint: 'Electric' },
  Water: { crest: FIN, tail: FLUKE, tint: 'Ice' },
  Electric: { crest: FEELERS, tail: BOLT, tint: 'Water' },
  Grass: { crest: LEAVES, tail: BUSHY, tint: 'Bug' },
  Ice: { crest: SHARDS, wing: BOULDERS, tail: BUSHY, tint: 'Flying' },
  Fighting: { crest: FIN, tail: CLUB, tint: 'Normal' },
  Poison: { crest: HORNS, tail: BARB, tint: 'Bug' },
  Ground: { wing: BOULDERS, tail: TAPERED, tint: 'Fighting' },
  Flying: { crest: FIN, wing: FEATHERS, tail: FLUKE, tint: 'Steel' },
  Psychic: { crest: ORB, tail: CLUB, tint: 'Electric' },
  Bug: { crest: FEELERS, wing: GAUZE, tail: TAPERED, tint: 'Ice' },
  Rock: { crest: SHARDS, wing: BOULDERS, tail: CLUB, tint: 'Ground' },
  Ghost: { crest: FLAME, tail: TAPERED, tint: 'Ice' },
  Dragon: { crest: HORNS, wing: LEATHER, tail: TAPERED, tint: 'Fire' },
  Dark: { crest: HORNS, tail: BARB, tint: 'Fighting' },
  Steel: { crest: SHARDS, tail: BARB, tint: 'Ground' },
  Fairy: { crest: ORB, wing: GAUZE, tail: BUSHY, tint: 'Ice' },
}
