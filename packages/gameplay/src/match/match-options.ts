import type { PokemonSet } from '@tallgrass/battle/dex'
import type { JsonObject, World } from '@tallgrass/engine'

export const HUMAN = 'human'

export interface MatchSide {
  readonly name: string
  /** A strategy's id, or `human`. */
  readonly strategy: string
  readonly team: readonly PokemonSet[]
}

/** The `options` of a game of the `duel` campaign. */
export interface MatchOptions {
  /** `mainline` or `arena`. */
  readonly rules: string
  readonly sides: readonly [near: MatchSide, far: MatchSide]
}

export function matchOptions(options: MatchOptions): JsonObject {
  return JSON.parse(JSON.stringify(options))
}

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
