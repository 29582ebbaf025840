// A game in which every great moment is one command away.
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { Page } from '@playwright/test'
import { add, answer, type Game, Name, trainerOf } from 'tallgrass'
import { playScene } from 'tallgrass/testing'
import { LONGEST_NAME, openFolder } from '../gallery/exhibit.ts'
import { type Files, manifest, writeFolder } from './folder.ts'
import { firstChoice } from './games.ts'
import { takeClock } from './held-clock.ts'
import { openFiles, pause, useSettings } from './page.ts'

const LONG_TITLE = 'The Extraordinary Lighthouse Keepers of Saltwick Sound'

const TYPES = ['Bug', 'Water', 'Fire', 'Ghost', 'Electric', 'Ice', 'Grass', 'Dragon']
const GYMS = TYPES.map(
  (type, index) =>
    `[${'abcdefgh'[index]}] gym\nname: Leader ${index}\nteam: Pidgey ${index + 2}\nbadge: ${type} Badge\nelement: ${type}\n`,
)

const SCENES = ['gala', 'badges', 'egg'].map(
  (knot, at) => `[${'xyz'[at]}] scene\nsprite: sign\nknot: ${knot}\n`,
)

const LEGEND = '[w] pokemon\npokemon: Zapdos 50\nmusic: legendary\n'

export const GALA: Files = {
  'game.ts': manifest(
    'gala',
    LONG_TITLE,
    `credits: ['Story', 'Ann', '', 'Maps', 'Bo', '', 'Thank you for playing'],
    trainers: { Boss: { name: '${LONGEST_NAME}', sprite: 'champion', music: 'champion', team: 'Arcanine 5, Pidgey 5, Pidgey 5, Pidgey 5, Pidgey 5, Pidgey 5' } },
    quests: { lamp: { title: 'The lamp that would not light', stages: { asked: 'Find oil for the keeper, who says that the ferry may carry some.', lit: 'It burns.' } } }`,
  ),
  'maps/town.map': `name: Town\nabcdefgh\n...w....\n...@....\nxyz.....\n${[...GYMS, ...SCENES, LEGEND].join('')}`,
  'story/main.ink': `=== gala
What now?
+ [Boss]
  ~ battle("Boss")
+ [Feast]
  ~ wildBattle("Blissey 60")
+ [Badge]
  ~ giveBadge("Electric Badge")
+ [Gift]
  ~ givePokemon("Lapras 20")
+ [Quest]
  ~ quest("lamp", "asked")
+ [End]
  ~ theEnd()
- -> END
=== badges
~ giveBadge("Bug Badge")
~ giveBadge("Water Badge")
~ giveBadge("Fire Badge")
~ giveBadge("Ghost Badge")
-> gala
=== egg
~ giveEgg("Togepi")
-> END`,
}

const TEAM = 'Charizard 36, Vaporeon 31, Ampharos 33, Venusaur 32, Gengar 34'

/** The game as it stands at a knot's first question. */
export async function galaAt(knot?: string, party = TEAM): Promise<Game> {
  const folder = writeFolder(mkdtempSync(join(tmpdir(), 'tallgrass-')), GALA)
  const { game } = await playScene(folder, knot, { party, items: { 'rare-candy': 1 } })
  rmSync(folder, { recursive: true })
  game.edit((world) => add(world, trainerOf(world), Name.with({ text: LONGEST_NAME })))
  return game
}

/** A save, and the choice that brings a moment about. */
export interface Brink {
  readonly save: string
  readonly choice: string
}

export function before(game: Game, label: string): Brink {
  const choice = game.prompt().choices.find((one) => one.label === label)?.id ?? label
  return { save: game.save(), choice }
}

/** Plays on until an event of this type, and returns how things stood just before. */
export function brinkOf(game: Game, type: string, next = firstChoice): Brink {
  for (let command = 0; command < 500; command++) {
    const brink = { save: game.save(), choice: next(game) }
    if (answer(game, brink.choice).some((event) => event.type === type)) return brink
  }
  throw new Error(`There was no "${type}".`)
}

/** Opens the save on a clock that the test holds, and returns the function that takes the choice. */
export async function openBrink(
  page: Page,
  { save, choice }: Brink,
  settings: object = {},
): Promise<() => Promise<void>> {
  await takeClock(page)
  await useSettings(page, { speed: 2, ...settings })
  await openFolder(page, GALA)
  await openFiles(page, { 'game.json': save })
  const button = page
    .locator(`[data-choice="${choice}"]`)
    .or(page.getByRole('button', { name: new RegExp(`^${choice}$`, 'i') }))
  await button.waitFor({ state: 'attached' })
  await pause(page)
  return () => button.dispatchEvent('click')
}
