import { chain, limb, oval, polygon, type Shape, union } from '@tallgrass/art/shapes'
import type { ElementName } from '@tallgrass/pokemon'

/** A facet of a badge, about its middle and within 10 pixels of it, and its colours from light to dark. */
export type Facet = readonly [shape: Shape, ramp: string]

/** In place of a ramp: the colour of the badge's jewel, which its name chooses. */
export const JEWEL = 'jewel'

function paired(shape: Shape): Shape {
  return (x, y) => shape(Math.abs(x), y)
}

function without(shape: Shape, hole: Shape): Shape {
  return (x, y) => shape(x, y) && !hole(x, y)
}

/** Copies of a shape, evenly spaced about the middle. */
function around(count: number, shape: Shape): Shape[] {
  return Array.from({ length: count }, (_, index): Shape => {
    const angle = (2 * Math.PI * index) / count
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)]
    return (x, y) => shape(x * cos + y * sin, y * cos - x * sin)
  })
}

function facets(ramp: string, ...shapes: Shape[]): Facet[] {
  return shapes.map((shape) => [shape, ramp])
}

/** Each type's design, from its back to its front. */
export const MOTIFS: Readonly<Record<ElementName, readonly Facet[]>> = {
  Normal: [
    [paired(polygon(0, -11, 3.4, -4, 10.8, -3, 5.4, 2.4, 7, 10, 0, 6)), 'wPq'],
    [oval(0, 0.5, 3), JEWEL],
  ],
  Fire: [
    [
      union(oval(0, 3, 7.6, 7), polygon(-7, 2, -7, -6, -4, -3, 1, -11, 4, -3, 7, -6, 7.6, 3)),
      'Rrx',
    ],
    [union(oval(0, 5, 4.4, 4), polygon(-4, 4, 0.6, -4, 4, 4)), 'YYy'],
    [oval(0, 6, 2), JEWEL],
  ],
  Water: [
    [union(oval(0, 3, 7.4, 7), polygon(-6.4, 0, 0, -11, 6.4, 0)), 'Aab'],
    [without(oval(0, 3, 5.4, 5), oval(-1.5, 1, 5.4, 5)), 'zzz'],
    [limb([-4, 3, -2, -2], 1), 'wwA'],
    [oval(1, 4, 2), JEWEL],
  ],
  Electric: [
    [polygon(-1, -10, 8, -10, 3, -3, 9, -3, -5, 11, -2, 3, -8, 3), 'wYy'],
    [oval(0, -1, 2), JEWEL],
  ],
  Grass: [
    [limb([-9, 9, -4, 4], 1.2), 'Oou'],
    [polygon(-7, 7, -8, 0, -5, -6, 1, -9, 10, -10), 'HLl'],
    [polygon(-7, 7, 10, -10, 9, -1, 6, 5, 0, 8), 'Llm'],
    [limb([-6, 6, 5, -5], 0.6), 'mmm'],
    [oval(-4, 4, 2.2), JEWEL],
  ],
  Ice: [
    ...facets('wAa', ...around(6, polygon(0, 0, -3.2, -6.5, 0, -11, 3.2, -6.5))),
    [oval(0, 0, 3), JEWEL],
  ],
  Fighting: [
    [polygon(-6, 4, 6, 4, 6, 10, -6, 10), 'wCf'],
    [polygon(-8, -3, 8, -3, 8, 3, 5, 6, -5, 6, -8, 3), 'Rrx'],
    ...facets('Rrx', ...[-6, -2, 2, 6].map((x) => limb([x, Math.abs(x) / 4 - 8, x, -3], 2.1))),
    [limb([-7, 1, 0, 1], 2.2), 'SRr'],
    [oval(0, 8, 2), JEWEL],
  ],
  Poison: [
    [union(oval(0, 4, 8, 6), polygon(-3, -7, 3, -7, 3, 0, -3, 0)), 'wCf'],
    [without(oval(0, 4, 8, 6), polygon(-9, -3, 9, -3, 9, 2, -9, 1)), 'Vvc'],
    [limb([-3, -8, 3, -8], 1.8), JEWEL],
    ...facets('wVV', oval(-3, 5, 1.4), oval(3, 4, 1), oval(0.5, 7.5, 0.8)),
  ],
  Ground: [
    [polygon(-10, 4, 10, 4, 10, 8, 8, 9, -8, 9, -10, 8), 'Oou'],
    [polygon(-9, 4, -6, -1, 6, -1, 9, 4), 'POo'],
    [polygon(-6, -1, 0, -11, 6, -1), 'wPq'],
    [oval(0, 2, 2.4), JEWEL],
  ],
  Flying: [
    [paired(limb([1, 7, 7, 5], 2.4, 1.6)), 'ABb'],
    [paired(limb([1, 5, 8.6, -1], 2.8, 1.6)), 'wAB'],
    [paired(limb([2, 2, 8.4, -8], 2.8, 1.5)), 'wwB'],
    [oval(0, 4, 3), JEWEL],
  ],
  Psychic: [
    ...facets('wYy', ...around(8, polygon(-2.4, -5, 0, -11, 2.4, -5))),
    [oval(0, 0, 7.6), 'SRv'],
    [paired(polygon(0, -4, 4, -3, 7, 0, 4, 3, 0, 4)), 'wwC'],
    [oval(0, 0, 3), JEWEL],
    [oval(0, 0, 1, 2), 'kkk'],
  ],
  Bug: [
    [paired(chain(2, -5, 1, 5, -8, 1, 3, -9.5, 0.8)), 'Oou'],
    [paired(union(limb([5, 0, 9, -2], 0.9), limb([5, 5, 9, 7], 0.9))), 'ouu'],
    [oval(0, -4, 4, 3), 'edk'],
    [oval(0, 3, 7), 'HLm'],
    [limb([0, -3, 0, 10], 0.6), 'nmm'],
    [paired(oval(4, 3, 2)), JEWEL],
  ],
  Rock: [
    [polygon(-4, -9, 4, -9, 9, -4, 9, 4, 4, 9, -4, 9, -9, 4, -9, -4), 'fed'],
    [polygon(-4, -9, 4, -9, 0, 0, -9, 4, -9, -4), 'wCf'],
    [polygon(4, -9, 9, -4, 9, 4, 0, 0), 'Cfe'],
    [paired(polygon(0, -5, 2.5, -5, 5, -2.5, 5, 2.5, 2.5, 5, 0, 5)), 'POo'],
    [oval(0, 0, 2), JEWEL],
  ],
  Ghost: [
    [union(oval(0, -2, 8), paired(polygon(0, -2, 8, -2, 9, 10, 4.5, 6, 0, 10.5))), 'Vvc'],
    [paired(polygon(1, 0, 6, -4, 6, 0, 3, 1.4)), 'wwY'],
    [oval(0, -6, 2), JEWEL],
  ],
  Dragon: [
    [paired(limb([4, -3, 8.4, -9.4], 2.4, 0.8)), 'wPq'],
    [paired(polygon(5, -2, 10.6, -1, 5, 4)), 'Rrx'],
    [paired(polygon(0, -7, 6, -5, 7, 0, 4, 4, 3, 10, 0, 10)), 'Bbc'],
    [paired(polygon(1.6, 2, 2, 0, 6, -2, 5, 1)), 'YYY'],
    [paired(oval(1.5, 7.5, 0.6)), 'kkk'],
    [oval(0, -4, 2), JEWEL],
  ],
  Dark: [
    [oval(0, 0, 9), 'edk'],
    [without(oval(0, 0, 9), oval(3.5, -2, 7)), 'wYy'],
    [polygon(3, -6, 6.4, -2, 3, 2, -0.4, -2), JEWEL],
  ],
  Steel: [
    [union(oval(0, 0, 7.4), ...around(8, polygon(-2, -10, 2, -10, 2, 0, -2, 0))), 'wfe'],
    [oval(0, 0, 4.6), 'ddC'],
    [oval(0, 0, 3), JEWEL],
  ],
  Fairy: [
    [paired(oval(4.5, 5, 4, 4.4)), 'wVv'],
    [paired(limb([2, -1, 6, -5], 2.6, 4.2)), 'wRr'],
    [paired(oval(6, -5, 1.6)), 'wwS'],
    [oval(0, 0.5, 2.2, 4), JEWEL],
  ],
}
