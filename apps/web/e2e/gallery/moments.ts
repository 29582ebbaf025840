import type { Page } from '@playwright/test'
import { answer, type Game } from 'tallgrass'
import { type Brink, before, brinkOf, GALA, galaAt, openBrink } from '../support/gala.ts'
import { classicAfter, firstChoice } from '../support/games.ts'
import { holdAt } from '../support/held-clock.ts'
import { button, click, openFiles } from '../support/page.ts'
import { adventureWith } from '../support/scenes.ts'
import { type Exhibit, openFolder, openGame } from './exhibit.ts'

export interface Moment {
  readonly name: string
  readonly selector: string
  /** Where it is held, in milliseconds at twice the normal speed. */
  readonly ms: number
  readonly shows: readonly string[]
  brink(): Promise<Brink>
}

function paceAbout(game: Game): string {
  return game.view().trainer.x < 5 ? 'east' : 'west'
}

export function fightOn(game: Game): string {
  const moves = game.prompt().choices.filter(({ id, disabled }) => /^move-/.test(id) && !disabled)
  return moves[(game.view().battle?.turn ?? 0) % moves.length]?.id ?? firstChoice(game)
}

export const MOMENTS: readonly Moment[] = [
  {
    name: 'versus',
    selector: '.versus',
    ms: 900,
    shows: ['.nameplate'],
    brink: async () => before(await galaAt('gala'), 'Boss'),
  },
  {
    name: 'level-ups',
    selector: '.level-ups',
    ms: 300,
    shows: ['.level-ups', '.dialogue'],
    async brink() {
      const game = await galaAt('gala', 'Machamp 90, Tauros 11, Lapras 12, Absol 13, Heracross 9')
      answer(game, before(game, 'Feast').choice)
      return brinkOf(game, 'levelled', fightOn)
    },
  },
  {
    name: 'gift',
    selector: '.gift',
    ms: 750,
    shows: ['.caption'],
    brink: async () => before(await galaAt('gala'), 'Gift'),
  },
  {
    name: 'evolution',
    selector: '.evolution',
    ms: 2700,
    shows: ['.caption'],
    async brink() {
      const game = await galaAt(undefined, 'Charmeleon 40')
      for (const choice of ['bag', 'rare-candy', 'give-0']) answer(game, choice)
      return brinkOf(game, 'evolved')
    },
  },
  {
    name: 'hatching',
    selector: '.hatching',
    ms: 1400,
    shows: ['.caption'],
    brink: async () => brinkOf(await galaAt('egg', 'Slugma 5'), 'hatched', paceAbout),
  },
  {
    name: 'badge',
    selector: '.badge-award',
    ms: 650,
    shows: ['.caption'],
    brink: async () => before(await galaAt('badges'), 'Badge'),
  },
  {
    name: 'hall-of-fame',
    selector: '.hall-of-fame',
    ms: 6600,
    shows: ['.caption'],
    brink: async () => before(await galaAt('gala'), 'End'),
  },
  {
    name: 'credits',
    selector: '.credits',
    ms: 600,
    shows: ['.roll'],
    brink: async () => before(await galaAt('gala', 'Gengar 34'), 'End'),
  },
]

async function openTitle(page: Page): Promise<void> {
  await openGame(page, adventureWith({}))
  await click(page, 'Menu', 'Save and go to title')
  await button(page, 'Continue').waitFor()
}

export const exhibits: readonly Exhibit[] = [
  ...MOMENTS.map(({ name, selector, ms, shows, brink }) => ({
    name,
    shows,
    open: async (page: Page) => holdAt(page, selector, ms, await openBrink(page, await brink())),
  })),
  {
    name: 'quest',
    shows: ['.quest-banner'],
    async open(page) {
      // The clock runs on, so that the camera can make room.
      const start = await openBrink(page, before(await galaAt('gala'), 'Quest'))
      await start()
      await page.locator('.quest-banner').waitFor()
    },
  },
  {
    name: 'game-over',
    shows: ['.game-over', '.logo canvas'],
    async open(page) {
      await page.goto('./')
      await openFiles(page, { 'game.json': classicAfter(['quit']).save() })
      await page.locator('.game-over canvas').waitFor()
    },
  },
  { name: 'title', shows: ['.logo canvas', '.mode', '.fine-print'], open: openTitle },
  {
    name: 'long-title',
    shows: ['.logo canvas', '.mode', '.fine-print'],
    async open(page) {
      await openFolder(page, GALA)
      await page.locator('.logo canvas').waitFor()
    },
  },
]
