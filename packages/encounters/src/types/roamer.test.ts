import {
  areaOf,
  COMPASS,
  distance,
  hurt,
  neighbour,
  partyOf,
  roamer,
  startOn,
  trainerOf,
  travel,
} from 'tallgrass'
import { expect, test } from 'vitest'

const siteIn = ({ game }) => game.view().area.things[0]
const foeIn = ({ game }) => game.view().battle.sides[1].active
const gap = (run) => distance(run.game.view().trainer, siteIn(run))

function chase(run) {
  const said = run.lines.length
  for (let steps = 0; steps < 40 && run.lines.length === said; steps++) {
    const { trainer } = run.game.view()
    run.answer(COMPASS.find((way) => distance(neighbour(trainer, way), siteIn(run)) < gap(run)))
  }
}

function tackle(run, rolls) {
  for (const id of ['fight', 'send-0', 'basic']) run.answer(id)
  run.answer('move-1', rolls)
}

test('shows its species, keeps its distance for two strides, then stops for breath', () => {
  const run = startOn(roamer, { distance: 3 })
  const { sprite, label } = siteIn(run)
  const gaps = [[2], [2], []].map((rolls) => {
    // Of north, south and east, the roll 2 picks east.
    run.answer('east', rolls)
    return gap(run)
  })
  expect(gaps).toEqual([3, 3, 2])
  chase(run)
  expect([sprite.species, label]).toEqual([foeIn(run).species, `Roaming ${foeIn(run).name}`])
})

test('keeps its wounds between battles, and leaves the map when caught', () => {
  const run = startOn(roamer)
  tackle(run, [0, 3, 0])
  const wounded = foeIn(run)
  run.answer('run')
  expect(gap(run)).toBeGreaterThan(1)
  run.reload()
  chase(run)
  expect(foeIn(run)).toEqual({ ...wounded, hp: 22 })
  run.answer('ball', [1])
  expect([run.game.view().trainer.party[1], siteIn(run)]).toEqual([wounded, undefined])
})

test('is gone for good when beaten', () => {
  const run = startOn(roamer)
  for (let turn = 0; turn < 8; turn++) tackle(run, [0, 3, 0])
  tackle(run, [0, 3, 1])
  expect([siteIn(run), run.game.view().trainer.party.length]).toEqual([undefined, 1])
})

test('will not fight a party that cannot', () => {
  const run = startOn(roamer, { distance: 2 })
  run.game.edit((world) => hurt(world, partyOf(world, trainerOf(world))[0], 99))
  chase(run)
  expect(run.lines).toEqual([expect.stringContaining('bounds away')])
})

test('waits in its area if the battle ends with the trainer in another', () => {
  const run = startOn(roamer)
  const field = run.game.edit(areaOf)
  run.game.edit((world) => travel(world, { ...field, id: 'hospital', objects: [] }))
  run.answer('run')
  run.game.edit((world) => travel(world, field))
  run.answer('east')
  expect(foeIn(run).max).toBe(25)
})
