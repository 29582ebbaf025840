import { isIndoors, TERRAIN, THEME_NAMES } from '@tallgrass/areas'
import { decode } from 'fast-png'
import { describe, expect, it } from 'vitest'
import { themeNamed as backdropNamed } from '../../../../assets/art/battle/themes.ts'
import { themeNamed } from '../themes.ts'
import { drawArea, drawSprite, type Raster } from './index.ts'

function fingerprint({ data }: Raster): string {
  return Buffer.from(data).toString('base64')
}

function alone(symbol: string, theme: string): Raster {
  return drawArea({ width: 3, height: 3, theme, terrain: ['...', `.${symbol}.`, '...'] })
}

describe.each(THEME_NAMES)('the theme %s', (theme) => {
  it('draws each kind of terrain in its own way, with no gap', () => {
    // A room's two floors look alike, and so do its two walls.
    const symbols = Object.keys(TERRAIN).filter(
      (symbol) => !(themeNamed(theme).room && ';#'.includes(symbol)),
    )
    const pictures = symbols.map((symbol) => alone(symbol, theme))
    expect(new Set(pictures.map(fingerprint)).size).toBe(symbols.length)
    expect(
      pictures.every(({ data }) => data.every((value, at) => at % 4 < 3 || value === 255)),
    ).toBe(true)
  })

  it('has walls if it is indoors, the cave aside', () => {
    expect(themeNamed(theme).room ?? false).toBe(isIndoors(theme) && theme !== 'cave')
  })
})

it('gives each theme a look and a battle backdrop of its own', () => {
  expect(new Set(THEME_NAMES.map((theme) => fingerprint(alone('X', theme)))).size).toBe(
    THEME_NAMES.length,
  )
  expect(new Set(THEME_NAMES.map((theme) => JSON.stringify(backdropNamed(theme)))).size).toBe(
    THEME_NAMES.length,
  )
})

it('draws a person over a mat, in whichever order they are listed', () => {
  const room = { width: 1, height: 1, theme: 'home' }
  const [mat, boy] = ['mat', 'boy'].map((sprite) => ({ sprite, x: 0, y: 0 }))
  const both = fingerprint(drawArea(room, [mat, boy]))
  expect(fingerprint(drawArea(room, [boy, mat]))).toBe(both)
  expect([[mat], [boy]].map((one) => fingerprint(drawArea(room, one)))).not.toContain(both)
})

it('draws the crate for an unknown name, and writes a PNG', () => {
  const crate = drawSprite('no-such-thing')
  expect(fingerprint(crate)).toBe(fingerprint(drawSprite('constructor')))
  expect([...decode(crate.toPng()).data]).toEqual([...crate.data])
})
