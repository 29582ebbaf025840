// What is painted over a figure's own picture for as long as it lasts.
import type { Rect } from '@tallgrass/areas'
import type { ElementName } from '@tallgrass/pokemon'
import type { Bearing, Hideout } from '../../scene.ts'
import type { Coat } from '../glaze.ts'
import type { Color, Raster } from '../raster.ts'
import { blob, corners, frame, hump, jitter, series, shift } from './geometry.ts'
import { blend, FOAM, INKS, type Ink, SMOKE, WHITE } from './ink.ts'
import type { Picture } from './picture.ts'
import { boulder, cloud, crystal, hoop, limb, line, solid, twinkle } from './shapes.ts'
import { stamp } from './stamp.ts'

const FACET = 11
const RAINBOW = [INKS.Psychic, INKS.Electric, INKS.Grass, INKS.Water]

/** Any pixel with one of these bits is brighter than an outline. */
const BRIGHT = 0x00c0c0c0

/** Changes each pixel of the figure but its outlines, which keep it in view on any ground. */
export function recolor(
  { pixels, width }: Raster,
  change: (color: Color, x: number, y: number) => Color,
): void {
  for (let index = 0; index < pixels.length; index++) {
    if (pixels[index] & BRIGHT)
      pixels[index] = change(pixels[index], index % width, Math.floor(index / width))
  }
}

/** A colour that comes over the figure, up to this share, and goes again. */
export function wash(color: number, most: number): Picture['coat'] {
  return (raster, _body, t) => recolor(raster, (own) => blend(own, color, hump(t) * most))
}

/** The highest pixel of the figure near its middle. */
function crownOf({ pixels, width }: Raster, body: Rect): { x: number; y: number } {
  const x = Math.round(body.x + body.width / 2)
  let y = body.y
  while (
    y < body.y + body.height / 2 &&
    pixels.subarray(y * width + x - 6, y * width + x + 6).every((color) => color === 0)
  )
    y++
  return { x, y }
}

/** Stellar is no type, and has every colour. */
export function teraInk(teraType: string, index: number): Ink {
  return INKS[teraType as ElementName] ?? RAINBOW[Math.abs(index) % RAINBOW.length]
}

function crystalCoat(teraType: string): Coat {
  return (raster, body, ms) => {
    const crown = crownOf(raster, body)
    const sheen = ((ms / 14) % 260) - 20
    recolor(raster, (color, x, y) => {
      const [rising, falling] = [x + (y >> 1), x - (y >> 1) + 110]
      const facet =
        Math.floor(rising / FACET) + Math.floor(falling / FACET) * 2 + Math.floor(y / FACET) * 4
      const ink = teraInk(teraType, facet)
      if (Math.abs(x + y - sheen) < 3) return blend(color, WHITE, 0.7)
      if (rising % FACET === 0 || falling % FACET === 0) return blend(color, ink.light, 0.55)
      return blend(color, [WHITE, ink.base, ink.shade][facet % 3], 0.42)
    })
    for (const lean of [-2, 2, -1, 1, 0]) {
      const foot = shift(crown, lean * 4, 1)
      crystal(
        raster,
        teraInk(teraType, lean + 2),
        foot,
        shift(foot, lean * 3.5, Math.abs(lean) * 4.5 - 22),
        lean ? 3 : 4.5,
      )
    }
    limb(raster, INKS.Steel, [blob(shift(crown, -9, 1), 2), blob(shift(crown, 9, 1), 2)])
    for (const side of [-1, 1]) {
      const at = {
        x: crown.x + side * body.width * 0.45,
        y: body.y + body.height * (0.4 + side * 0.2),
      }
      twinkle(raster, teraInk(teraType, side), at, 4 + Math.sin(ms / 400 + side) * 2)
    }
  }
}

