import { classic, createGame, diceOf, extras, skipOpening, startOn } from 'tallgrass'
import { describe, expect, test } from 'vitest'

const dice = (seed) => createGame({ seed }).edit((world) => diceOf(world, 'test'))

describe.each(extras.map((type) => [type.id, type]))('%s', (id, type) => {
  test.each(['tiles', 'plots'])(
    'among %s, resumes exactly from a save at every prompt',
    (style) => {
      for (const seed of [1, 2, 3]) {
        const [straight, resumed] = [0, 1].map(() => startOn(type, { seed, style }))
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
    },
  )

  test('appears once in each area of Classic, but only when loaded', () => {
    const sites = (game) =>
      game.saveData().entities.filter(({ components }) => components.Encounter?.type === id)
    for (const area of classic.areas) {
      expect(sites(skipOpening(createGame({ plugins: extras, areas: [area] })))).toHaveLength(1)
    }
    expect(sites(skipOpening(createGame()))).toEqual([])
  })
})
