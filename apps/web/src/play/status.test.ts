import { answer, createGame, skipOpening } from 'tallgrass'
import { expect, it } from 'vitest'
import { type Status, statusAfter } from './status.ts'

function numbersOf({ trainer, battle }: Status): unknown {
  return {
    trainer: [trainer.hp, trainer.money, trainer.party[0].hp],
    items: trainer.items.map(({ count }) => count),
    fighters: battle?.sides.map(({ active }) => active?.hp),
  }
}

it.each([1, 2, 3, 4, 5])('follows a battle event by event to its true numbers, seed %i', (seed) => {
  const game = skipOpening(createGame({ seed }))
  answer(game, 'east')
  let command = 'north'
  do {
    const before: Status = game.view()
    const status = answer(game, command).reduce(statusAfter, before)
    expect(numbersOf(status)).toEqual(numbersOf(game.view()))
    command = game.prompt().choices[0]?.id
  } while (game.view().battle)
})
