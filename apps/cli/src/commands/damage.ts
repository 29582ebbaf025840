import { type Combatant, DexError, damageRolls } from '@tallgrass/battle/league'
import { Failure, UsageError } from '../failures.ts'
import { print } from '../output.ts'
import { rulesOf } from '../rules.ts'
import { inputLines } from '../terminal/input.ts'

export interface DamageFlags {
  readonly rules: string
  readonly scale?: number
}

const CASE = 'ATTACKER[:LEVEL], DEFENDER[:LEVEL] and MOVE'

/** Only a number after the last colon is a level: Type: Null has a colon of its own. */
function combatant(text: string): Combatant {
  const [, species, level] = /^(.*):\s*(-?[\d.]+)\s*$/.exec(text) ?? []
  return level === undefined ? { species: text } : { species, level: Number(level) }
}

function printRolls([attacker, defender, move]: readonly string[], flags: DamageFlags): void {
  const sides = { attacker: combatant(attacker), defender: combatant(defender) }
  print(damageRolls({ ...flags, ...sides, move }).join(' '))
}

/** Stops at the first bad line, so that every line printed answers the case in its place. */
async function printCases(flags: DamageFlags): Promise<void> {
  let number = 0
  for await (const line of inputLines()) {
    number++
    if (line.trim() === '') continue
    const fields = line.trim().split('\t')
    if (fields.length !== 3) throw new Failure(`Line ${number}: give ${CASE}, parted by tabs.`)
    try {
      printRolls(fields, flags)
    } catch (error) {
      throw error instanceof DexError ? new Failure(`Line ${number}: ${error.message}`) : error
    }
  }
}

export async function damage(operands: readonly string[], flags: DamageFlags): Promise<void> {
  rulesOf(flags)
  if (operands.length === 0) return printCases(flags)
  if (operands.length < 3) throw new UsageError(`Give ${CASE}, or none of them to read stdin.`)
  const [attacker, defender, ...move] = operands
  printRolls([attacker, defender, move.join(' ')], flags)
}