const ice: Coat = (raster, body) => {
  const ink = INKS.Ice
  const place = (x: number, y: number) => ({
    x: body.x + body.width * x,
    y: body.y + (body.height - 1) * y,
  })
  const block = corners(
    place,
    [-0.08, 1, -0.12, 0.3, 0.15, -0.08, 0.7, -0.14, 1.1, 0.2, 1.08, 1, -0.08, 1],
  )
  recolor(raster, (color) => blend(color, ink.base, 0.55))
  raster.thinly(0.25, () => raster.polygon(ink.light, block))
  line(raster, ink.shade, block, 1.4)
  line(raster, WHITE, block, 0.6)
  line(raster, WHITE, corners(place, [0.15, -0.08, 0.28, 0.25, -0.12, 0.3]))
  line(raster, WHITE, corners(place, [0.28, 0.25, 0.85, 0.35, 1.1, 0.2]))
  for (const x of [-0.05, 0.2, 0.8, 1.05])
    crystal(raster, ink, place(x, 1), shift(place(x, 1), (x - 0.5) * 14, -18), 4)
}

const snore: Coat = (raster, body, ms) => {
  const crown = crownOf(raster, body)
  recolor(raster, (color) => blend(color, INKS.Flying.line, 0.25))
  for (const step of [0, 1]) {
    const rise = (step / 2 + ms / 2400) % 1
    stamp(
      raster,
      INKS.Flying,
      'snore',
      shift(crown, 8 + rise * 18, 2 - rise * 20),
      rise > 0.5 ? 2 : 1,
    )
  }
}

/** Takes the figure's place, to show where it has gone. */
function trace(hideout: Hideout): Coat {
  return (raster, body, ms) => {
    const spot = { x: body.x + body.width / 2, y: raster.height - 9 }
    const beat = (ms / 1400) % 1
    raster.clear()
    if (hideout === 'ground') {
      cloud(
        raster,
        INKS.Ground,
        series(5, (share) =>
          blob(shift(spot, share * 40 - 20, 1 - hump(share) * 4), 5 + hump(share) * 5),
        ),
      )
      raster.oval(SMOKE.line, shift(spot, 0, -7), 12, 4)
      for (const side of [-1, 1]) boulder(raster, INKS.Rock, shift(spot, side * 27, 3), 4, side)
    } else if (hideout === 'water') {
      raster.oval(INKS.Water.shade, spot, 29, 8)
      hoop(raster, INKS.Water, spot, 29, 8, 2)
      raster.oval(WHITE, spot, 6 + beat * 18, 2 + beat * 4, 1)
      stamp(raster, INKS.Water, 'bubble', shift(spot, jitter(1) * 8, -8 - beat * 16))
    } else if (hideout === 'shadow') {
      raster.oval(INKS.Ghost.shade, spot, 29, 8)
      raster.oval(INKS.Ghost.line, spot, 26, 6)
      for (const side of [-1, 1])
        raster.polygon(WHITE, corners(frame(spot, 1, 0, side), [3, 1, 13, -3, 11, 2]))
    } else {
      raster.thinly(0.5, () => raster.oval(SMOKE.line, spot, 20 + hump(beat) * 3, 6))
      for (const step of [0, 1]) {
        const place = frame(shift(spot, 0, -20 - step * 11 - hump(beat) * 4), 1)
        solid(raster, FOAM, corners(place, [0, -7, 11, 2, 11, 7, 0, -1, -11, 7, -11, 2]))
      }
    }
  }
}

export function coatFor({ hideout, teraType, ailment }: Bearing): Coat | undefined {
  if (hideout) return trace(hideout)
  const coats = [
    teraType && crystalCoat(teraType),
    ailment === 'freeze' && ice,
    ailment === 'sleep' && snore,
  ]
  const worn = coats.filter((coat) => typeof coat === 'function')
  if (worn.length === 0) return undefined
  return (raster, body, ms) => {
    for (const coat of worn) coat(raster, body, ms)
  }
}
