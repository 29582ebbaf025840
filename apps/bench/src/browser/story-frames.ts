import type { Page } from '@playwright/test'
import { findCampaign } from '@tallgrass/campaigns'
import { playScene } from 'tallgrass/testing'
import { dialogue, surroundings, useSettings } from '../../../web/e2e/support/page.ts'
import { resumeGame } from '../../../web/e2e/support/player.ts'
import { goTo, newStory, playOn } from '../../../web/e2e/support/story.ts'
import type { Row } from '../row.ts'
import { besideBareCanvas, changes } from './frames.ts'
import { pace } from './night-walk.ts'
import { pressFirstChoices } from './scenes.ts'

/** They neither win nor lose before the measuring is over. */
const PARTY = Array<string>(5).fill('Shuckle 30').join(', ')

async function startWalking(page: Page): Promise<void> {
  await useSettings(page, { speed: 1 })
  await resumeGame(page, goTo(newStory(), 'nether-plumb#landing'))
  await pace(page, { west: 8, east: 16 })
}

async function startBattling(page: Page): Promise<void> {
  const options = { at: 'brinemouth-gym', party: PARTY }
  const { game } = (await playScene(findCampaign('story'), undefined, options)).meet('gym')
  playOn(game, () => game.view().battle !== undefined)
  if (!game.view().battle) throw new Error('The leader did not battle.')
  await useSettings(page, { speed: 1 })
  await resumeGame(page, game)
  await pressFirstChoices(page)
}

export async function rows(): Promise<Row[]> {
  return [
    ...(await besideBareCanvas(
      "walking in Story's first town",
      startWalking,
      changes(surroundings),
    )),
    ...(await besideBareCanvas("against Story's second leader", startBattling, changes(dialogue))),
  ]
}
