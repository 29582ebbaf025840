import { Bitmap, type Ink, picture } from '../../../packages/art/src/bitmap.ts'
import { noise } from '../../../packages/art/src/noise.ts'

// Each face of a wall is 32 pixels square. B, b and c are its paper or stone, and O, o and u its trim.

function wall(ink: Ink): Bitmap {
  return new Bitmap(32, 32).fill(ink)
}

function skirted(face: Bitmap): Bitmap {
  return face.rect(0, 28, 32, 1, 'O').rect(0, 29, 32, 2, 'o').rect(0, 31, 32, 1, 'u')
}

function panelled(face: Bitmap): Bitmap {
  face.rect(0, 22, 32, 1, 'O').rect(0, 23, 32, 1, 'u').rect(0, 24, 32, 8, 'o')
  for (const left of [1, 9, 17, 25]) face.box(left, 25, 6, 4, 'uoO')
  return face.rect(0, 30, 32, 1, 'O').rect(0, 31, 32, 1, 'u')
}

function blocks(width: number, height: number): Ink {
  return (x, y) => {
    const across = (x + (Math.floor(y / height) % 2) * (width / 2)) % width
    if (y % height === height - 1 || across === width - 1) return 'c'
    return y % height === 0 && across < width - 3 ? 'B' : 'b'
  }
}

/** Boulders packed from the top down, which tile from side to side. */
function crags(): Bitmap {
  const face = wall('c')
  for (let row = 0; row < 5; row++) {
    for (let column = -1; column < 5; column++) {
      const roll = noise(column & 3, row, 2)
      face.ball(
        column * 8 + (row % 2) * 4 + (roll % 3),
        row * 7 + 1 + ((roll >> 4) & 1),
        4.6,
        4,
        'Bbc',
      )
    }
  }
  return face.rect(0, 31, 32, 1, 'u')
}

const FLEUR = picture(`
  ..B..
  .BBB.
  B.B.B
  .BcB.
  ..B..`)

const GLYPHS = picture(`
  .ccc....c...c.c...ccccc...c..c..
  c...c..c.c..c.c...c...c..c.cc.c.
  c.c.c.c...c.ccc...c.c.c..c....c.
  c...c..c.c...c....c.ccc...c..c..
  .ccc....c....c....c........cc...`)

const TWINKLE = picture(`
  ..Y..
  ..w..
  YwwwY
  ..w..
  ..Y..`)

/** Great blocks, over a plinth that is carved with small arches. */
function ashlar(): Bitmap {
  const face = wall(blocks(16, 7))
    .rect(0, 21, 32, 11, 'o')
    .rect(0, 21, 32, 1, 'O')
    .rect(0, 31, 32, 1, 'u')
  for (const x of [4, 12, 20, 28])
    face
      .oval(x, 26, 2.4, 2.6, 'u')
      .rect(x - 2, 26, 4, 4, 'u')
      .rect(x + 2, 25, 1, 5, 'O')
  return face
}

function trellis(): Bitmap {
  const face = wall((x, y) => ((x + y) % 8 === 0 || (x - y) % 8 === 0 ? 'B' : y < 12 ? 'b' : 'c'))
  for (let leaf = 0; leaf < 22; leaf++) {
    const y = 23 - (leaf % 11) * 2
    face.ball(
      (leaf < 11 ? 7 : 23) + Math.sin(leaf * 2.1) * 4,
      y + (leaf < 11 ? 0 : 5),
      2.4,
      2,
      'Llm',
    )
  }
  for (const [x, y] of [
    [8, 8],
    [4, 17],
    [24, 13],
  ])
    face.ball(x, y, 1.6, 1.6, 'wYy')
  const bricks = wall(blocks(8, 4)).swapped('Bbc', 'Oou')
  return face.rect(0, 24, 32, 8, (x, y) => bricks.at(x, y))
}

function pipes(): Bitmap {
  const face = wall(blocks(16, 16))
  for (const top of [7, 21]) {
    face.rect(0, top, 32, 4, (_, y) => 'Ooou'[y - top]).rect(0, top + 4, 32, 1, 'c')
    face.box(top === 7 ? 5 : 22, top - 1, 3, 6, 'fed')
  }
  return face
    .cylinder(14, 11, 4, 10, 'Oou')
    .ball(16, 16, 3, 3, 'wCe')
    .dot(16, 15, 'k')
    .rect(0, 29, 32, 3, 'c')
}

function cables(): Bitmap {
  const face = wall(blocks(16, 24)).box(3, 7, 9, 11, 'ccB')
  face.rect(5, 9, 2, 2, 'L').rect(8, 9, 2, 2, 'O').rect(5, 13, 5, 1, 'a').rect(5, 15, 3, 1, 'a')
  face.polygon([25, 5, 19, 14, 23, 14, 21, 21, 28, 11, 24, 11], 'O')
  return face
    .rect(0, 24, 32, 7, (x, y) => ((x + y) % 8 < 4 ? 'O' : 'c'))
    .rect(0, 23, 32, 1, 'B')
    .rect(0, 31, 32, 1, 'k')
}

