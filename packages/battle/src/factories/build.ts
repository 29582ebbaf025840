import {
  checkLevel,
  DexError,
  type DexSpecies,
  findMove,
  findSpecies,
  type Move,
  type StatTable,
} from '@tallgrass/dex'
import { NO_ELEMENT } from '@tallgrass/pokemon'
import type { DexRules } from '../effects/dex-rules.ts'
import { STRUGGLE_ID } from '../effects/mechanics.ts'

export const MOST_MOVES = 4

/** A Pokémon as plain JSON, with its species and moves by name. Arena ignores the level. */
export interface PokemonSet {
  readonly species: string
  readonly level: number
  readonly moves: readonly string[]
  readonly nickname?: string
}

/**
 * A set with everything looked up and worked out. All that a fighter takes from it lies in this
 * one object, because following references out of it took a tenth of a short battle.
 */
export interface Build extends StatTable {
  readonly species: DexSpecies
  readonly number: number
  readonly primary: number
  readonly secondary: number
  readonly name: string
  /** 0 under rules that have none. */
  readonly level: number
  readonly moves: readonly Move[]
  /** The ids of moves 0 to 2 and 3 to 5, `ID_BITS` each, the first lowest. */
  readonly firstIds: number
  readonly lastIds: number
}

export const ID_BITS = 10

function packIds(moves: readonly Move[]): number {
  return moves.reduceRight((ids, { id }) => (ids << ID_BITS) | id, 0)
}

export function isAttack(move: Move): boolean {
  return move.category !== 'status'
}

export function isOffered(rules: DexRules, move: Move): boolean {
  return rules.mechanics.move(move.id).support !== 'unsupported'
}

/** Moves that the rules never offer are left out; `fitSet` says which those are. */
export function buildSet(rules: DexRules, set: PokemonSet): Build {
  const { mechanics } = rules
  const species = findSpecies(set.species)
  const level = checkLevel(set.level)
  if (set.moves.length > MOST_MOVES) {
    throw new DexError(`${species.name} has ${set.moves.length} moves. Keep ${MOST_MOVES} at most.`)
  }
  const moves = set.moves.map(findMove).filter((move) => isOffered(rules, move))
  if (mechanics.grantsStruggle && !moves.some(isAttack)) moves.push(mechanics.move(STRUGGLE_ID))
  const { hp, atk, def, spa, spd, spe } = mechanics.statsOf(species, level)
  return {
    species,
    number: species.number,
    primary: species.types[0],
    secondary: species.types[1] ?? NO_ELEMENT,
    name: set.nickname || species.name,
    level: mechanics.hasLevels ? level : 0,
    hp,
    atk,
    def,
    spa,
    spd,
    spe,
    firstIds: packIds(moves.slice(0, 3)),
    lastIds: packIds(moves.slice(3)),
    moves,
  }
}
