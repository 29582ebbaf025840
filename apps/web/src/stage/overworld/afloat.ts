import { PALETTE } from '@tallgrass/art'
import type { PixelSprite } from '@tallgrass/pokemon'

/** How far up the trainer sits on the float. */
export const SEAT = 3

/** The front of the float that carries the trainer over water, with its wake. */
export const FLOAT: PixelSprite = {
  colors: { k: PALETTE.k, Y: PALETTE.Y, y: PALETTE.y, r: PALETTE.r, x: PALETTE.x, A: PALETTE.A },
  pixels: [
    '...kkk..........kkk...',
    '..kYYYk........kYYyk..',
    '.kYYYYYkkkkkkkkYYYyyk.',
    'AkYrrYYYYYrrYYYYYrxykA',
    'AkyrrrYYYYrrYYYYrxxykA',
    'AAkxxxyyyyxxyyyyxxxkAA',
    '.AAkkkyyyyxxyyyykkkAA.',
    '...AAAkkkkkkkkkkAAA...',
    '......AAAAAAAAAA......',
  ],
}

/** The water around anyone else who is in it. */
export const RIPPLE: PixelSprite = {
  colors: { A: PALETTE.A, a: PALETTE.a },
  pixels: [
    '.AA............AA.',
    'AaaAAAAAAAAAAAAaaA',
    'AaaaaaaaaaaaaaaaaA',
    '.AAaaaaaaaaaaaaAA.',
    '...AAAaaaaaaAAA...',
    '......AAAAAA......',
  ],
}
