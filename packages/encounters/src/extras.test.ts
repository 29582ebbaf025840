import {
  classic,
  createGame,
  dayCare,
  diceOf,
  extras,
  givePokemon,
  skipOpening,
  spawnWild,
  startOn,
  trader,
} from 'tallgrass'
import { describe, expect, test } from 'vitest'

const dice = (seed) => createGame({ seed }).edit((world) => diceOf(world, 'test'))

describe.each(extras.map((type) => [type.id, type]))('%s', (id, type) => {
  test.each([
    ['classic', 'tiles'],
    ['classic', 'plots'],
    ['adventure', 'tiles'],
  ])('in %s among %s, resumes exactly from a save at every prompt', (campaign, style) => {
    for (const seed of [1, 2]) {
      const [straight, resumed] = [0, 1].map(() => startOn(type, { campaign, seed, style }))
      const picks = dice(seed)
      expect(straight.events).toContainEqual(expect.objectContaining({ encounter: id }))
      for (let step = 0; step < 25 && !/map|over/.test(straight.game.prompt().kind); step++) {
        // Staying, where there is any other choice, reaches the middle of the encounter.
        const staying = straight.choices.filter((choice) => !/leave|run/.test(choice))
        const command = picks.pick(staying.length > 0 ? staying : straight.choices)
        resumed.reload()
        expect(resumed.game.prompt()).toEqual(straight.game.prompt())
        expect(resumed.answer(command)).toEqual(straight.answer(command))
      }
      expect(resumed.game.save()).toBe(straight.game.save())
    }
  })

  test('appears once in each area of Classic, but only when loaded', () => {
    const sites = (game) =>
      game.saveData().entities.filter(({ components }) => components.Encounter?.type === id)
    for (const area of classic.areas) {
      expect(sites(skipOpening(createGame({ plugins: extras, areas: [area] })))).toHaveLength(1)
    }
    expect(sites(skipOpening(createGame()))).toEqual([])
  })
})

describe('with a full party in Adventure', () => {
  const partyIn = ({ game }) => game.view().trainer.party.map(({ key }) => key)
  const recruit = (run, count) =>
    run.game.edit((world) =>
      Array.from({ length: count }, () => givePokemon(world, spawnWild(world))),
    )

  test('a trade keeps the new Pokémon in the party', () => {
    const run = startOn(trader, { campaign: 'adventure', distance: 2 })
    recruit(run, 5)
    for (const id of ['east', 'east', 'give-0']) run.answer(id)
    const [before, offer] = [partyIn(run), run.game.prompt().choices[0].pokemon]
    run.answer('swap')
    expect(partyIn(run)).toEqual([...before.slice(1), offer.key])
  })

  test('the follower can board, leaves the map, and comes back to the box', () => {
    const run = startOn(dayCare, { campaign: 'adventure', distance: 2 })
    recruit(run, 5)
    const [lead] = partyIn(run)
    for (const id of ['east', 'east', 'board', 'board-0']) run.answer(id)
    expect(run.game.view().area.things.map(({ key }) => key)).not.toContain(lead)
    recruit(run, 1)
    for (const id of ['east', 'collect']) run.answer(id)
    expect([partyIn(run).length, run.lines.at(-1)]).toEqual([6, expect.stringContaining('box')])
  })
})
