import { encode } from 'fast-png'

export const BACKGROUND = [0x20, 0x40, 0x60]

const [ACROSS, DOWN, DIAGONAL] = [2 ** 31, 2 ** 30, 2 ** 29]
const FLIPS = [0, 1, 2, 3, 4, 5, 6, 7].map((bits) => bits * DIAGONAL)
const [COLUMNS, ROWS] = [20, 12]

/** No two neighbouring pixels are alike, so that a picture which is one pixel out cannot pass. */
function image(width: number, height: number, hole?: readonly number[]): Uint8Array {
  const pixels = Array.from({ length: width * height }, (_, at) => {
    const [x, y] = [at % width, Math.floor(at / width)]
    if (hole && (x + 2 * y) % 7 < 2) return hole
    return [(x * 53 + width) % 256, (y * 71 + height) % 256, (x * y * 29) % 256, 255]
  })
  return encode({ width, height, data: Uint8Array.from(pixels.flat()) })
}

function sheet(name: string, [width, height]: number[], more = '', inside = ''): string {
  return `<tileset name="${name}" tilewidth="${width}" tileheight="${height}" ${more}>
    <image source="${name}.png"/>${inside}</tileset>`
}

const CLEAR = [0, 0, 0, 0]
const ANIMATION = `<tile id="0"><animation><frame tileid="1" duration="100"/>
  <frame tileid="2" duration="300"/><frame tileid="3" duration="200"/></animation></tile>`

/** What the maps refer to. */
export const COMPANIONS: Readonly<Record<string, string | Uint8Array>> = {
  'ground.png': image(64, 64),
  'lace.png': image(32, 32, CLEAR),
  'trees.png': image(64, 96, CLEAR),
  'spaced.png': image(39, 39, [255, 0, 255, 255]),
  'sign.png': image(23, 37, CLEAR),
  'ground.tsx': sheet('ground', [16, 16]),
  'large.tsx': sheet('ground', [32, 32]),
  'wide.tsx': sheet('ground', [32, 16]),
  'lace.tsx': sheet('lace', [16, 16]),
  'water.tsx': sheet('lace', [16, 16], '', ANIMATION),
  'trees.tsx': sheet('trees', [32, 48], '', '<tileoffset x="-8" y="5"/>'),
  'centred.tsx': sheet('trees', [32, 48], 'objectalignment="center"'),
  'spaced.tsx': `<tileset name="spaced" tilewidth="16" tileheight="16" margin="2" spacing="3">
    <image source="spaced.png" trans="ff00ff"/></tileset>`,
  'collection.tsx': `<tileset name="collection" tilewidth="32" tileheight="37" columns="0">
    <tile id="0"><image source="sign.png"/></tile>
    <tile id="3"><image source="lace.png"/></tile></tileset>`,
  'tree.tx': `<template><tileset firstgid="1" source="trees.tsx"/>
    <object gid="2" width="32" height="48"/></template>`,
}

/** The tilesets' first ids are 1, 101 and so on. */
function map(tilesets: string[], layers: string[], changes: object = {}): string {
  const size = { width: COLUMNS, height: ROWS, tilewidth: 16, tileheight: 16 }
  const backgroundcolor = `#${Buffer.from(BACKGROUND).toString('hex')}`
  const fields = { orientation: 'orthogonal', ...size, backgroundcolor, ...changes }
  const attributes = Object.entries(fields).map(([name, value]) => `${name}="${value}"`)
  const sets = tilesets.map(
    (name, at) => `<tileset firstgid="${at * 100 + 1}" source="${name}.tsx"/>`,
  )
  return `<map ${attributes.join(' ')}>${[...sets, ...layers].join('\n')}</map>`
}

function cells(tiles: readonly number[], count: number): number[] {
  return Array.from({ length: count }, (_, at) => tiles[at % tiles.length])
}

/** A layer that repeats these tiles. */
function layer(tiles: readonly number[], more = ''): string {
  return `<layer name="tiles" width="${COLUMNS}" height="${ROWS}" ${more}>
    <data encoding="csv">${cells(tiles, COLUMNS * ROWS)}</data></layer>`
}

function objects(each: readonly string[], more = ''): string {
  return `<objectgroup name="things" ${more}>${each.map((one) => `<object ${one}/>`).join('')}</objectgroup>`
}

