import type { Picture } from '../picture.ts'
import * as blades from './blades.ts'
import * as blasts from './blasts.ts'
import * as charges from './charges.ts'
import * as currents from './currents.ts'
import * as earth from './earth.ts'
import * as guards from './guards.ts'
import * as ripples from './ripples.ts'
import * as shots from './shots.ts'
import * as spells from './spells.ts'
import * as stances from './stances.ts'
import * as strikes from './strikes.ts'
import * as surroundings from './surroundings.ts'
import * as wiles from './wiles.ts'

/** Every family of move animation, by name. */
export const FAMILIES = {
  ...blades,
  ...blasts,
  ...charges,
  ...currents,
  ...earth,
  ...guards,
  ...ripples,
  ...shots,
  ...spells,
  ...stances,
  ...strikes,
  ...surroundings,
  ...wiles,
} satisfies Record<string, Picture>

export type FamilyName = keyof typeof FAMILIES
