import type { Page } from '@playwright/test'
import {
  type Area,
  createGame,
  type Game,
  givePokemon,
  loadGame,
  skipOpening,
  spawnWild,
} from 'tallgrass'
import { manifest } from '../support/folder.ts'
import { field } from '../support/games.ts'
import { click, dialogue, surroundings } from '../support/page.ts'
import { after } from '../support/scenes.ts'
import { expect } from '../support/test.ts'
import { type Exhibit, LONGEST_NAME, openFolder, openGame } from './exhibit.ts'

const HARBOUR = `name: Gullhaven Harbour Quay
theme: coast
weather: rain

TTTTTTTTTTTTTTTTTTTTTTTTTTTTTT
TT..........TT..........*..TTT
T..........................,~~
T.."""....................,,~~
T.""""...a.....b.....c...,,~~~
T.."".l..:..l..:..l..:..,,,~~~
T..::::::::::::::::::::::====~
T.....*.....@k:..*.....l,,,~~~
T..%%........::........,,,~~~~
TT...........::.f.....,,~~~~~~
TTT..**......::......,,~~~~~~~
TTTTTTTTTTTTTTTTTTTTT~~~~~~~~~

[l] decor lamp
[f] decor campfire
[a] door
to: town
building: fisher-hut
[b] door
to: town
building: villa
[c] door
to: town
building: hospital
[k] scene Harbourmaster
sprite: captain
knot: keeper
[] scene
on: enter
knot: dusk`

const NIGHT = {
  'game.ts': manifest('harbour', 'Harbour', "starters: ['Charizard']").replace(
    "starters: ['Eevee', 'Pikachu'], ",
    '',
  ),
  'maps/town.map': HARBOUR,
  'story/main.ink': `=== dusk
~ setTime("night")
=== keeper
Harbourmaster: Nobody sails tonight. The last boat that went out in this came back with a different name on it, and a crew that had never heard of us.
+ [I will wait for the morning]
+ [I have a Charizard]
- -> END`,
}

function withParty(game: Game, species: readonly number[]): Game {
  game.edit((world) => {
    for (const number of species) givePokemon(world, spawnWild(world, { species: number }))
  })
  return loadGame(game.save())
}

function adventure(areas?: readonly Area[]): Game {
  const game = skipOpening(createGame({ campaign: 'adventure', seed: 1, areas }))
  return withParty(game, [6, 25, 130, 133, 143])
}

function classic(): Game {
  const game = after(createGame({ seed: 1 }), { text: LONGEST_NAME }, 'charmander', 'east')
  return withParty(game, [1, 7, 43, 77, 120, 4, 7])
}

/** The trainer stands in a corner of a large area, where the camera has stopped. */
function cornered(x: number, y: number): Game {
  const lines = [
    'Mind the edge of the world. It is closer than it looks, and nobody has ever thought to fence it.',
  ]
  const objects = [{ type: 'villager', x: x + 1, y, properties: { name: LONGEST_NAME, lines } }]
  return adventure([{ ...field(60, objects), start: { x, y }, properties: { scatter: false } }])
}

async function talk(page: Page, game: Game): Promise<void> {
  await openGame(page, game)
  await click(page, 'East')
  await expect(dialogue(page)).toContainText('fence it')
}

const STRIP = ['.members', '.actions .button']

export const exhibits: readonly Exhibit[] = [
  { name: 'classic', shows: STRIP, open: (page) => openGame(page, classic()) },
  { name: 'town', shows: STRIP, open: (page) => openGame(page, adventure()) },
  {
    name: 'top-corner',
    shows: ['.actions .button', '.notice', '.dialogue'],
    async open(page) {
      await page.addInitScript(() =>
        Object.defineProperty(window, 'indexedDB', { value: undefined }),
      )
      await talk(page, cornered(0, 0))
      await page.locator('.notice').waitFor()
    },
  },
  {
    name: 'bottom-corner',
    shows: [...STRIP, '.dialogue'],
    open: (page) => talk(page, cornered(0, 59)),
  },
  {
    name: 'night',
    shows: ['.dialogue', '.choices'],
    async open(page) {
      await openFolder(page, NIGHT)
      await click(page, 'Harbour', 'Call me Robin', /Charizard/)
      await expect(surroundings(page)).toContainText('Gullhaven')
      await click(page, 'East')
      await expect(dialogue(page)).toContainText('Nobody sails')
    },
  },
]
