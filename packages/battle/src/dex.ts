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
export {
  Ailment,
  ATK,
  Boosts,
  boostOf,
  FIGHTER_COMPONENTS,
  Flag,
  hasFlag,
  SPA,
  Stats,
  Volatile,
} from './effects/components.ts'
export { hideoutIn } from './effects/describe.ts'
export { DexFight } from './effects/dex-fight.ts'
export type { DexRules } from './effects/dex-rules.ts'
export { moveFor } from './effects/mechanics.ts'
export { bestMoves } from './factories/best-moves.ts'
export {
  type Build,
  buildSet,
  isOffered,
  MOST_MOVES,
  type PokemonSet,
} from './factories/build.ts'
export * from './factories/dex-and-damage-reports.ts'
export * from './factories/find-rules.ts'
export * from './factories/growth.ts'
export { createScratchBattle, restart, type ScratchBattle } from './factories/scratch-battle.ts'
export * from './factories/sets.ts'
export { spawnFighter, spawnPokemon, writeBuild } from './factories/write-build.ts'
export * from './mainline/rules.ts'