function picture(name: string, more: string): string {
  return `<imagelayer name="picture" ${more}><image source="${name}.png"/></imagelayer>`
}

function chunk(x: number, y: number): string {
  return `<chunk x="${x}" y="${y}" width="16" height="16">${cells([1, 2, 3, 7, 16], 256)}</chunk>`
}

const GROUND = layer([1, 2, 3, 4, 2, 1, 3])
const FOREST = layer([101, 102, 0, 103, 0, 0, 104])
const GROVE = [
  'gid="101" x="60" y="100" width="32" height="48"',
  'gid="102" x="71" y="83" width="32" height="48"',
  'gid="103" x="50" y="121" width="32" height="48"',
  'gid="104" x="120" y="140" width="32" height="48"',
]

/** Maps in TMX, each named for what it shows. */
export const MAPS: Readonly<Record<string, string>> = {
  'flipped tiles': map(['ground'], [layer([...FLIPS.map((bits) => bits + 6), 0])]),
  'tiles of 32 pixels': map(['large'], [GROUND], { tilewidth: 32, tileheight: 32 }),
  'oblong cells': map(['wide'], [GROUND], { tilewidth: 32 }),
  'margins, spacing and a transparent colour': map(['spaced'], [GROUND]),
  ...Object.fromEntries(
    ['right-down', 'right-up', 'left-down', 'left-up'].map((renderorder) => [
      `tall, shifted tiles in the order ${renderorder}`,
      map(['ground', 'trees'], [GROUND, FOREST], { renderorder }),
    ]),
  ),
  'flipped tall tiles': map(
    ['trees'],
    [layer(FLIPS.flatMap((bits) => [bits + 2, 0, 0, 0, 0, 0, 0]))],
  ),
  'a collection of images': map(['collection'], [layer([1, 0, 0, 4, 0, 0, ACROSS + 1])]),
  'groups, offsets, opacity and hidden layers': map(
    ['ground', 'lace'],
    [
      GROUND,
      `<group offsetx="5" offsety="3" opacity="0.8">${layer([101, 0, 104], 'offsetx="2" opacity="0.5"')}</group>`,
      `<group visible="0">${layer([102])}</group>`,
      layer([103], 'visible="0"'),
    ],
  ),
  tints: map(
    ['ground', 'lace'],
    [GROUND, `<group tintcolor="#ff8040">${layer([101, 0, 104], 'tintcolor="#80ffc0"')}</group>`],
  ),
  'tile objects from the top down': map(['ground', 'trees'], [GROUND, objects(GROVE)]),
  'tile objects in their own order, under a later layer': map(
    ['ground', 'trees', 'lace'],
    [GROUND, objects(GROVE, 'draworder="index" offsetx="4" offsety="9"'), layer([201, 0, 0])],
  ),
  'scaled, flipped, turned and hidden tile objects': map(
    ['trees', 'centred'],
    [
      objects([
        'gid="1" x="30" y="100" width="64" height="96"',
        `gid="${ACROSS + 2}" x="110" y="60" width="32" height="48"`,
        `gid="${DOWN + 3}" x="160" y="60" width="32" height="48"`,
        'gid="4" x="210" y="30" width="32" height="48" rotation="90"',
        'gid="101" x="120" y="140" width="32" height="48"',
        'gid="102" x="200" y="140" width="32" height="48" rotation="180"',
        'gid="103" x="270" y="140" width="32" height="48" visible="0"',
      ]),
    ],
  ),
  templates: map(['ground'], [GROUND, objects(['template="tree.tx" x="90" y="90"'])]),
  'image layers': map(
    ['lace'],
    [
      picture('sign', 'repeatx="1" repeaty="1" offsetx="7" offsety="4"'),
      layer([1, 0, 0]),
      picture('ground', 'repeatx="1" offsetx="0" offsety="100" opacity="0.5"'),
      picture('trees', 'offsetx="110" offsety="21"'),
    ],
  ),
  animations: map(
    ['water'],
    [layer([1, 0, 4]), objects(['gid="1" x="40" y="40" width="32" height="32"'])],
  ),
  'an infinite map': map(
    ['ground'],
    [`<layer name="tiles"><data encoding="csv">${chunk(-16, -16)}${chunk(0, 0)}</data></layer>`],
    { infinite: 1 },
  ),
}
