import type { Page } from '@playwright/test'
import { answer, createGame, type Game } from 'tallgrass'
import { FROZEN_RECORDING } from '../../../../packages/tallgrass/src/fixtures/frozen-recording.ts'
import { beforeWild, pick, standardMatch } from '../support/battles.ts'
import { TO_BATTLE } from '../support/games.ts'
import { button, click, openFiles } from '../support/page.ts'
import { after } from '../support/scenes.ts'
import { expect } from '../support/test.ts'
import { type Exhibit, LONGEST_NAME, openGame } from './exhibit.ts'

const MENU = ['.dialogue', '.battle-menu .button', '.corner > .button']
const REMEDIES = [
  'super-potion',
  'hyper-potion',
  'antidote',
  'paralyze-heal',
  'full-heal',
  'revive',
]

/** Rain, terrain, hazards and screens, and long names that have ailments and stages. */
function crowdedField(): Game {
  const lead = {
    species: 'Metagross',
    nickname: LONGEST_NAME,
    ability: 'Psychic Surge',
    item: 'Flame Orb',
    teraType: 'Fighting',
    moves: ['Spikes', 'Reflect', 'Thunderbolt', 'Stomping Tantrum'],
  }
  const bench = ['Crabominable', 'Gengar', 'Rotom-Wash', 'Dragonite', 'Blissey'].map((species) => ({
    species,
    nickname: species === 'Gengar' ? LONGEST_NAME : undefined,
    moves: ['Flamethrower', "Nature's Madness", 'Parabolic Charge', 'Burning Jealousy'],
  }))
  const foe = {
    species: 'Gyarados',
    nickname: LONGEST_NAME,
    ability: 'Drizzle',
    item: 'Toxic Orb',
    moves: ['Stealth Rock', 'Quiver Dance', 'Sticky Web'],
  }
  return pick(standardMatch([lead, ...bench], [foe, ...bench]), 'Spikes', 'Spikes', 'Reflect')
}

function wildBattle(): Game {
  const items = Object.fromEntries(REMEDIES.map((item) => [item, 12]))
  return pick(beforeWild('Geodude', 6, items), 'East', 'move-0')
}

function classicBattle(): Game {
  const game = createGame({ seed: 1 })
  answer(game, { text: LONGEST_NAME })
  return after(game, 'charmander', ...TO_BATTLE, 'fight', 'send-0', 'basic', 'move-0')
}

/** The last turn is played on the page, so that its report is up. */
async function openCrowded(page: Page): Promise<void> {
  await openGame(page, crowdedField())
  await click(page, 'Spikes')
  await button(page, 'Switch').waitFor()
}

export const exhibits: readonly Exhibit[] = [
  { name: 'standard', shows: MENU, open: openCrowded },
  { name: 'switch', shows: MENU, open: (page) => openGame(page, pick(crowdedField(), 'Switch')) },
  {
    name: 'wild',
    shows: [...MENU, '.plate-growth', '.chance'],
    async open(page) {
      await openGame(page, wildBattle())
      await click(page, 'Hint')
      await page.locator('.chance').first().waitFor()
    },
  },
  {
    name: 'items',
    shows: ['.dialogue', '.battle-action'],
    open: (page) => openGame(page, pick(wildBattle(), 'Bag')),
  },
  {
    name: 'classic-notice',
    shows: [...MENU, '.trainer-plate', '.notice, .notice-fold'],
    async open(page) {
      await page.addInitScript(() =>
        Object.defineProperty(window, 'indexedDB', { value: undefined }),
      )
      await openGame(page, classicBattle())
      await page.locator('.notice').waitFor()
    },
  },
  {
    name: 'info',
    shows: ['.info-tabs .button', '.scroller > .button'],
    async open(page) {
      await openGame(page, crowdedField())
      await click(page, 'Info')
      await expect(page.getByRole('dialog')).toContainText('paralyze')
    },
  },
  {
    name: 'recording',
    shows: ['.dialogue', '.watch-bar .button'],
    async open(page) {
      await page.goto('./')
      await openFiles(page, { 'battle.json': FROZEN_RECORDING })
      await click(page, 'To the end')
      await expect(page.getByRole('region', { name: 'Recording' })).toContainText('is over')
      await click(page, 'Back', 'Back')
      await expect(page.locator('.plate')).toHaveCount(2)
    },
  },
]
