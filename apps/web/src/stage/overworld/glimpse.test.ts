import { Container, Sprite, Texture, TextureSource } from 'pixi.js'
import { expect, test, vi } from 'vitest'
import type { Actor } from './actor.ts'
import { Glimpse } from './glimpse.ts'
import { type MapContext, TILE } from './land.ts'
import { standProp } from './props.ts'

// Pixi asks which browser it is in as it loads, and Node 20 has no answer.
vi.hoisted(() => vi.stubGlobal('navigator', { userAgent: '' }))

function picture(width: number, height: number): Texture {
  return new Texture({ source: new TextureSource({ width, height }) })
}

/** How strongly the trainer is drawn over a piece that stands some cells away. */
function alphaOver(height: number, east: number, south: number, isSweptIntoFog = false): number {
  const [standing, sky] = [new Container(), new Container()]
  const trainer = {
    root: new Container({ x: 100, y: 100, zIndex: 101.5 }),
    body: new Sprite({ texture: picture(16, 24), x: -8, y: -24 }),
    grass: new Sprite({ visible: false }),
    isSweptIntoFog,
  }
  standProp(standing, picture(3 * TILE, height), { x: 100 + east * TILE, y: 100 + south * TILE })
  new Glimpse({ standing, sky } as MapContext).update(trainer as Actor)
  return sky.children[0].visible ? sky.children[0].alpha : 0
}

test('the trainer shows through a piece that hides them to the hat', () => {
  expect(alphaOver(51, 0, 1)).toBe(0.6)
  expect(alphaOver(51, -1, 1)).toBe(0.6)
})

test('a piece that is low, to one side or behind is left as it is', () => {
  expect(alphaOver(24, 0, 1)).toBe(0)
  expect(alphaOver(51, 2, 1)).toBe(0)
  expect(alphaOver(51, 0, 0)).toBe(0)
})

test('a trainer who is swept into the fog is drawn whole', () => {
  expect(alphaOver(24, 0, 1, true)).toBe(1)
})
