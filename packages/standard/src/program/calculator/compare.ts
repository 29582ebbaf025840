import { Dice } from '@tallgrass/engine'
import { type StandardDamageCase, standardDamageRolls } from '../damage-rolls.ts'
import { calculatorRolls } from './calculator.ts'
import { anyCase } from './cases.ts'
import { knownDifference } from './differences.ts'

/** Of so many seeded cases that are of no known kind of difference, those with any unequal roll. */
export function mismatches(count: number, seed: number): StandardDamageCase[] {
  const dice = new Dice(Dice.stateFor(seed, 'damage cases'))
  const unequal: StandardDamageCase[] = []
  for (let compared = 0; compared < count; ) {
    const given = anyCase(dice)
    if (knownDifference(given)) continue
    compared++
    if (standardDamageRolls(given).join() !== calculatorRolls(given).join()) unequal.push(given)
  }
  return unequal
}
