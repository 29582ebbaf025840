import {
  type Area,
  answer,
  createGame,
  type Game,
  giveItem,
  givePokemon,
  type JsonObject,
  loadGame,
  skipOpening,
  spawnWild,
  trainerOf,
} from 'tallgrass'
import { classicAfter, field, TO_BATTLE } from './games.ts'

/** A game one command short of a choice that cannot be undone. */
export interface Scene {
  game(): Game
  /** The command that brings the choice up. */
  readonly lead: string
  readonly choice: string
  /** What the game says once it has been taken. */
  readonly said: RegExp
}

export function after(game: Game, ...commands: readonly string[]): Game {
  for (const command of commands) answer(game, command)
  return game
}

/** An Adventure with a shop to the east, and these items in the bag. */
export function adventureWith(items: Readonly<Record<string, number>>): Game {
  const area: Area = { ...field(9, [{ type: 'shop', x: 5, y: 4 }]), properties: { scatter: false } }
  const game = skipOpening(createGame({ campaign: 'adventure', seed: 1, areas: [area] }))
  game.edit((world) => {
    for (const [item, count] of Object.entries(items))
      giveItem(world, trainerOf(world), item, count)
  })
  // Without the edit's events, which the page's copy will not have.
  return loadGame(game.save())
}

/** The starter is about to get the Rare Candy that brings a prompt of this kind. */
function oneCandyShortOf(kind: string): Game {
  const game = after(adventureWith({ 'rare-candy': 50 }), 'bag', 'rare-candy')
  for (;;) {
    const before = game.save()
    answer(game, 'give-0')
    if (game.prompt().kind === kind) return loadGame(before)
    while (game.prompt().kind !== 'bag') answer(game, game.prompt().back ?? '')
    answer(game, 'rare-candy')
  }
}

export function twoPlayers(): Game {
  const team = [{ species: 'Snorlax', level: 50, moves: ['Tackle'] }]
  const sides = ['Ann', 'Bo'].map((name) => ({ name, strategy: 'human', team }))
  return createGame({ campaign: 'duel', seed: 3, options: { rules: 'mainline', sides } })
}

/** An Adventure with two Pokémon, and this encounter to the east. */
export function beside(type: string, properties: JsonObject = {}): Game {
  const areas = [field(9, [{ type, x: 5, y: 4, properties }])]
  const game = skipOpening(createGame({ campaign: 'adventure', seed: 1, areas }))
  game.edit((world) => givePokemon(world, spawnWild(world, { species: 16 })))
  return loadGame(game.save())
}

export const SCENES: Readonly<Record<string, Scene>> = {
  'forgetting a move': {
    game: () => oneCandyShortOf('learn'),
    lead: 'give-0',
    choice: 'forget-0',
    said: /forgot .+ and learned/,
  },
  'giving a move up': {
    game: () => oneCandyShortOf('learn'),
    lead: 'give-0',
    choice: 'skip',
    said: /did not learn/,
  },
  evolving: {
    game: () => oneCandyShortOf('evolve'),
    lead: 'give-0',
    choice: 'evolve-2',
    said: /evolved into/,
  },
  buying: {
    game: () => classicAfter(['east', 'south']),
    lead: 'store',
    choice: 'potion',
    said: /One Potion/,
  },
  selling: {
    game: () => after(adventureWith({ potion: 1 }), 'east'),
    lead: 'sell',
    choice: 'sell-potion',
    said: /You sold one Potion for \$\d+/,
  },
  trading: {
    game: () => after(beside('trader'), 'east'),
    lead: 'give-0',
    choice: 'swap',
    said: /joins you/,
  },
  'wasting a potion': {
    game: () => classicAfter(TO_BATTLE),
    lead: 'potion',
    choice: 'heal-0',
    said: /The potion is wasted/,
  },
  "the second player's move": {
    game: () => after(twoPlayers(), 'move-0'),
    lead: 'ready',
    choice: 'move-0',
    said: /used Tackle/,
  },
}
