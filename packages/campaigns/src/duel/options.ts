import type { PokemonSet } from '@tallgrass/battle/league'
import type { JsonObject, World } from '@tallgrass/engine'

export const HUMAN = 'human'

export interface DuelSide {
  readonly name: string
  /** A strategy's id, or `human`. */
  readonly strategy: string
  readonly team: readonly PokemonSet[]
}

/** The `options` of a game of the `duel` campaign. */
export interface DuelOptions {
  /** `mainline` or `arena`. */
  readonly rules: string
  readonly sides: readonly [near: DuelSide, far: DuelSide]
}

export function duelOptions(options: DuelOptions): JsonObject {
  return JSON.parse(JSON.stringify(options))
}

export function optionsOf(world: World): DuelOptions {
  const options = world.origin.options as Partial<DuelOptions> | undefined
  const ready =
    options?.sides?.length === 2 &&
    options.sides.every((side) => side?.name && side.team?.length > 0)
  if (!ready)
    throw new RangeError(
      'A duel needs two sides, each with a name and a team. Use "tallgrass battle A B".',
    )
  return options as DuelOptions
}
