import { Dice } from '@tallgrass/engine'
import {
  adventure,
  answer,
  type Campaign,
  type Game,
  HP,
  loadGame,
  partyOf,
  store,
  trainerOf,
} from 'tallgrass'
import { expect } from 'vitest'
import { type Needs, readFrozen } from '../releases/frozen.ts'
import { type Edited, editCampaign } from './edit-campaign.ts'
import { ownPokemon, sitesLeft, spotsOf, visitedAreas } from './holdings.ts'
import { leadsOut } from './ways-out.ts'

const ROUNDS = 3
const MOST_COMMANDS_TO_THE_MAP = 2000

function isOnDesignedArea(save: string): boolean {
  const { route, areas } = JSON.parse(save) as { route?: unknown; areas: { id: string }[] }
  return !route && areas.length > 0 && areas.every(({ id }) => !id.startsWith('frontier'))
}

/** A whole journey in format 1, saved at every kind of prompt. */
const SAVES: readonly string[] = Object.values(
  readFrozen<Record<string, { save: string; needs: Needs }>>('6f1eee3', 'saves/adventure.json.br'),
).flatMap(({ save, needs }) => (!needs.plugins && isOnDesignedArea(save) ? save : []))

function open(save: string, campaign: Campaign): Game {
  return loadGame(save, { campaigns: [campaign] })
}

function playAtRandom(game: Game, dice: Dice): void {
  answer(game, dice.pick(game.prompt().choices.filter(({ disabled }) => !disabled)).id)
}

function expectFreeToWalk(game: Game, when: string): void {
  const { area, trainer } = game.view()
  const source = game.edit((world) => world.grid?.area)
  const where = `${when}: x ${trainer.x}, y ${trainer.y} of ${area?.id}`
  expect(source && leadsOut(source, trainer, 'exit or start'), `stuck ${where}`).toBe(true)
}

/** Beaten trainers stay beaten and taken items taken, new sites appear and the others stay. */
function expectSameProgress(save: string, before: Campaign, { campaign, sites }: Edited): void {
  const [old, game] = [open(save, before), open(save, campaign)]
  const seen = visitedAreas(old, before)
  const areas = campaign.areas.filter(({ id }) => seen.some((area) => area.id === id))
  const wasLeft = sitesLeft(old, seen)
  const expected = areas
    .flatMap(({ id }) => sites.get(id) ?? [])
    .flatMap(({ site, from }) => (!from || wasLeft.has(from) ? site : []))
  expect([...sitesLeft(game, areas)]).toEqual(expected)
}

/** Ends what is under way, and then loses every Pokémon, which leads back to the last hospital. */
function expectWayOn(game: Game, dice: Dice): void {
  expectFreeToWalk(game, 'on opening')
  for (let sent = 0; game.prompt().kind !== 'map'; sent++) {
    expect(sent, 'commands without reaching the map').toBeLessThan(MOST_COMMANDS_TO_THE_MAP)
    playAtRandom(game, dice)
  }
  expectFreeToWalk(game, 'back on the map')
  game.edit((world) => {
    for (const pokemon of partyOf(world, trainerOf(world))) store(world, HP).hp[pokemon] = 0
  })
  answer(game, 'pokedex')
  while (game.prompt().kind !== 'map') answer(game, game.prompt().back ?? '')
  expectFreeToWalk(game, 'after a wipe-out')
}

/**
 * Takes one of the saved Adventures through several rounds of edits to its maps, with some play
 * between them, and throws if it comes to harm. Returns the notices that the player was given.
 */
export function surviveEdits(seed: number): string[] {
  const dice = new Dice(Dice.stateFor(seed, 'map edits'))
  const notices: string[] = []
  let before = adventure
  let save = dice.pick(SAVES)
  // Format 1 holds copies of its areas, which stand in for those that are removed.
  save = open(save, before).save()
  for (let round = 1; round <= ROUNDS; round++) {
    const old = open(save, before)
    const edited = editCampaign(before, spotsOf(old), dice, round)
    const game = open(save, edited.campaign)
    notices.push(...game.notices)
    expect(ownPokemon(game)).toEqual(ownPokemon(old))
    expectSameProgress(save, before, edited)
    const again = open(game.save(), edited.campaign)
    expect([again.prompt(), again.view(), again.notices]).toEqual([game.prompt(), game.view(), []])
    expectWayOn(again, dice)
    for (let left = dice.between(0, 12); left > 0; left--) playAtRandom(game, dice)
    save = game.save()
    before = edited.campaign
  }
  return notices
}
