import { Bitmap } from '../../packages/art/src/bitmap.ts'
import { frontBlades, tallGrass } from './plants.ts'
import { BALL } from './things.ts'

const SIDE = 32

/** A ball in tall grass. It keeps to the middle, because launchers crop icons to a circle. */
export function drawIcon(size: number): Bitmap {
  const icon = new Bitmap(SIDE, SIDE).fill('a').oval(16, 15, 13, 13, 'A').rect(0, 22, SIDE, 10, 'm')
  for (const x of [0, 16]) icon.stamp(tallGrass(0), x, 15)
  icon.stamp(BALL, 10, 9)
  for (const x of [-8, 8, 24]) icon.stamp(frontBlades(1), x, 11).stamp(frontBlades(0), x, 16)
  const scale = size / SIDE
  return new Bitmap(size, size).fill((x, y) =>
    icon.at(Math.floor(x / scale), Math.floor(y / scale)),
  )
}
