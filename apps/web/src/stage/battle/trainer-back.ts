import { limb, oval, overlap, polygon, union } from '@tallgrass/art/shapes'
import { type Ramp, ShadedCanvas } from '../figures/shaded-canvas.ts'

const RED: Ramp = ['#f88870', '#e04840', '#a82c3c', '#541c30']
const WHITE: Ramp = ['#ffffff', '#ecf0f8', '#b8c0d8', '#484868']
const SKIN: Ramp = ['#ffe4c0', '#f8c8a0', '#d89870', '#744030']
const HAIR: Ramp = ['#84583c', '#5c3c30', '#402830', '#241824']
const JACKET: Ramp = ['#78b0f0', '#4880d0', '#3458a0', '#1c2850']
const JEANS: Ramp = ['#606c98', '#445078', '#303858', '#1c1c34']
const PACK: Ramp = ['#fce488', '#f0bc48', '#c08434', '#604024']

/** The second player has a white cap, a red jacket and long hair. */
export type PlayerLook = 'player' | 'player-2'

function drawHead(canvas: ShadedCanvas, look: PlayerLook): void {
  const capColors = look === 'player' ? RED : WHITE
  canvas.part(limb([46, 34, 46, 41], 4), SKIN)
  canvas.part(union(oval(49, 26, 12, 11), oval(61, 28, 1.6)), SKIN)
  canvas.part(
    polygon(
      34,
      18,
      57,
      18,
      55,
      25,
      52,
      25,
      51,
      34,
      48,
      32,
      45,
      37,
      42,
      33,
      37,
      35,
      37,
      31,
      31,
      30,
      34,
      26,
      30,
      24,
    ),
    HAIR,
  )
  canvas.mark(oval(58.5, 25.5, 1, 2.2), HAIR[3])
  canvas.part(oval(53, 28, 1.8, 2.6), SKIN)
  canvas.part(limb([57, 19, 69, 16], 2.8, 1.6), capColors)
  const cap = overlap(oval(47, 19, 14, 13), (x, y) => y < 24 - Math.abs(x - 42) / 5)
  canvas.part(cap, capColors)
  canvas.mark(overlap(cap, oval(62, 14, 6, 7)), WHITE[1])
  canvas.mark(limb([46, 8, 43, 15], 0.5), capColors[2])
  canvas.mark(overlap(cap, oval(42, 22, 4.5, 5)), HAIR[2])
  canvas.mark(limb([38, 22, 46, 22], 0.9), WHITE[1])
  canvas.part(oval(47, 5.5, 2, 1.2), capColors)
}

/** The player, seen from behind and looking to the upper right. */
export function drawTrainerBack(
  pose: 'ready' | 'throwing',
  look: PlayerLook = 'player',
): ShadedCanvas {
  const jacket = look === 'player' ? JACKET : RED
  const canvas = new ShadedCanvas(96)
  const throwing = pose === 'throwing'
  canvas.part(limb([53, 90, 61, 89], 3.4, 2.8), RED)
  canvas.part(limb([35, 91.5, 40, 91.5], 3.4), RED)
  canvas.part(union(limb([41, 68, 37, 85], 6, 4.4), limb([51, 68, 54, 83], 6, 4.4)), JEANS)
  canvas.part(limb(throwing ? [66, 40, 76, 30] : [64, 55, 72, 49], 3), SKIN)
  canvas.part(throwing ? oval(78, 28, 4) : oval(73, 48, 3.6), SKIN)
  if (!throwing) {
    canvas.part(oval(75, 43, 4.4), WHITE)
    canvas.part(
      overlap(oval(75, 43, 4.4), (_, y) => y < 43),
      RED,
    )
  }
  canvas.part(limb(throwing ? [56, 45, 65, 41] : [56, 45, 62, 53], 4.6, 4.2), jacket)
  canvas.part(union(limb([29, 54, 27, 64], 3), oval(27, 66, 3.6)), SKIN)
  canvas.part(limb([35, 45, 30, 53], 4.6, 4.2), jacket)
  canvas.part(
    polygon(34, 43, 40, 39, 53, 39, 58, 43, 57, 58, 59, 69, 46, 71, 33, 69, 35, 58),
    jacket,
  )
  drawHead(canvas, look)
  canvas.part(limb([41, 39.5, 51, 39.5], 2), WHITE)
  canvas.part(union(limb([37, 42, 38, 48], 1.4), limb([53, 42, 50, 48], 1.4)), PACK)
  canvas.part(union(oval(43, 54, 10.5, 9), limb([39, 61, 47, 61], 6.5)), PACK)
  canvas.part(limb([39, 62, 46, 62], 3), PACK)
  canvas.part(
    overlap(oval(43, 50, 10, 6), (_, y) => y > 45),
    PACK,
  )
  canvas.part(oval(42.5, 55, 1.8), RED)
  if (look === 'player-2')
    canvas.part(polygon(33, 26, 50, 26, 51, 40, 47, 49, 42, 46, 36, 50, 31, 42), HAIR)
  return canvas
}
