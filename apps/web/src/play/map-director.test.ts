import type { GameEvent, View } from '@tallgrass/engine'
import { expect, it, vi } from 'vitest'
import { isMotion, MapDirector } from './map-director.ts'
import { sampleArea } from './sample-area.ts'

const show = vi.hoisted(() => vi.fn())
vi.mock('../media.ts', () => ({ stage: { overworld: { show } } }))

it('redraws a tile as it changes, and leaves one under the fog hidden', async () => {
  const area = sampleArea('P~~?')
  const director = new MapDirector()
  director.show({ area, trainer: area.things[0] })
  const events: GameEvent[] = [
    { type: 'tileChanged', cell: { x: 1, y: 0 }, terrain: 'bridge', symbol: '=' },
    { type: 'tileChanged', cell: { x: 3, y: 0 }, terrain: 'bridge' },
  ]
  expect(events.every(isMotion)).toBe(true)
  await director.play(events, { area } as View)
  expect(show.mock.lastCall?.[0].terrain).toEqual(['.=~?'])
})
