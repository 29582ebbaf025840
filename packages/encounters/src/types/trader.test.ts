import { givePokemon, hurt, spawnWild, startOn, trader } from 'tallgrass'
import { expect, test } from 'vitest'

/** At the trader's with a second Pokémon, which has taken this much damage. */
function withSpare(damage) {
  const run = startOn(trader)
  run.answer('leave')
  run.game.edit((world) => {
    const spare = spawnWild(world)
    hurt(world, spare, damage)
    givePokemon(world, spare)
  })
  run.answer('east', [])
  return run
}

const keysOf = ({ game }) => game.view().trainer.party.map(({ key }) => key)

test('the Pokémon on show is swapped for the one picked, once', () => {
  const run = withSpare(0)
  const [, spare] = keysOf(run)
  run.answer('give-0')
  const offer = run.game.prompt().choices[0].pokemon
  run.reload()
  run.answer('swap', [])
  expect(keysOf(run)).toEqual([spare, offer.key])
  expect(run.game.view().area.things).toEqual([])
})

test('thinking again changes neither the party nor the offer', () => {
  const run = withSpare(0)
  const [party, pitch] = [keysOf(run), run.game.prompt()]
  for (const id of ['give-1', 'back', 'leave', 'east']) run.answer(id, [])
  expect([keysOf(run), run.game.prompt()]).toEqual([party, pitch])
})

test('the last Pokémon that can fight is never taken', () => {
  expect(startOn(trader).choices).toEqual(['leave'])
  expect(withSpare(99).choices).toEqual(['give-1', 'leave'])
})
