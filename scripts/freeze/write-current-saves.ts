import { readFileSync, writeFileSync } from 'node:fs'
import { CAMPAIGNS, loadGame } from '../../packages/campaigns/src/index.ts'
import { type Game, SAVE_VERSION } from '../../packages/engine/src/index.ts'
import { answer } from '../../packages/engine/src/testing/index.ts'

function fileOf(version: number, campaign: string): URL {
  return new URL(
    `../../packages/tallgrass/src/fixtures/saves/${version}-${campaign}.json`,
    import.meta.url,
  )
}

/** Has today's code ask the question, and changes nothing else. */
function openMenuAndGoBack(game: Game): void {
  const menu = game.prompt().choices.find(({ id }) => id === 'switch' || id === 'fight')
  answer(game, menu?.id ?? '')
  answer(game, game.prompt().back ?? '')
}

// Each is the game of the format before, so it has the same facts.
for (const { id } of CAMPAIGNS) {
  const game = loadGame(readFileSync(fileOf(SAVE_VERSION - 1, id), 'utf8'))
  openMenuAndGoBack(game)
  writeFileSync(fileOf(SAVE_VERSION, id), game.save())
}
