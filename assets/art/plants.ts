import { Bitmap, type Frames, picture, series, strip } from '../../packages/art/src/bitmap.ts'
import { noise } from '../../packages/art/src/noise.ts'

/** Clumps of leaves, laid from the bottom up like shingles and lit as one mass. */
export function foliage(
  canvas: Bitmap,
  x: number,
  y: number,
  wide: number,
  tall: number,
  seed: number,
): Bitmap {
  canvas.oval(x, y, wide - 1, tall - 1, 'm')
  const rows = Math.round((tall - 3) / 2.2)
  for (let row = rows; row >= 0; row--) {
    const down = (row / rows) * 2 - 1
    const reach = (wide - 4) * Math.sqrt(1 - down * down * 0.85)
    const columns = Math.max(1, Math.round(reach / 2.9))
    for (let column = columns; column >= 0; column--) {
      const across = (column / columns) * 2 - 1
      const roll = noise(column, row, seed)
      const shade = down + across * 0.45 + (roll % 5) * 0.06
      const ramp = shade < -0.55 ? 'LLl' : shade < 0.25 ? 'Llm' : shade < 0.85 ? 'lmn' : 'mmn'
      const top = y + down * (tall - 4) + ((roll >> 4) & 1)
      canvas.ball(Math.round(x + across * reach), Math.round(top), 4, 3.7, ramp)
    }
  }
  return canvas
}

export function trunk(width: number, height: number, girth: number): Bitmap {
  const left = (width - girth) / 2
  return new Bitmap(width, height)
    .box(left - 1, height - 5, girth + 2, 2, 'oou')
    .box(left, height - 16, girth, 13, 'Oou')
    .rect(left, height - 16, girth, 9, 'u')
}

export function tree(width: number, height: number, seed: number): Bitmap {
  const crown = (height - 8) / 2
  const stem = trunk(width, height, 2 * Math.round(width / 11))
  return foliage(stem, width / 2, crown + 1, width / 2 - 1, crown, seed)
    .outlined('n')
    .shadowed(width / 2 - 2, 4)
}

function pine(width: number, height: number, seed: number): Bitmap {
  const canvas = trunk(width, height, 4)
  const tiers = Math.round(height / 10)
  for (let tier = tiers; tier > 0; tier--) {
    const bottom = Math.round(4 + ((height - 12) * tier) / tiers)
    const spread = ((width / 2 - 1) * (tier + 1)) / (tiers + 1)
    const rise = tier === 1 ? bottom - 1 : 14
    canvas.fill((x, y) => {
      const across = (x + 0.5 - width / 2) / spread
      const down = (y - bottom + rise + 1) / rise
      const hem = bottom + ((x + tier + seed) % 4 < 2 ? 1 : 0) - Math.round(across * across * 2)
      if (y > hem || Math.abs(across) > down) return '.'
      if (y === hem) return 'n'
      if (y === hem - 1 || across > down * 0.45) return 'm'
      return across < -0.1 && y < hem - 2 ? 'L' : 'l'
    })
  }
  return canvas.outlined('n').shadowed(width / 2 - 2, 4)
}

function spire(width: number, height: number, seed: number): Bitmap {
  const canvas = new Bitmap(width, height)
  const lean = seed === 0 ? 1 : -1
  for (const [offset, scale] of [
    [0, 1],
    [0.22 * lean, 0.5],
    [-0.24 * lean, 0.35],
  ]) {
    const tall = (height - 4) * scale
    for (let rise = 0; rise < tall - 2; rise += 3) {
      const radius = 1.5 + width * 0.3 * Math.sqrt(scale) * (1 - rise / tall)
      canvas.ball(width * (0.5 + offset), height - 6 - rise, radius, 3.5, 'Oou')
    }
  }
  return canvas.outlined().shadowed(width / 2 - 1, 4)
}

