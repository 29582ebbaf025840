import { adviceFor } from '@tallgrass/areas'
import { findStrategy } from '@tallgrass/battle-ai'
import { add, currentActivity, keepFlag, quoted, say, type World } from '@tallgrass/engine'
import { propertiesOf, spriteOf, startScene } from '@tallgrass/overworld'
import { Look, Name, nameOf, trainerOf } from '@tallgrass/pokemon'
import { startBattle } from '../../battle/start-battle.ts'
import { givePokemon, restorePokemon, spawnExact } from '../../creatures/creature-rules.ts'
import type { Team } from '../../creatures/exact-pokemon.ts'
import { readPokemon, readTeam } from '../../creatures/read-team.ts'
import { playJingle, teamOf } from '../../journey/journey.ts'
import { markBeaten } from '../../people/beaten.ts'
import {
  PURSE,
  SPARRING,
  settleTrainerBattle,
  startTrainerBattle,
} from '../../people/trainer-battle.ts'
import { type Opponent, StoryBook } from '../book.ts'
import { starterScene } from '../starter-scene.ts'
import { lookUpActor } from './cast.ts'
import type { SceneContext, SceneFunction } from './define-scene-function.ts'
import { whoIs } from './stage-functions.ts'

function teamFrom(given: unknown): Team {
  return typeof given === 'string' ? readTeam(given) : ([given].flat() as Team)
}

function findOpponent(scene: SceneContext, name: string): Opponent | undefined {
  const { world } = scene
  const { trainers } = StoryBook.of(world)
  if (Object.hasOwn(trainers, name)) return trainers[name]
  const site = lookUpActor(world, whoIs(scene, name))
  const { team, strategy, music, defeat, prize } = site ? propertiesOf(world, site) : ({} as never)
  if (!site || !team) return undefined
  const own = {
    strategy,
    music,
    defeat,
    prize: prize === undefined ? prize : Number(prize),
  } as Partial<Opponent>
  const sprite = spriteOf(world, site)
  return {
    ...own,
    name: nameOf(world, site) || name,
    team: teamFrom(team),
    sprite: sprite as string,
  }
}

/** The scene itself stands in for the opponent, and holds the team. */
function standIn(world: World, answer?: string): Parameters<typeof startTrainerBattle>[0] {
  const self = currentActivity(world)
  return {
    ...{ world, trainer: trainerOf(world), self, answer },
    say: (text, speaker) => say(world, text, speaker, speaker ? spriteOf(world, self) : undefined),
  }
}

function challenge(scene: SceneContext, who: string): void {
  const { world } = scene
  const opponent = findOpponent(scene, who)
  if (!opponent) {
    const advice = adviceFor(who, Object.keys(StoryBook.of(world).trainers))
    throw new Error(
      `Neither the game's trainers nor this map has ${quoted(who)} with a team. ${advice}`,
    )
  }
  const { name, sprite = 'person', team, strategy = 'normal', music } = opponent
  add(world, currentActivity(world), Name.with({ text: name }), Look.with({ sprite }))
  startTrainerBattle(standIn(world), team, { strategy: findStrategy(strategy), music })
}

function settle(scene: SceneContext, outcome: string, who: string): boolean {
  // An edit may have taken the opponent away in the middle of the battle.
  const { name = who, team = [], defeat = '', prize } = findOpponent(scene, who) ?? {}
  const isWon = settleTrainerBattle(standIn(scene.world, outcome), team, defeat, PURSE.rival, prize)
  if (isWon) markBeaten(scene.world, name, who === 'me' ? '' : who)
  return isWon
}

function hand(world: World, pokemon: string, egg?: true): void {
  const given = spawnExact(world, { ...readPokemon(pokemon), egg })
  playJingle(world, 'item')
  say(world, egg ? 'You receive an egg!' : `You receive ${nameOf(world, given)}!`)
  givePokemon(world, given)
}

export const BATTLE_FUNCTIONS: readonly SceneFunction[] = [
  {
    name: 'battle',
    about: "Battles one of the game's trainers, or a site that has a team. Losing ends the scene.",
    parameters: { who: 'opponent' },
    run: challenge,
    after: settle,
  },
  {
    name: 'spar',
    about: 'A battle after which the party is healed and the scene goes on. It is true if won.',
    parameters: { who: 'opponent' },
    run(scene, who) {
      keepFlag(scene.world, SPARRING)
      challenge(scene, who)
    },
    after(scene, outcome, who) {
      keepFlag(scene.world, SPARRING, false)
      const isWon = settle(scene, outcome, who)
      for (const pokemon of teamOf(scene.world)) restorePokemon(scene.world, pokemon)
      return isWon
    },
  },
  {
    name: 'wildBattle',
    about:
      'Battles a wild Pokémon, such as "Onix 14", and is "won", "caught" or "fled". Losing ends the scene.',
    parameters: { pokemon: 'pokemon' },
    run: ({ world }, pokemon) =>
      startBattle(world, { wild: spawnExact(world, readPokemon(pokemon)) }),
    after: (_scene, outcome) => (outcome === 'escaped' ? 'fled' : outcome),
  },
  {
    name: 'givePokemon',
    about: 'Gives a Pokémon, such as "Eevee 5". With a full party it goes to the box.',
    parameters: { pokemon: 'pokemon' },
    run: ({ world }, pokemon) => hand(world, pokemon),
  },
  {
    name: 'giveEgg',
    about: 'Gives an egg of a species.',
    parameters: { species: 'pokemon' },
    run: ({ world }, species) => hand(world, species, true),
  },
  {
    name: 'chooseStarter',
    about:
      "Has the player choose one of the game's starters, and is its species. The opening then does not.",
    run: ({ world }) => startScene(world, starterScene, {}, currentActivity(world)),
    after: (_scene, species) => species,
  },
]
