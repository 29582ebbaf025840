import type { Picture } from '../picture.ts'
import * as charges from './charges.ts'
import * as elements from './elements.ts'
import * as shots from './shots.ts'
import * as spells from './spells.ts'
import * as stances from './stances.ts'
import * as strikes from './strikes.ts'

/** Every family of move animation, by name. */
export const FAMILIES = {
  ...strikes,
  ...charges,
  ...shots,
  ...elements,
  ...spells,
  ...stances,
} satisfies Record<string, Picture>

export type FamilyName = keyof typeof FAMILIES
