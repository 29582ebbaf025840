import { readFileSync } from 'node:fs'
import { CAMPAIGNS } from '@tallgrass/campaigns'
import { SAVE_VERSION } from '@tallgrass/engine'
import { answer, loadGame } from 'tallgrass'
import { describe, expect, test } from 'vitest'

// These files stand for what players have stored: add to them, and never write one again.
// Each format holds the same game of each campaign; scripts/freeze/current-saves.ts writes them.
// `menu` leads to the moves, which are then named afresh from the ids that the save holds.
const GAMES = {
  classic: {
    facts: { trainer: 'Zoë', money: 25, place: 'Clover Meadow', explored: 13, foe: 'Charmander' },
    party: ['Bulbasaur 20/24', 'Charmander 23/23'],
    menu: ['fight', 'send-0', 'special'],
    moves: ['Vine Whip', 'Razor Leaf', 'Solar Beam'],
  },
  adventure: {
    facts: { trainer: 'Zoë', money: 1440, place: 'Murmur Wood', explored: 336, foe: 'Paras' },
    party: ['Charmander 0/33', 'Eevee 32/44', 'Shinx 39/39', 'Hoppip 36/36'],
    menu: ['switch', 'back'],
    moves: ['Covet', 'Tackle', 'Sand Attack', 'Quick Attack'],
  },
  duel: {
    facts: { trainer: 'Player 1', money: 0, foe: 'Venusaur' },
    party: ['Charizard 353/534', 'Snorlax 780/780'],
    menu: ['switch', 'back'],
    moves: ['Flare Blitz', 'Air Slash', 'Inferno', 'Fire Spin'],
  },
  story: {
    firstFormat: 2,
    facts: { trainer: 'Robin', money: 1020, place: 'Chain Lane', explored: 364, foe: 'Bidoof' },
    party: ['Cyndaquil 9/21', 'Shinx 11/18'],
    menu: ['switch', 'back'],
    moves: ['Leer', 'Tackle', 'Smokescreen'],
  },
}

const read = (name) => readFileSync(new URL(`fixtures/saves/${name}.json`, import.meta.url), 'utf8')
const open = (name) => loadGame(read(name))

const SAVES = Array.from({ length: SAVE_VERSION }, (_, index) => index + 1).flatMap((version) =>
  Object.entries(GAMES)
    .filter(([, { firstFormat = 1 }]) => version >= firstFormat)
    .map(([id, game]) => [`${version}-${id}`, { version, ...game }]),
)

test('every campaign has fixtures', () => {
  expect(Object.keys(GAMES)).toEqual(CAMPAIGNS.map(({ id }) => id))
})

describe.each(SAVES)('the save %s', (name, { version, facts, party, menu, moves }) => {
  test('is of its format', () => {
    expect(JSON.parse(read(name)).version).toBe(version)
  })

  test('opens whole', () => {
    const game = open(name)
    const { trainer, area, battle } = game.view()
    expect({
      trainer: trainer.name,
      money: trainer.money,
      place: area?.name,
      explored: area?.terrain.join('').replaceAll('?', '').length,
      foe: battle.sides[1].active.name,
    }).toEqual(facts)
    expect(trainer.party.map(({ name, hp, max }) => `${name} ${hp}/${max}`)).toEqual(party)
    for (const choice of menu) answer(game, choice)
    const offered = game.prompt().choices.filter(({ id }) => id.startsWith('move-'))
    expect(offered.map(({ label }) => label)).toEqual(moves)
  })

  test('plays on to the end of its battle', () => {
    const game = open(name)
    for (let turn = 0; turn < 300 && game.view().battle; turn++) {
      const usable = game
        .prompt()
        .choices.filter(({ disabled, pokemon }) => !disabled && pokemon?.hp !== 0)
      answer(game, usable[0].id)
    }
    expect(game.view().battle).toBeUndefined()
    expect(loadGame(game.save()).view()).toEqual(game.view())
  })
})
