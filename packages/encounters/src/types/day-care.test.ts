import { dayCare, givePokemon, hurt, nextArea, spawnWild, startOn } from 'tallgrass'
import { expect, test } from 'vitest'

const partyIn = ({ game }) => game.view().trainer.party

/** Leaves a second, fainted Pokémon at the day care. */
function boarded() {
  const run = startOn(dayCare)
  run.game.edit((world) => {
    const spare = spawnWild(world)
    hurt(world, spare, 99)
    givePokemon(world, spare)
  })
  const boarder = partyIn(run)[1]
  run.answer('board')
  expect(run.choices).toEqual(['board-1', 'leave'])
  run.answer('board-1')
  return { run, boarder }
}

test('a boarder leaves the party, and comes back healed and grown by the steps taken', () => {
  const { run, boarder } = boarded()
  expect([partyIn(run).length, run.game.view().trainer.money]).toEqual([1, 22])
  for (let laps = 0; laps < 15; laps++) for (const way of ['west', 'east']) run.answer(way)
  run.reload()
  run.answer('east')
  expect(run.game.prompt().text).toContain('30 of your steps')
  run.answer('collect')
  expect(partyIn(run)[1]).toEqual({ ...boarder, hp: boarder.max + 3, max: boarder.max + 3 })
  run.answer('east')
  expect(run.choices).toEqual(['board', 'leave'])
})

test('a boarder outlasts its area, and any day care hands it back', () => {
  const { run, boarder } = boarded()
  run.game.edit(nextArea)
  for (const id of ['east', 'collect']) run.answer(id)
  expect(partyIn(run)[1].key).toBe(boarder.key)
})

test('the only Pokémon is never taken, and then nothing is charged', () => {
  const run = startOn(dayCare)
  run.answer('board')
  expect(run.choices).toEqual(['leave'])
  run.answer('leave')
  expect(run.game.view().trainer.money).toBe(25)
})