export function drawFacings(): Record<string, Bitmap> {
  const damask = wall((x) => (x % 16 === 15 ? 'c' : 'b'))
  for (const [x, y] of [
    [5, 5],
    [21, 5],
    [5, 14],
    [21, 14],
  ])
    damask.stamp(FLEUR, x, y)
  const stars = wall((x, y) =>
    noise(x, y, 1) % 47 === 0 ? 'B' : y + ((x + y) % 2) * 3 < 13 ? 'c' : 'b',
  )
  return {
    stripes: panelled(wall((x, y) => (x % 8 < 4 ? 'B' : x % 8 === 6 && y % 4 === 1 ? 'c' : 'b'))),
    damask: panelled(damask),
    logs: wall((x, y) => (y % 8 === 4 && noise(x >> 2, y) % 3 === 0 ? 'c' : 'bBBbbbcu'[y % 8])),
    panels: skirted(
      wall((x, y) => (y === 20 || y === 21 ? 'c' : x % 16 === 15 ? 'b' : y > 21 ? 'b' : 'B')),
    ),
    band: skirted(
      wall((x, y) => (y > 20 ? (x % 8 === 7 || y === 21 ? 'c' : 'b') : 'B')).rect(0, 5, 32, 2, 'O'),
    ),
    hull: skirted(
      wall((x, y) =>
        x % 16 === 15 || (y % 4 === 2 && [1, 13].includes(x % 16)) ? 'c' : y > 21 ? 'b' : 'B',
      ).rect(0, 22, 32, 2, 'O'),
    ),
    bricks: skirted(wall(blocks(8, 4))).rect(0, 9, 32, 4, (_, y) => 'Ooou'[y - 9]),
    ashlar: ashlar(),
    trellis: trellis(),
    pipes: pipes(),
    cables: cables(),
    stars: skirted(
      stars.stamp(TWINKLE, 4, 7).stamp(TWINKLE, 21, 18).dot(24, 8, 'w').dot(11, 22, 'w'),
    ),
    drapes: skirted(wall((x) => 'bBBbbbcc'[x % 8])).rect(0, 0, 32, 12, (x, y) => {
      const hem = 5 + Math.round(Math.sin(((x % 16) + 0.5) * (Math.PI / 16)) * 4)
      return y > hem + 1 ? '.' : y > hem ? 'c' : y === hem ? 'O' : (hem - y) % 3 === 0 ? 'c' : 'B'
    }),
    waves: skirted(
      wall((x, y) => {
        const depth = y - Math.round(Math.abs(Math.sin((x * Math.PI) / 16)) * 4)
        return depth === 9 || depth === 18 ? 'w' : depth < 9 ? 'B' : depth < 18 ? 'b' : 'c'
      }),
    ),
    screens: skirted(
      wall((x, y) => {
        if (x % 32 < 3) return 'Oou'[x % 32]
        if (y > 22) return y === 23 ? 'u' : 'o'
        return x % 6 === 2 || y % 6 === 5 ? 'c' : y < 12 ? 'b' : 'B'
      }),
    ),
    glyphs: wall(blocks(16, 8))
      .rect(0, 15, 32, 9, (_, y) => (y === 15 || y === 23 ? 'u' : 'B'))
      .stamp(GLYPHS, 0, 17)
      .rect(0, 31, 32, 1, 'u')
      .rect(3, 29, 6, 2, 'm')
      .rect(4, 28, 3, 2, 'l'),
    strata: wall((x, y) => {
      const layer = (y + [0, 0, 1, 1, 2, 1, 1, 0][x >> 2]) % 11
      if (y === 31) return 'u'
      return (x + Math.floor(y / 11) * 5) % 13 === 0 && layer < 7 ? 'c' : 'BBbbbbcBbbc'[layer]
    }),
    ice: wall((x, y) => {
      const shard = (x + (y > 12 + ((x * 5) % 8) ? 3 : 0)) % 8
      if (y > 30) return 'u'
      if (y > 26 + (x % 8 < 4 ? 1 : 0)) return y > 29 ? 'c' : 'w'
      return shard === 1 && y % 12 < 5 ? 'w' : 'BBBbbbcc'[shard]
    }),
    timbers: crags()
      .rect(0, 3, 32, 4, (_, y) => 'Ooou'[y - 3])
      .cylinder(2, 7, 4, 25, 'Oou')
      .dot(3, 4, 'k')
      .line(6, 11, 10, 7, 'o')
      .line(6, 12, 11, 7, 'u'),
  }
}
