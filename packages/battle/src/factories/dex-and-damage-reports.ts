import {
  type Capability,
  DexError,
  findMove,
  findSpecies,
  MAX_LEVEL,
  SPECIES,
  type StatTable,
  TYPES,
} from '@tallgrass/dex'
import type { DexRules } from '../effects/dex-rules.ts'
import { mainline } from '../mainline/rules.ts'
import { type Build, buildSet, isAttack, isOffered } from './build.ts'
import { findRules } from './find-rules.ts'
import { faceOff } from './scratch-battle.ts'
import { capabilitiesOf, DEFAULT_LEVEL, speciesSet } from './sets.ts'

export interface CreatureDescription {
  readonly number: number
  readonly name: string
  readonly level: number
  readonly types: readonly string[]
  readonly stats: StatTable
  readonly moves: readonly string[]
  readonly capabilities: readonly Capability[]
}

/** One Pokémon as a factory builds it. */
export function describeCreature(
  nameOrNumber: string | number,
  level: number = DEFAULT_LEVEL,
  rules: DexRules = mainline,
): CreatureDescription {
  const set = speciesSet(rules, nameOrNumber, level)
  const { species } = buildSet(rules, set)
  return {
    number: species.number,
    name: species.name,
    level,
    types: species.types.map((type) => TYPES[type]),
    stats: rules.mechanics.statsOf(species, level),
    moves: set.moves,
    capabilities: capabilitiesOf(set),
  }
}

/** Counts of species, by the moves that a factory gives them. */
export interface Census {
  readonly species: number
  /** Hold two or more capability moves at level 100. */
  readonly twoOrMoreCapabilityMoves: number
  /** Both heal and boost at level 100. */
  readonly healAndBoost: number
  /** Have a capability at level 100 that they lack at level 5. */
  readonly gainCapability: number
}

export function census(rules: DexRules = mainline): Census {
  const counts = { twoOrMoreCapabilityMoves: 0, healAndBoost: 0, gainCapability: 0 }
  for (const { number } of SPECIES) {
    const grown = speciesSet(rules, number, MAX_LEVEL)
    const early = capabilitiesOf(speciesSet(rules, number, 5))
    const late = capabilitiesOf(grown)
    const capable = grown.moves.filter((name) => findMove(name).capabilities.length > 0)
    if (capable.length >= 2) counts.twoOrMoreCapabilityMoves++
    if (late.includes('heal') && late.includes('boost')) counts.healAndBoost++
    if (late.some((capability) => !early.includes(capability))) counts.gainCapability++
  }
  return { species: SPECIES.length, ...counts }
}

export interface Combatant {
  readonly species: string | number
  /** 50 unless given. */
  readonly level?: number
}

export interface DamageCase {
  /** A rule set's name; `mainline` unless given. */
  readonly rules?: string
  readonly scale?: number
  readonly attacker: Combatant
  readonly defender: Combatant
  readonly move: string
}

function bare(rules: DexRules, { species, level = DEFAULT_LEVEL }: Combatant): Build {
  return buildSet(rules, { species: findSpecies(species).name, level, moves: [] })
}

/** The damage of one non-critical hit for every roll, lowest first, learned move or not. */
export function damageRolls(given: DamageCase): number[] {
  const rules = findRules(given.rules, given.scale)
  const { mechanics } = rules
  const attacker = bare(rules, given.attacker)
  const { fight, near, far } = faceOff(rules, attacker, bare(rules, given.defender))
  const move = findMove(given.move)
  if (!isAttack(move)) throw new DexError(`${move.name} deals no damage. Name an attack.`)
  if (!isOffered(rules, move)) {
    throw new DexError(
      `${move.name} is not offered under ${rules.name} rules. Name another attack.`,
    )
  }
  return mechanics.rolls(fight, near[0], far[0], mechanics.move(move.id))
}
