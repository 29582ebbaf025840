import { MAX_LEVEL } from '@tallgrass/dex'
import { NATURES } from '@tallgrass/dex/standard'
import {
  BEST_IV,
  formNamed,
  HIDDEN_POWER_TYPES,
  MOST_EVS,
  MOST_HAPPINESS,
  MOST_MOVES,
  type StandardSet,
  TERA_TYPES,
} from '@tallgrass/standard/sets'
import * as v from 'valibot'
import { ABILITY_NAMES, ITEM_NAMES, MOVE_NAMES } from './authored.ts'

const between = (least: number, most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most))

function spread(most: number): v.GenericSchema<NonNullable<StandardSet['evs']>> {
  const amount = v.optional(between(0, most))
  return v.object({ hp: amount, atk: amount, def: amount, spa: amount, spd: amount, spe: amount })
}

/** A set as it comes out of storage. */
export const setSchema: v.GenericSchema<StandardSet> = v.object({
  species: v.pipe(
    v.string(),
    v.check((name) => formNamed(name) !== undefined),
  ),
  moves: v.pipe(v.array(v.picklist(MOVE_NAMES)), v.minLength(1), v.maxLength(MOST_MOVES)),
  nickname: v.optional(v.string()),
  level: v.optional(between(1, MAX_LEVEL)),
  ability: v.optional(v.picklist(ABILITY_NAMES)),
  item: v.optional(v.picklist(ITEM_NAMES)),
  nature: v.optional(v.picklist(NATURES.map(({ name }) => name))),
  evs: v.optional(spread(MOST_EVS)),
  ivs: v.optional(spread(BEST_IV)),
  gender: v.optional(v.picklist(['M', 'F', 'N'])),
  teraType: v.optional(v.picklist(TERA_TYPES)),
  happiness: v.optional(between(0, MOST_HAPPINESS)),
  hiddenPower: v.optional(v.picklist(HIDDEN_POWER_TYPES)),
  shiny: v.optional(v.boolean()),
})
