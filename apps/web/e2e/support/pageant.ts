import type { Page } from '@playwright/test'
import { decode, encode } from 'fast-png'
import { type Files, manifest } from './folder.ts'

type Color = readonly [number, number, number]

/** Colours that the built-in art lacks, by which a test finds each picture on the screen. */
export const PAINT = {
  hero: [250, 0, 250],
  kiln: [0, 250, 250],
  lava: [250, 90, 0],
  pad: [0, 250, 0],
} as const satisfies Record<string, Color>

/** Which of the campaign's pictures are on the screen. */
export async function painted(page: Page): Promise<string[]> {
  const { data, channels } = decode(await page.screenshot())
  const colors = new Set<number>()
  for (let at = 0; at < data.length; at += channels)
    colors.add((data[at] << 16) | (data[at + 1] << 8) | data[at + 2])
  return Object.entries(PAINT).flatMap(([name, [r, g, b]]) =>
    colors.has((r << 16) | (g << 8) | b) ? name : [],
  )
}

export function block(width: number, height: number, color: Color): Uint8Array {
  const data = new Uint8Array(width * height * 3).map((_, index) => color[index % 3])
  return encode({ width, height, data, channels: 3 })
}

export function beep(): Uint8Array {
  const samples = Buffer.alloc(4000).map((_, index) => 128 + Math.sin(index / 3) * 40)
  const header = Buffer.from(
    'RIFF....WAVEfmt \x10\0\0\0\x01\0\x01\0@\x1f\0\0@\x1f\0\0\x01\0\b\0data....',
    'latin1',
  )
  header.writeUInt32LE(36 + samples.length, 4)
  header.writeUInt32LE(samples.length, 40)
  return Buffer.concat([header, samples])
}

const TOWN = `name: Town
music: road
TTTTTTTTTTTT
T..........T
T...k......T
T..........T
T..@pa.e...T
T..........T
TTTTTTTTTTTT
[k] decor kiln
[p] scene
sprite: pad
on: step
knot: pad
[a] scene Potter
sprite: granny
knot: pageant
[e] anchor vent
`

const STORY = `=== pad
Click.
-> END
=== pageant
~ setTerrain("vent", "lava")
~ camera("vent")
~ shake(0.2)
~ fade("white")
Potter: Too bright?
* [Yes]
- ~ fade("in")
~ quest("pots", "fired")
~ theEnd()
-> END`

/** A campaign with pictures and a tune of its own, and a scene that waits with the picture faded. */
export const PAGEANT: Files = {
  'game.ts': manifest(
    'pageant',
    'Pageant',
    `player: 'hero', credits: ['Clay by Ann'], quests: { pots: { title: 'Pots', stages: { fired: 'They are fired.' } } }`,
  ),
  'maps/town.map': TOWN,
  'story/main.ink': STORY,
  'encounters/lava.ts': `import { defineTerrain } from 'tallgrass/campaign'
export const lava = defineTerrain({ id: 'lava', sprite: 'lava' })`,
  'art/hero.3x4.png': block(48, 64, PAINT.hero),
  'art/kiln.png': block(32, 32, PAINT.kiln),
  'art/lava.png': block(16, 16, PAINT.lava),
  'art/pad.png': block(16, 16, PAINT.pad),
  'art/granny.portrait.png': block(40, 60, PAINT.kiln),
  'sounds/road.wav': beep(),
}
