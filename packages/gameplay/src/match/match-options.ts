import type { PokemonSet } from '@tallgrass/battle/dex'
import type { JsonObject, World } from '@tallgrass/engine'
import type { StandardSet } from '@tallgrass/standard/sets'

/** In place of a strategy's id: a person plays this side. */
export const HUMAN = 'human'

/** One side of a match: its name, its team and who plays it. */
export interface MatchSide<Set = PokemonSet> {
  readonly name: string
  /** A strategy's id, or `human`. */
  readonly strategy: string
  readonly team: readonly Set[]
}

/** The `options` of a game of the `duel` campaign. */
export interface MatchOptions<Set = PokemonSet> {
  /** `mainline`, `arena`, or `standard`, which takes sets of its own. */
  readonly rules: string
  readonly sides: readonly [near: MatchSide<Set>, far: MatchSide<Set>]
}

/** A match's settings in the form that `createGame` takes as `options`. */
export function matchOptions(options: MatchOptions<PokemonSet | StandardSet>): JsonObject {
  return JSON.parse(JSON.stringify(options))
}

/** The settings that this game's match was started with. */
export function matchOptionsOf(world: World): MatchOptions {
  const options = world.origin.options as Partial<MatchOptions> | undefined
  const ready =
    options?.sides?.length === 2 &&
    options.sides.every((side) => side?.name && side.team?.length > 0)
  if (!ready)
    throw new RangeError(
      'A duel needs two sides, each with a name and a team. Use "tallgrass battle A B".',
    )
  return options as MatchOptions
}
