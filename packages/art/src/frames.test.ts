import { FOOTPRINTS } from '@tallgrass/areas'
import { describe, expect, it } from 'vitest'
import { drawFrames } from '../../../assets/art/frames.ts'
import { Bitmap, picture } from './bitmap.ts'
import {
  AFLOAT,
  ANIMATED,
  FLAT,
  HUNG,
  PALETTE,
  PEOPLE,
  SPRITE_NAMES,
  THEMES,
  THINGS,
  themeNamed,
} from './index.ts'
import { pack, toIndices } from './pack.ts'

const frames = drawFrames()

function fingerprint(name: string): string {
  return Buffer.from(toIndices(frames[name])).toString('base64')
}

describe('the built-in art', () => {
  it('has a frame for every thing and piece of decor', () => {
    const still = SPRITE_NAMES.filter((name) => name !== 'person' && !PEOPLE.includes(name))
    expect([...still, 'unknown'].filter((name) => !frames[name])).toEqual([])
  })

  it('gives every person three different steps in each of four facings', () => {
    const poses = ['north', 'south', 'east', 'west'].flatMap((facing) =>
      [0, 1, 2].map((step) => `${facing}/${step}`),
    )
    const pictures = PEOPLE.flatMap((name) => poses.map((pose) => fingerprint(`${name}/${pose}`)))
    expect(new Set(pictures).size).toBe(PEOPLE.length * 12)
  })

  it('gives every person a standing figure of their own', () => {
    const pictures = PEOPLE.map((name) => fingerprint(`${name}/standing`))
    expect(new Set(pictures).size).toBe(PEOPLE.length)
  })

  it.each(Object.entries(FOOTPRINTS))('covers the footprint of %s', (name, [columns, rows]) => {
    expect(frames[name].width).toBeGreaterThan((columns - 0.5) * 16)
    expect(frames[name].height).toBeGreaterThanOrEqual(rows * 16)
  })

  it('gives no two things or pieces of decor the same picture or name', () => {
    const still = [...THINGS, ...Object.keys(FOOTPRINTS)]
    expect(new Set(still.map(fingerprint)).size).toBe(still.length)
    expect(new Set(SPRITE_NAMES).size).toBe(SPRITE_NAMES.length)
  })

  it.each(ANIMATED)('moves %s', (name) => {
    expect(
      new Set([0, 1, 2, 3].map((beat) => fingerprint(`${name}/${beat}`))).size,
    ).toBeGreaterThan(1)
  })

  it('says how to place only sprites that exist', () => {
    expect([...FLAT, ...HUNG, ...AFLOAT].filter((name) => !SPRITE_NAMES.includes(name))).toEqual([])
  })

  it('packs every frame unharmed, in the colours of the palette', () => {
    const { sheet, table } = pack(frames)
    for (const [name, frame] of Object.entries(frames)) {
      const [left, top] = table[name]
      const packed = frame.redrawn((x, y) => sheet.at(left + x, top + y))
      expect(Buffer.from(toIndices(packed)).toString('base64'), name).toBe(fingerprint(name))
    }
  })

  it('keeps to a small palette without repeats', () => {
    const colors = Object.values(PALETTE)
    expect(colors.length).toBeLessThanOrEqual(36)
    expect(new Set(colors).size).toBe(colors.length)
  })
})

describe('themes', () => {
  it.each(Object.entries(THEMES))('%s swaps only colours and frames that exist', (_, theme) => {
    expect(Object.keys({ ...theme.land, ...theme.fog }).filter((key) => !PALETTE[key])).toEqual([])
    const standIns = Object.entries(theme.frames ?? {}).flatMap(([family, own]) =>
      Object.keys(frames)
        .filter((name) => name.startsWith(`${family}/`))
        .map((name) => name.replace(family, own)),
    )
    expect(standIns.filter((name) => !frames[name])).toEqual([])
  })

  it.each(['moon', 'constructor'])('takes %s for a meadow', (name) => {
    expect(themeNamed(name)).toBe(THEMES.meadow)
  })
})

describe('a slip in a picture', () => {
  it('is named by its row', () => {
    expect(() => picture('kk\nk')).toThrow('Row 2')
  })

  it('is named by its character', () => {
    expect(() => toIndices(new Bitmap(1, 1).fill('!'))).toThrow('"!" at 0, 0')
  })
})
