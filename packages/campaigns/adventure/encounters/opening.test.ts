import { answer } from '@tallgrass/engine/testing'
import { definePlugin } from 'tallgrass/campaign'
import { skipOpening } from 'tallgrass/testing'
import { describe, expect, it } from 'vitest'
import { createGame } from '../../src/games.ts'
import { counterTo, STARTER_TRIOS } from '../starters.ts'

describe('the opening', () => {
  it('asks a name, a generation and a starter, and lets the player go back', () => {
    const game = createGame({ campaign: 'adventure' })
    answer(game, { text: 'Kit' })
    expect(game.prompt().choices).toHaveLength(9)
    expect(game.prompt().choices[5].hint).toBe('Chespin, Fennekin, Froakie')
    answer(game, 'generation-1')
    answer(game, 'back')
    answer(game, 'generation-6')
    expect(game.prompt().kind).toBe('starter')
    expect(game.prompt().choices[1]).toMatchObject({ species: 653, element: 'Fire' })
    answer(game, 'starter-653')
    expect(game.view().trainer).toMatchObject({
      name: 'Kit',
      max: 0,
      party: [{ name: 'Fennekin' }],
    })
  })

  it('leads to the home town, with a journal and the four menus', () => {
    const game = skipOpening(createGame({ campaign: 'adventure' }))
    const { journal } = game.view()
    expect(journal?.badges.map(({ earned }) => earned)).toEqual([false, false, false, false])
    expect(journal?.places).toMatchObject([{ id: 'fernhollow', links: ['clover-way'] }])
    const actions = game.prompt().choices.slice(4)
    expect(actions.map(({ id }) => id)).toEqual(['party', 'bag', 'pokedex', 'core:journal'])
  })

  it("leaves the action id `journal` to an author's plug-in", () => {
    const diary = definePlugin({
      id: 'diary',
      actions: [{ id: 'journal', label: 'Diary', run() {} }],
    })
    const game = skipOpening(createGame({ campaign: 'adventure', plugins: [diary] }))
    expect(game.prompt().choices.at(-1)).toEqual({ id: 'journal', label: 'Diary' })
  })

  it('has 27 starters, and gives the rival the one with the edge', () => {
    expect(new Set(STARTER_TRIOS.flat()).size).toBe(27)
    expect([counterTo(1, 6), counterTo(4, 17), counterTo(7, 41)]).toEqual([
      'Charmander',
      'Wartortle',
      'Venusaur',
    ])
  })
})
