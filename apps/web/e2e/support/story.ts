import { answer, type Command, createGame, type Game, skipOpening } from 'tallgrass'
import { journeyTo } from 'tallgrass/campaign'
import { findPath } from '../../src/play/find-path.ts'
import { firstChoice } from './games.ts'

const MOST_ANSWERS = 500

/** Story at its first step. */
export function newStory(): Game {
  return skipOpening(createGame({ campaign: 'story', seed: 1 }))
}

/** Takes each first choice, until the player is free or `isDone`. */
export function playOn(game: Game, isDone = (): boolean => false): Game {
  for (let count = 0; game.prompt().kind !== 'map' && !isDone(); count++) {
    if (count > MOST_ANSWERS) throw new Error(`There is no end to "${game.prompt().text}".`)
    answer(game, firstChoice(game))
  }
  return game
}

/** Puts the player on a map, as `ID` or `ID#SITE`, and sees out any scene that begins there. */
export function goTo(game: Game, place: string): Game {
  game.act((world) => journeyTo(world, place))
  return playOn(game)
}

/** The steps that meet the first site of a type. */
export function wayTo(game: Game, type: string): Command[] {
  const { area, trainer } = game.view()
  const site = area?.things.find((thing) => thing.type === type)
  const path = area && site && findPath(area, trainer, ({ x, y }) => x === site.x && y === site.y)
  if (!path) throw new Error(`There is no way to a ${type} in ${area?.name}.`)
  return path
}
