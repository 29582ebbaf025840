import { type DexSpecies, findMove, type Move, type StatTable } from '@tallgrass/dex'
import { Element, type Entity, MOVE_SLOTS, store, type World } from '@tallgrass/engine'
import { type Action, STRUGGLE } from '../core/actions.ts'
import type { Fight } from '../core/fight.ts'
import type { AilmentRules } from './ailments.ts'

/** The numbers that tell one rule set over the dex from another. The effects do the rest. */
export interface Mechanics {
  readonly hasLevels: boolean
  readonly hasPp: boolean
  /** A Pokémon without an attack holds Struggle as one of its moves. */
  readonly grantsStruggle: boolean
  readonly ailments: AilmentRules
  /** What messages call each stat. */
  readonly statNames: readonly string[]
  statsOf(species: DexSpecies, level: number): StatTable
  /** A move as these rules play it. Its `support` is `unsupported` if they never offer it. */
  move(id: number): Move
  /** Moves with the same likeness play the same, so a Pokémon takes only one of them. */
  likeness(move: Move): string
  speed(world: World, fighter: Entity): number
  /** The type multiplier. */
  force(world: World, move: Move, target: Entity): number
  /** Moves a stat by the stages that a move's data names. False if it can go no further. */
  shift(world: World, fighter: Entity, stat: number, stages: number, fully: boolean): boolean
  /** Rolls and deals an attack's hits, and returns the HP really removed. */
  strike(fight: Fight, user: Entity, target: Entity, move: Move, force: number): number
  /** What a confused Pokémon does to itself. Rules without confusion leave it out. */
  confusionDamage?(fight: Fight, fighter: Entity): number
  /** Expected damage per turn. */
  strength(fight: Fight, user: Entity, target: Entity, move: Move): number
  /** The damage of one non-critical hit for every roll, lowest first. */
  rolls(fight: Fight, user: Entity, target: Entity, move: Move): number[]
  /** The facts to show beside a move. */
  moveFacts(fight: Fight, user: Entity, target: Entity, move: Move): string[]
  boostTags(world: World, fighter: Entity): string[]
}

export const STRUGGLE_ID: number = findMove('Struggle').id

export function moveFor(mechanics: Mechanics, fight: Fight, user: Entity, action: Action): Move {
  return mechanics.move(
    action === STRUGGLE ? STRUGGLE_ID : fight.moves.id[user * MOVE_SLOTS + action],
  )
}

export function hasType(world: World, fighter: Entity, type: number): boolean {
  const { primary, secondary } = store(world, Element)
  return primary[fighter] === type || secondary[fighter] === type
}
