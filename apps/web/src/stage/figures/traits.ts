import { limb, oval, placed, polygon, type Shape, union } from '@tallgrass/art/shapes'
import type { ElementName } from '@tallgrass/pokemon'
import type { Plan } from './body-plans.ts'

/** What an element adds to a creature. Each shape is drawn about the point where it joins on. */
export interface Traits {
  readonly crest?: Shape
  readonly wing?: Shape
  readonly tail: Shape
  /** The element whose colours these parts take. */
  readonly tint: ElementName
  /** The bodies that suit it. */
  readonly plans: readonly Plan[]
}

const FLAME = union(oval(0, -3, 5), polygon(-5, -4, -5, -11, -2, -8, 1, -15, 3, -8, 6, -11, 5, -3))
const LEAVES = union(
  limb([0, 1, 0, -5], 1),
  limb([-4, -7, -10, -10], 3.4, 1),
  limb([4, -8, 11, -12], 4, 1),
)
const FIN = polygon(-3, 3, -2, -4, 3, -9, 12, -11, 8, -6, 13, -4, 7, -1, 2, 2)
const SHARDS = union(polygon(-1, 4, -5, -3, -3, -13, 2, -4), polygon(2, 2, 3, -5, 8, -9, 7, -2))
const HORNS = union(limb([-5, 2, -8, -8], 2.6, 0.8), limb([5, 2, 9, -8], 2.6, 0.8))
const FEELERS = union(
  limb([-3, 1, -7, -8], 0.8),
  oval(-7, -9, 2.4),
  limb([3, 1, 7, -8], 0.8),
  oval(7, -9, 2.4),
)
const ORB = union(limb([0, 1, 2, -6], 1), oval(2, -9, 4))
const FEATHERS = polygon(-2, 4, 1, -10, 17, -20, 16, -12, 20, -11, 15, -5, 18, -3, 9, 4)
const LEATHER = polygon(
  -2,
  3,
  2,
  -10,
  7,
  -21,
  15,
  -18,
  23,
  -10,
  17,
  -11,
  18,
  -3,
  12,
  -6,
  10,
  2,
  6,
  -1,
)
const GAUZE = union(limb([0, 0, 11, -13], 2, 6.5), limb([0, 2, 13, 1], 2, 4))
const BOULDERS = union(polygon(-3, 3, 0, -9, 7, -7, 9, 3), polygon(5, 6, 10, -4, 15, 1, 12, 9))
const BUSHY = union(limb([0, 0, 9, -8], 2, 6), polygon(5, -12, 14, -19, 15, -7))
const BLAZE = union(limb([0, 0, 9, -5], 2.4), placed(FLAME, 11, -5, 1, 1.15))
const FROND = union(limb([0, 0, 7, -5], 1.6), polygon(5, -4, 5, -14, 16, -23, 17, -10, 12, -4))
const TAPERED = union(limb([-2, 0, 8, -1], 4, 3), limb([8, -1, 14, -10], 3, 1))
const CLUB = union(limb([0, 0, 10, -5], 2), oval(12, -7, 4.5))
const FLUKE = union(limb([0, 0, 8, -3], 3, 2), polygon(6, -3, 9, -14, 12, -6, 18, -2, 11, 1))
const BOLT = polygon(-1, 2, 4, -7, 7, -4, 11, -17, 18, -12, 9, 3, 6, -1)
const BARB = union(limb([0, 0, 11, -6], 2, 1), polygon(7, -9, 17, -13, 14, -2))

export const TRAITS: Readonly<Record<ElementName, Traits>> = {
  Normal: { tail: BUSHY, tint: 'Fighting', plans: ['beast', 'tumbler', 'brawler', 'bird'] },
  Fire: {
    crest: FLAME,
    tail: BLAZE,
    tint: 'Electric',
    plans: ['brawler', 'beast', 'bird', 'serpent'],
  },
  Water: {
    crest: FIN,
    tail: FLUKE,
    tint: 'Ice',
    plans: ['serpent', 'crawler', 'brawler', 'tumbler'],
  },
  Electric: { crest: FEELERS, tail: BOLT, tint: 'Water', plans: ['tumbler', 'beast', 'brawler'] },
  Grass: {
    crest: LEAVES,
    tail: FROND,
    tint: 'Bug',
    plans: ['beast', 'wisp', 'crawler', 'brawler', 'tumbler'],
  },
  Ice: {
    crest: SHARDS,
    wing: BOULDERS,
    tail: BUSHY,
    tint: 'Flying',
    plans: ['beast', 'tumbler', 'wisp'],
  },
  Fighting: { crest: FIN, tail: CLUB, tint: 'Electric', plans: ['brawler', 'brawler', 'beast'] },
  Poison: {
    crest: HORNS,
    tail: BARB,
    tint: 'Bug',
    plans: ['serpent', 'wisp', 'brawler', 'crawler'],
  },
  Ground: {
    wing: BOULDERS,
    tail: TAPERED,
    tint: 'Fighting',
    plans: ['crawler', 'brawler', 'serpent'],
  },
  Flying: { crest: FIN, wing: FEATHERS, tail: FLUKE, tint: 'Steel', plans: ['bird'] },
  Psychic: { crest: ORB, tail: CLUB, tint: 'Electric', plans: ['wisp', 'bird', 'beast'] },
  Bug: {
    crest: FEELERS,
    wing: GAUZE,
    tail: TAPERED,
    tint: 'Ice',
    plans: ['crawler', 'wisp', 'serpent'],
  },
  Rock: {
    crest: SHARDS,
    wing: BOULDERS,
    tail: CLUB,
    tint: 'Ground',
    plans: ['tumbler', 'crawler', 'brawler'],
  },
  Ghost: { crest: FLAME, tail: TAPERED, tint: 'Ice', plans: ['wisp', 'beast', 'tumbler', 'wisp'] },
  Dragon: {
    crest: HORNS,
    wing: LEATHER,
    tail: TAPERED,
    tint: 'Fire',
    plans: ['brawler', 'serpent', 'beast'],
  },
  Dark: { crest: HORNS, tail: BARB, tint: 'Fighting', plans: ['beast', 'brawler', 'serpent'] },
  Steel: {
    crest: SHARDS,
    tail: BARB,
    tint: 'Ground',
    plans: ['serpent', 'crawler', 'brawler', 'wisp'],
  },
  Fairy: { crest: ORB, wing: GAUZE, tail: BUSHY, tint: 'Ice', plans: ['wisp', 'beast', 'tumbler'] },
}
