import { createGame } from '@tallgrass/campaigns'
import { diceOf, type Game } from '@tallgrass/engine'
import { answer } from '@tallgrass/engine/testing'
import { heal, partyOf, trainerOf } from '@tallgrass/pokemon'
import { skipOpening } from 'tallgrass/testing'
import { gridArea } from './fields.ts'
import { heapRow } from './heap-row.ts'
import { liveMegabytes } from './measure.ts'
import type { Row } from './row.ts'

const LAPS = { few: 20, many: 200 }

function startGame(campaign: string): Game {
  const area = { ...gridArea(['s w f']), properties: { scatter: false } }
  return skipOpening(createGame({ campaign, areas: [area] }))
}

function restore(game: Game): void {
  game.edit((world) => {
    const trainer = trainerOf(world)
    for (const one of [trainer, ...partyOf(world, trainer)]) heal(world, one)
  })
}

/** Walks east into a wild Pokémon and on to the finish, until both have happened `count` times. */
function playLegs(game: Game, count: number): void {
  let battles = 0
  let areas = 0
  while (battles < count || areas < count) {
    const { kind, choices } = game.prompt()
    const enabled = choices.filter(({ disabled }) => !disabled)
    const moves = enabled.filter(({ id }) => id.startsWith('move-'))
    const move = moves.length > 0 ? game.edit((world) => diceOf(world, 'bench').pick(moves)) : null
    restore(game)
    for (const { type } of answer(game, kind === 'map' ? 'east' : (move ?? enabled[0]).id)) {
      if (type === 'battleEnded') battles++
      if (type === 'entered') areas++
    }
    game.view()
  }
  // As an autosave would. Until then the history is held in pieces, at ten times its size.
  game.save()
}

export function rows(): Row[] {
  return ['classic', 'adventure'].map((campaign) => {
    // Compiled code lives on the heap too. Another game goes first, so that it is there already.
    playLegs(startGame(campaign), LAPS.many)
    const game = startGame(campaign)
    playLegs(game, LAPS.few)
    const early = liveMegabytes()
    playLegs(game, LAPS.many - LAPS.few)
    const late = liveMegabytes()
    // Using the game afterwards keeps it from being collected.
    game.prompt()
    return heapRow('Node', campaign, LAPS, early, late)
  })
}
