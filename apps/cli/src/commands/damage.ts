import { type Combatant, DexError, damageRolls } from '@tallgrass/battle/dex'
import type { StandardDamageFlags } from '../damage/standard-flags.ts'
import { Failure, UsageError } from '../failures.ts'
import { print, warn } from '../output.ts'
import { isStandard, rulesOf } from '../rules.ts'
import { inputLines } from '../terminal/input.ts'

export interface DamageFlags extends StandardDamageFlags {
  readonly rules: string
  readonly scale?: number
}

const STANDARD_ONLY = ['weather', 'terrain', 'screens', 'attacker', 'defender', 'critical'] as const
const CASE = 'ATTACKER[:LEVEL], DEFENDER[:LEVEL] and MOVE'

/** Only a number after the last colon is a level: Type: Null has a colon of its own. */
function combatant(text: string): Combatant {
  const [, species, level] = /^(.*):\s*(-?[\d.]+)\s*$/.exec(text) ?? []
  return level === undefined ? { species: text } : { species, level: Number(level) }
}

type Printer = (fields: readonly string[]) => void

/** Prints the rolls of each case, and says once if the rules have no use for its levels. */
function dexPrinter(flags: DamageFlags): Printer {
  const { name, mechanics } = rulesOf(flags)
  let warned = false
  return ([attacker, defender, move]) => {
    if ([attacker, defender].some((side) => /\.txt(#\d+)?$/i.test(side)))
      throw new UsageError('A Pokémon from a file needs --rules standard.')
    const sides = { attacker: combatant(attacker), defender: combatant(defender) }
    print(damageRolls({ rules: flags.rules, scale: flags.scale, ...sides, move }).join(' '))
    const level = sides.attacker.level ?? sides.defender.level
    if (warned || mechanics.hasLevels || level === undefined) return
    warned = true
    warn(`${name} has no levels, so ":${level}" has no effect.`)
  }
}

async function printerOf(flags: DamageFlags): Promise<Printer> {
  if (isStandard(flags)) {
    const { standardRoller } = await import('../damage/standard.ts')
    const roll = standardRoller(flags)
    return ([attacker, defender, move]) =>
      print(roll(combatant(attacker), combatant(defender), move).join(' '))
  }
  const idle = STANDARD_ONLY.find((name) => flags[name] !== undefined)
  if (idle) throw new UsageError(`--${idle} needs --rules standard.`)
  return dexPrinter(flags)
}

/** Stops at the first bad line, so that every line printed answers the case in its place. */
async function printCases(printRolls: Printer): Promise<void> {
  let number = 0
  for await (const line of inputLines()) {
    number++
    if (line.trim() === '') continue
    const fields = line.trim().split('\t')
    if (fields.length !== 3) throw new Failure(`Line ${number}: give ${CASE}, parted by tabs.`)
    try {
      printRolls(fields)
    } catch (error) {
      throw error instanceof DexError ? new Failure(`Line ${number}: ${error.message}`) : error
    }
  }
}

export async function damage(operands: readonly string[], flags: DamageFlags): Promise<void> {
  const printRolls = await printerOf(flags)
  if (operands.length === 0) return printCases(printRolls)
  if (operands.length < 3) throw new UsageError(`Give ${CASE}, or none of them to read stdin.`)
  const [attacker, defender, ...move] = operands
  printRolls([attacker, defender, move.join(' ')])
}