function palm(seed: number): Bitmap {
  const canvas = new Bitmap(26, 32)
  for (let y = 27; y > 8; y -= 3) canvas.box(11 + (y < 18 ? 1 : 0), y - 1, 4, 3, 'pOo')
  for (const [reach, lift] of [
    [-6, 7],
    [6, 7],
    [-10, 3],
    [10, 3],
    [-8, -3],
    [8, -3],
  ]) {
    for (let along = 0; along <= 1; along += 0.1) {
      const y = 9 - along * (lift + 5) + along * along * 6
      canvas.ball(13 + along * reach, y, 2.4 - along, 2.4 - along, 'Llm')
    }
  }
  const grown = canvas.ball(13, 11, 2, 2, 'Oou').outlined('n').shadowed(8)
  return seed === 0 ? grown : grown.mirrored()
}

const BACK_BLADES = picture(`
  .......n........
  ..n...nLn....n..
  .nLn..nLln..nLn.
  .nLLn.nLln.nLln.
  ..nLlnLLlnnLlln.
  n.nLllnLlnLllm.n
  LnnLllmllnLlmnnL
  LlnmllmlmmllmnLl
  llmmllmlmmlmmLlm
  mlmmmlmmmmlmmlmm
  mmmmmmmmmmmmmmmm
  mmmmmmmmmmmmmmmm`)
const FRONT_BLADES = picture(`
  ...n........n...
  ..nLn..n...nLn..
  n.nLLnnLn.nLln.n
  LnnLllnLlnLllnnL
  LLnLllnLlnLlmnLl
  nLlmllmllmllmLln
  .nllmlmlmmlmllm.
  ..nmmmmmmmmmmn..`)
const LEAN = [0, 1, 0, -1]

/** The tips bend with the wind, and the roots stay where they are. */
export function swayed(blades: Bitmap, frame: number): Bitmap {
  return blades.redrawn((x, y) => blades.at(y < 4 ? (x - LEAN[frame]) & 15 : x, y))
}

export function frontBlades(frame: number): Bitmap {
  return new Bitmap(16, 16).stamp(swayed(FRONT_BLADES, frame), 0, 8).swapped('n', 'm')
}

export function tallGrass(frame: number): Bitmap {
  const back = swayed(BACK_BLADES, frame).swapped('n', 'm')
  const roots = new Bitmap(16, 16).oval(8, 13, 8, 3, 'g').stamp(back)
  return roots.rect(1, 10, 14, 2, 'n').stamp(frontBlades(frame)).rect(4, 15, 8, 1, 'n')
}

const BLOOM = strip(`
  ..11... ...11..
  .1111.. ..1111.
  11YY12. .11YY12
  11Yy22. .11Yy22
  .1222.. ..1222.
  m.22.m. m..22m.
  .mmmm.. .mmmm..`)
const MUSHROOM = picture(`
  .......
  ..111..
  .1w112.
  1111w22
  .22222.
  ..Cf...
  ..ff-..`)
const PETALS = ['Rr', 'wC', 'Vv']

/** Each colour has two frames. */
function bed(index: number, plant: Bitmap): Bitmap {
  const tinted = plant.swapped('12', PETALS[index >> 1])
  return new Bitmap(16, 16).stamp(tinted, 1, 1).stamp(tinted, 8, 8)
}

const PICKET = picture(`
  ..ee..
  .ewCe.
  ewwCfe
  ewwCfe
  ewwCfe
  ewwCfe
  ewwCfe
  ewwCfe
  ewCCfe
  dCCffd
  .dddd-
  .-----`)

/** Bits 0, 1 and 2 of `joins` carry the pickets on to the west, east and south. */
function fence(joins: number): Bitmap {
  const canvas = new Bitmap(16, 16)
  const left = joins & 1 ? 0 : 8
  const width = (joins & 2 ? 16 : 8) - left
  canvas.rect(left, 6, width, 4, 'e').rect(left, 7, width, 2, 'C').stamp(PICKET, 5, 2)
  if (joins & 1) canvas.stamp(PICKET, -3, 2)
  if (joins & 2) canvas.stamp(PICKET, 13, 2)
  return joins & 4 ? canvas.stamp(PICKET, 5, 9) : canvas
}

