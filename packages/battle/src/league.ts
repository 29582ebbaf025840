// Everything that needs the dex. Classic never imports this, and so never loads the data.
export {
  type Capability,
  checkLevel,
  DexError,
  type DexSpecies,
  findMove,
  findSpecies,
  type Hideout,
  learnset,
  lookUpSpecies,
  MAX_LEVEL,
  type Move,
  movesLearnedAt,
  nearestSpecies,
  SPECIES,
  searchSpecies,
  speciesByNumber,
  TYPES,
} from '@tallgrass/dex'
export { arena } from './arena/rules.ts'
export { ailmentName } from './effects/ailments.ts'
export { Ailment, Boosts, FIGHTER_COMPONENTS, Stats, Volatile } from './effects/components.ts'
export { hideoutIn } from './effects/describe.ts'
export type { LeagueRules } from './effects/league-rules.ts'
export { bestMoves } from './factories/best-moves.ts'
export {
  type Build,
  buildSet,
  MOST_MOVES,
  type PokemonSet,
} from './factories/build.ts'
export * from './factories/find-rules.ts'
export * from './factories/growth.ts'
export * from './factories/reference.ts'
export { createScratchBattle, restart, type ScratchBattle } from './factories/scratch-battle.ts'
export * from './factories/sets.ts'
export { spawnFighter, spawnPokemon, writeBuild } from './factories/write-build.ts'
export * from './hint/follow-hints.ts'
export * from './hint/win-chances.ts'
export * from './mainline/rules.ts'
export * from './strategies/expert.ts'
export * from './strategies/registry.ts'
export * from './strategies/strategies.ts'
export * from './tournament/all-pairs.ts'
export { summarise, type Tally, type TournamentResult } from './tournament/tally.ts'
export * from './tournament/tournament.ts'
