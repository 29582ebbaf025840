import { type DexSpecies, findMove, type Move, type StatTable } from '@tallgrass/dex'
import type { Entity } from '@tallgrass/engine'
import { MOVE_SLOTS } from '@tallgrass/pokemon'
import { type Action, STRUGGLE } from '../core/actions.ts'
import type { AilmentRules } from './ailments.ts'
import type { FighterStores } from './components.ts'
import type { DexFight } from './dex-fight.ts'

/** The numbers that tell one rule set over the dex from another. The effects do the rest. */
export interface Mechanics {
  readonly hasLevels: boolean
  readonly hasPp: boolean
  /** A Pokémon without an attack holds Struggle as one of its moves. */
  readonly grantsStruggle: boolean
  /**
   * It keeps to the games in the fine points of a turn: a move with no foe left to face, the order
   * of end-of-turn effects, and what counts as being hurt or as having failed. Arena's are simpler.
   */
  readonly followsGames: boolean
  readonly ailments: AilmentRules
  /** What messages call each stat. */
  readonly statNames: readonly string[]
  statsOf(species: DexSpecies, level: number): StatTable
  /** A move as these rules play it. Its `support` is `unsupported` if they never offer it. */
  move(id: number): Move
  /** Moves with the same likeness play the same, so a Pokémon takes only one of them. */
  likeness(move: Move): string
  speed(fight: DexFight, fighter: Entity): number
  /** The type multiplier. */
  effectiveness(fight: DexFight, move: Move, target: Entity): number
  /** Moves a stat by the stages that a move's data names. False if it can go no further. */
  shift(fight: DexFight, fighter: Entity, stat: number, stages: number, fully: boolean): boolean
  /** Whether a stat can rise no further. */
  isAtBest(fight: DexFight, fighter: Entity, stat: number): boolean
  /** Rolls and deals an attack's hits, and returns the HP really removed. */
  strike(fight: DexFight, user: Entity, target: Entity, move: Move, effectiveness: number): number
  /** What a confused Pokémon does to itself. Rules without confusion leave it out. */
  confusionDamage?(fight: DexFight, fighter: Entity): number
  /** Expected damage per turn. */
  strength(fight: DexFight, user: Entity, target: Entity, move: Move): number
  /** The damage of one non-critical hit for every roll, lowest first. */
  rolls(fight: DexFight, user: Entity, target: Entity, move: Move): number[]
  /** The facts to show beside a move. */
  moveFacts(fight: DexFight, user: Entity, target: Entity, move: Move): string[]
  /** The range of one hit, under rules that show it beside a move. */
  shownDamage?(
    fight: DexFight,
    user: Entity,
    target: Entity,
    move: Move,
  ): [least: number, most: number] | undefined
  boostTags(stores: FighterStores, fighter: Entity): string[]
}

export const STRUGGLE_ID: number = findMove('Struggle').id

export function moveFor(fight: DexFight, user: Entity, action: Action): Move {
  return fight.mechanics.move(
    action === STRUGGLE ? STRUGGLE_ID : fight.moves.id[user * MOVE_SLOTS + action],
  )
}

export function hasType(fight: DexFight, fighter: Entity, type: number): boolean {
  const { primary, secondary } = fight.element
  return primary[fighter] === type || secondary[fighter] === type
}