function paling(): Bitmap {
  const canvas = new Bitmap(22, 12).rect(1, 4, 20, 4, 'e').rect(1, 5, 20, 2, 'C')
  return canvas.stamp(PICKET).stamp(PICKET, 8, 0).stamp(PICKET, 16, 0)
}

function boulder(variant: number): Bitmap {
  const rock = new Bitmap(16, 16).ball(8, 9, 7, 5.5, 'fed').ball(7 + variant * 2, 6, 5, 4.5, 'Cfe')
  return rock.line(9, 8, 7, 11, 'd').line(7, 11, 4, 11, 'd').outlined().shadowed(8)
}

function bush(variant: number): Bitmap {
  const leaves = new Bitmap(16, 16).ball(8, 10, 6, 4, 'lmn').ball(11.5, 8, 3.5, 4, 'lmn')
  leaves.ball(4.5, 8, 3.5, 4, 'Llm').ball(10, 5, 3.5, 3, 'Llm').ball(6, 4.5, 3.5, 3, 'LLl')
  leaves.ball(8, 8.5, 3.5, 3, 'Llm')
  if (variant === 1) {
    for (const x of [3, 7, 10]) leaves.rect(x, 4 + (x % 8), 2, 2, 'r').dot(x, 4 + (x % 8), 'R')
  }
  return leaves.outlined('n').shadowed(8)
}

function pond(): Bitmap {
  const canvas = new Bitmap(24, 26)
    .oval(12, 14, 12, 11, 'H')
    .oval(12, 13.5, 11, 10, 'o')
    .oval(12, 15, 10, 8, 'z')
  canvas
    .oval(12, 16, 9.5, 7, 'a')
    .rect(6, 14, 4, 1, 'A')
    .rect(9, 20, 5, 1, 'A')
    .ball(16, 16, 3, 2, 'Llm')
    .dot(16, 15, 'R')
  for (const [x, top] of [
    [3, 3],
    [5, 0],
    [7, 2],
  ])
    canvas.rect(x, top, 1, 10 - top, 'm').rect(x, top, 1, 3, 'u')
  return canvas
}

function palmGrove(seed: number): Bitmap {
  const { width, height } = palm(0)
  return new Bitmap(width + 16, height + 14)
    .stamp(palm(seed), 9, 0)
    .stamp(palm(1 - seed), 0, 10)
    .stamp(palm(seed), 16, 14)
}

/** What grows or stands on the land, and changes colour with it. */
export function drawPlants(): Frames {
  return {
    ...series('tree', 2, (seed) => tree(22, 26, seed)),
    ...series('tree-wide', 2, (seed) => tree(36, 40, seed)),
    ...series('pine', 2, (seed) => pine(22, 29, seed)),
    ...series('pine-wide', 2, (seed) => pine(36, 43, seed)),
    ...series('spire', 2, (seed) => spire(20, 28, seed)),
    ...series('spire-wide', 2, (seed) => spire(36, 42, seed)),
    ...series('palm', 2, palm),
    ...series('palm-wide', 2, palmGrove),
    ...series('tall', 4, tallGrass),
    ...series('tall-front', 4, frontBlades),
    ...series('flowers', 6, (index) => bed(index, BLOOM[index % 2])),
    ...series('mushrooms', 6, (index) => bed(index, MUSHROOM)),
    ...series('fence', 8, fence),
    ...series('boulder', 2, boulder),
    ...series('bush', 2, bush),
    trampled: new Bitmap(26, 22)
      .oval(13, 11, 13, 11, (x, y) => ((x + y) % 2 ? 'G' : '.'))
      .oval(13, 11, 11, 9, 'G')
      .oval(13, 11, 9, 7, 'H'),
    'pond/0': pond(),
    paling: paling(),
    grass: tallGrass(0),
    'big-tree': tree(60, 64, 3),
    wall: new Bitmap(16, 16)
      .fill('d')
      .box(0, 0, 15, 7, 'Cfe')
      .box(-8, 8, 15, 7, 'fed')
      .box(8, 8, 15, 7, 'fed'),
  }
}
