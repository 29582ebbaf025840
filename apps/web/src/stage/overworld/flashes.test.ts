import { Sprite, Texture } from 'pixi.js'
import { expect, it, vi } from 'vitest'
import { Timeline } from '../timeline.ts'
import { flinch } from './reactions.ts'
import { Weather } from './weather.ts'

vi.hoisted(() => vi.stubGlobal('navigator', { userAgent: '' }))
vi.mock('../surface.ts', () => ({ createSurface: () => new Proxy({}, { get: () => () => {} }) }))
vi.mock('../texture-of.ts', () => ({ textureOf: () => Texture.EMPTY }))

it('tints somebody who is hurt three times in a second, and no more', async () => {
  const timeline = Object.assign(new Timeline(), { speed: 10 })
  const body = new Sprite()
  const isTinted = []
  for (let hurt = 0; hurt < 5; hurt++) {
    const flinching = flinch({ timeline }, { body })
    isTinted.push(body.tint !== 0xffffff)
    timeline.advance(50)
    await flinching
  }
  expect(isTinted).toEqual([true, true, true, false, false])
})

it.each([
  [2, true],
  [3, false],
])('after %i flashes, whether lightning shows is %s', (flashes, shows) => {
  const timeline = new Timeline()
  for (let flash = 0; flash < flashes; flash++) timeline.flashes.begin()()
  const storm = new Weather('storm')
  storm.update({ x: 0, y: 0, width: 9, height: 9 }, timeline)
  expect(storm.root.children[1].alpha > 0).toBe(shows)
  expect(timeline.flashes.begin()).toBeUndefined()
})
