import type { GameEvent, View } from '@tallgrass/engine'
import { beforeEach, expect, it, vi } from 'vitest'
import { MapDirector } from './map-director.ts'
import { isMotion, nextMotions } from './motions.ts'
import { sampleArea } from './sample-area.ts'

const scene = vi.hoisted(() => ({ show: vi.fn(), move: vi.fn(), fade: vi.fn(), pan: vi.fn() }))
vi.mock('../media.ts', () => ({
  stage: { overworld: scene, show() {}, timeline: { async wait() {} } },
  audio: { effect() {} },
}))

beforeEach(() => vi.clearAllMocks())

function walked(who, from, to, how = 'walk'): GameEvent {
  return {
    type: 'moved',
    who,
    from: { x: from, y: 0 },
    to: { x: to, y: 0 },
    facing: 'east',
    how,
  } as GameEvent
}

function shownThings() {
  return scene.show.mock.lastCall?.[0].things.map(({ key, x }) => `${key} at ${x}`)
}

it('redraws a tile as it changes, and leaves one under the fog hidden', async () => {
  const area = sampleArea('P~~?')
  const director = new MapDirector()
  director.show({ area, trainer: area.things[0] })
  const events: GameEvent[] = [
    { type: 'tileChanged', cell: { x: 1, y: 0 }, terrain: 'bridge', symbol: '=' },
    { type: 'tileChanged', cell: { x: 3, y: 0 }, terrain: 'bridge' },
  ]
  expect(events.every(isMotion)).toBe(true)
  await director.play(events, { events: [], after: { area } as View }, true)
  expect(scene.show.mock.lastCall?.[0].terrain).toEqual(['.=~?'])
})

it('enters an area as it was before the scene that plays there', async () => {
  const area = sampleArea('.P.P.P')
  const [trainer, walker, newcomer] = area.things
  const after = { area: { ...area, things: [walker, newcomer] }, trainer } as View
  const leaver = { ...walker, key: 9, x: 4 }
  const events: GameEvent[] = [
    walked(3, 2, 3),
    { type: 'appeared', thing: newcomer },
    walked(9, 0, 4),
    { type: 'vanished', who: 9, thing: leaver },
  ]
  await new MapDirector().enter({ events, after }, false)
  expect(shownThings()).toEqual(['3 at 2', '9 at 0'])
})

it('shows an area that a scene only passes through, and leaves a faded picture dark', async () => {
  const [area, last] = [sampleArea('PP'), { ...sampleArea('P..'), key: 2 }]
  const trainer = area.things[0] as View['trainer']
  const events: GameEvent[] = [
    { type: 'departed', area, trainer },
    { type: 'entered', id: 'last', name: 'Last' },
  ]
  await new MapDirector().enter({ events, after: { area: last, trainer } as View }, true)
  expect(scene.show.mock.lastCall?.[0].terrain).toEqual(['..'])
  expect(scene.fade).not.toHaveBeenCalled()
})

it('slides the trainer, and the follower along the same cells', async () => {
  const area = sampleArea('PP---')
  const director = new MapDirector()
  director.show({ area, trainer: area.things[1] })
  const events = [walked(1, 1, 2), walked(1, 2, 3), walked(1, 3, 4), walked(0, 0, 3, 'warp')]
  await director.play(events, { events: [], after: { area } as View }, true)
  const movesOf = (who) =>
    scene.move.mock.calls.filter(([key]) => key === who).map(([, { x }, , gait]) => `${gait} ${x}`)
  expect(movesOf(1)).toEqual(['walk 2', 'slide 3', 'slide 4'])
  expect(movesOf(0)).toEqual(['walk 1', 'slide 2', 'slide 3'])
})

it('widens the area for a camera that leaves its window', async () => {
  const wide = sampleArea('P.=P')
  const area = { ...wide, window: { ...wide.window, width: 2 }, terrain: ['.~'], things: [] }
  const director = new MapDirector()
  director.show({ area, trainer: wide.things[0] })
  await director.pan({ x: 3, y: 0 }, { events: [], after: { area: wide } as View })
  expect([scene.show.mock.lastCall?.[0].terrain, shownThings()]).toEqual([['.~=.'], ['3 at 3']])
})

it("plays a scene's walks together and its turn after them, but all of a step at once", () => {
  const turn: GameEvent = { type: 'turned', who: 3, facing: 'west' }
  const events = [walked(1, 0, 1), walked(2, 4, 5), turn, walked(1, 1, 2)]
  expect([nextMotions(events, false).length, nextMotions(events, true).length]).toEqual([2, 4])
})
