import { PALETTE } from '@tallgrass/art'
import { ELEMENTS, type ElementName } from '@tallgrass/pokemon'
import { ELEMENT_RAMPS } from '../../figures/element-ramps.ts'
import type { Color } from '../raster.ts'

export interface Ink {
  readonly light: Color
  readonly base: Color
  readonly shade: Color
  readonly line: Color
}

function colorOf(hex: string): Color {
  const rgb = Number.parseInt(hex.slice(1), 16)
  return (0xff000000 | ((rgb & 0xff) << 16) | (rgb & 0xff00) | (rgb >> 16)) >>> 0
}

function inkOf(ramp: readonly string[]): Ink {
  const [light, base, shade, line] = ramp.map(colorOf)
  return { light, base, shade, line }
}

function fromPalette(keys: string): Ink {
  return inkOf([...keys].map((key) => PALETTE[key]))
}

export const WHITE: Color = colorOf(PALETTE.w)
export const FOAM: Ink = fromPalette('wwCe')
export const IVORY: Ink = fromPalette('wwfk')
export const SMOKE: Ink = fromPalette('fedk')
export const RED: Ink = fromPalette('Rrxk')
export const GOLD: Ink = fromPalette('wYyu')

export const INKS = Object.fromEntries(
  ELEMENTS.map((element) => [element, inkOf(ELEMENT_RAMPS[element])]),
) as Readonly<Record<ElementName, Ink>>

/** `share` of the way from one colour to another. */
export function blend(from: Color, to: Color, share: number): Color {
  let color = 0xff000000
  for (let shift = 0; shift < 24; shift += 8) {
    const channel = (from >> shift) & 0xff
    color |= (channel + (((to >> shift) & 0xff) - channel) * share) << shift
  }
  return color
}
