// One hit's damage for every roll, in a battle that is set up for it.
import { type AilmentName, DexError } from '@tallgrass/dex'
import { STAGE_NAMES, type Stages } from '@tallgrass/dex/standard'
import { BUILT_IN } from '../built-in.ts'
import type { StandardMove } from '../define/move.ts'
import { writeAilment } from '../rules/ailments.ts'
import { ROLLS } from '../rules/damage.ts'
import { terastallize } from '../rules/forms.ts'
import { HIGHEST_STAGE } from '../rules/stages.ts'
import { NO_ABILITY, type StandardSet } from '../sets/set.ts'
import type { StandardBattle } from '../state/battle.ts'
import type { Fighter } from '../state/fighter.ts'
import { readBattle } from '../state/refresh.ts'
import { buildStandard } from './build.ts'
import { beginMove, hitDamage, reachesTarget } from './foresee.ts'
import { cloneBattle, copyPosition, createScratch, restart } from './scratch.ts'

/** As they come out, these would change what a case states: the field, or the foe. */
const HELD_BACK: readonly string[] = [
  ...['Drizzle', 'Drought', 'Sand Stream', 'Snow Warning', 'Orichalcum Pulse'],
  ...['Primordial Sea', 'Desolate Land', 'Delta Stream'],
  ...['Electric Surge', 'Grassy Surge', 'Misty Surge', 'Psychic Surge', 'Hadron Engine'],
  ...['Intimidate', 'Supersweet Syrup', 'Trace', 'Imposter'],
]

/** What these need comes only in the course of a battle, and is taken as given. */
const TAKEN_AS_READY: readonly string[] = ['Belch', 'Last Resort', 'Shell Trap', 'Upper Hand']

/** A Pokémon with all its HP. */
export interface DamageSide {
  readonly set: StandardSet
  /** Besides any that its own ability or item gives it. */
  readonly stages?: Stages
  readonly ailment?: AilmentName
  readonly terastallized?: boolean
}

export interface StandardDamageCase {
  readonly attacker: DamageSide
  readonly defender: DamageSide
  readonly move: string
  /** Conditions such as `rain` and `Grassy Terrain`. */
  readonly field?: readonly string[]
  /** Conditions of the defender's side, such as `Reflect`. */
  readonly screens?: readonly string[]
  readonly critical?: boolean
}

function pose(fighter: Fighter, { stages = {}, ailment, terastallized }: DamageSide): void {
  if (terastallized) terastallize(fighter)
  for (const stat of STAGE_NAMES) {
    const stage = fighter.stage(stat) + (stages[stat] ?? 0)
    fighter.setStages({ [stat]: Math.max(-HIGHEST_STAGE, Math.min(HIGHEST_STAGE, stage)) })
  }
  if (ailment) writeAilment(fighter, ailment)
}

function setUp(given: StandardDamageCase): StandardBattle {
  const sides = [given.attacker, given.defender]
  const builds = sides.map(({ set }) => buildStandard(set, BUILT_IN))
  const none = BUILT_IN.abilities.find(NO_ABILITY).id
  const isHeldBack = builds.map(({ ability }) => HELD_BACK.includes(BUILT_IN.effect(ability).name))
  const battle = createScratch(BUILT_IN, [1, 1])
  const teams = builds.map((build, at) => [isHeldBack[at] ? { ...build, ability: none } : build])
  restart(battle, teams, given.field)
  for (const fighter of battle.fighters) {
    if (isHeldBack[fighter.seat]) fighter.abilityId = builds[fighter.seat].ability
  }
  readBattle(battle)
  for (const screen of given.screens ?? []) battle.sides[1].add(screen)
  for (const fighter of battle.fighters) pose(fighter, sides[fighter.seat])
  readBattle(battle)
  return battle
}

function damageAtRoll(
  user: Fighter,
  facts: StandardMove,
  roll: number,
  critical?: boolean,
): number {
  const move = beginMove(user, facts)
  // A move that charges first is measured as it strikes, with what the charging gave its user.
  const isDelayed = facts.rules.delays?.(move) && !facts.flags.charges
  const fails = !TAKEN_AS_READY.includes(facts.name) && (isDelayed || facts.rules.fails?.(move))
  return fails || !reachesTarget(move) ? 0 : hitDamage(move, roll, critical)
}

/**
 * The damage of a move's first hit for each of the 16 rolls, lowest first, whatever HP the defender
 * has. It is 0 if the move would fail. A bad name, or a status move, throws a `DexError`.
 */
export function standardDamageRolls(given: StandardDamageCase): number[] {
  const move = BUILT_IN.moves.find(given.move)
  if (move.category === 'status') {
    throw new DexError(`${move.name} is a status move, and deals no damage. Name an attack.`)
  }
  const battle = setUp(given)
  const copy = cloneBattle(battle)
  // Any other draw, such as Magnitude's power, falls in the middle.
  copy.dice.script = (min, max) => (min + max + 1) >> 1
  return Array.from({ length: ROLLS }, (_, index) => {
    copyPosition(battle, copy, true)
    return damageAtRoll(copy.fighters[0], move, ROLLS - 1 - index, given.critical)
  })
}
