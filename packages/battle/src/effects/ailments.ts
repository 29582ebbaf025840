import type { AilmentName, Move } from '@tallgrass/dex'
import { hasTrait, Trait } from '@tallgrass/dex'
import { type Entity, store, type World } from '@tallgrass/engine'
import type { Aura } from '../core/events.ts'
import { harm } from '../core/fight.ts'
import type { FighterStores } from './components.ts'
import { Ailment } from './components.ts'
import type { DexFight } from './dex-fight.ts'
import { hasType } from './mechanics.ts'

/** The values of `Ailment.kind`; 0 is none. */
export const Ailing: Readonly<Record<AilmentName, number>> = {
  burn: 1,
  poison: 2,
  toxic: 3,
  paralysis: 4,
  sleep: 5,
  freeze: 6,
}

/** One ailment's numbers. Chances are in percent, and 0 means that it does no such thing. */
export interface AilmentRule {
  /** It takes one in this many of the maximum HP at the end of each turn. */
  readonly toll: number
  /** The toll is multiplied by the number of turns that it has lasted. */
  readonly worsens: boolean
  readonly loseMove: number
  /** The chance that it ends just before a move. */
  readonly endsBeforeMove: number
  /** The chance that it ends after its end-of-turn effect. */
  readonly endsAfterTurn: number
  /** It lasts from 1 to this many moves. */
  readonly longest: number
  readonly immuneTypes: readonly number[]
}

export interface AilmentRules {
  readonly endsOnSwitch: boolean
  /** By `Ailment.kind`. */
  readonly byKind: readonly AilmentRule[]
}

export function defineAilments(
  endsOnSwitch: boolean,
  rules: Partial<Record<AilmentName, Partial<AilmentRule>>>,
): AilmentRules {
  const given = [{}, ...(Object.keys(Ailing) as AilmentName[]).map((name) => rules[name] ?? {})]
  const byKind = given.map((rule: Partial<AilmentRule>) => ({
    toll: rule.toll ?? 0,
    worsens: rule.worsens ?? false,
    loseMove: rule.loseMove ?? 0,
    endsBeforeMove: rule.endsBeforeMove ?? 0,
    endsAfterTurn: rule.endsAfterTurn ?? 0,
    longest: rule.longest ?? 0,
    immuneTypes: rule.immuneTypes ?? [],
  }))
  return { endsOnSwitch, byKind }
}

type Wording = readonly [aura: Aura, begins: string, bites: string, ends: string]

/** By `Ailment.kind`, less one. */
const WORDING: readonly Wording[] = [
  ['burn', 'was burned!', 'is hurt by its burn!', 'is no longer burned.'],
  ['poison', 'was poisoned!', 'is hurt by poison!', 'is no longer poisoned.'],
  ['poison', 'was badly poisoned!', 'is hurt by poison!', 'is no longer poisoned.'],
  ['paralysis', 'is paralysed!', "is paralysed and can't move!", 'is no longer paralysed.'],
  ['sleep', 'fell asleep!', 'is fast asleep.', 'woke up!'],
  ['freeze', 'was frozen solid!', 'is frozen solid!', 'thawed out!'],
]
const WORST_MULTIPLE = 15

export function ailmentOf(fight: DexFight, fighter: Entity): number {
  return fight.ailment.kind[fighter]
}

/** `burn`, `poison`, `paralysis`, `sleep` or `freeze`. */
export function ailmentName(world: World, fighter: Entity): Aura | undefined {
  return WORDING[store(world, Ailment).kind[fighter] - 1]?.[0]
}

export function setAilment(
  { ailment }: FighterStores,
  fighter: Entity,
  kind: number,
  turns = 0,
): void {
  ailment.kind[fighter] = kind
  ailment.turns[fighter] = turns
}

/** Gives an ailment, unless the Pokémon has one or is immune. */
export function inflict(
  rules: AilmentRules,
  fight: DexFight,
  fighter: Entity,
  kind: number,
): boolean {
  const { immuneTypes, longest } = rules.byKind[kind]
  if (ailmentOf(fight, fighter)) return false
  for (const type of immuneTypes) if (hasType(fight, fighter, type)) return false
  setAilment(fight, fighter, kind, longest ? fight.dice.between(1, longest) : 0)
  fight.narrator?.affected(fighter, WORDING[kind - 1][0])
  fight.narrator?.tell(fighter, WORDING[kind - 1][1])
  return true
}

export function recover(fight: DexFight, fighter: Entity): boolean {
  const kind = ailmentOf(fight, fighter)
  if (!kind) return false
  setAilment(fight, fighter, 0)
  fight.narrator?.affected(fighter, 'heal')
  fight.narrator?.tell(fighter, WORDING[kind - 1][3])
  return true
}

function bite(fight: DexFight, fighter: Entity, kind: number): void {
  fight.narrator?.affected(fighter, WORDING[kind - 1][0])
  fight.narrator?.tell(fighter, WORDING[kind - 1][2])
}

function happens(fight: DexFight, percent: number): boolean {
  return percent >= 100 || (percent > 0 && fight.dice.chance(percent, 100))
}

/** Whether a frozen Pokémon will thaw itself, if nothing else keeps it from using this move. */
export function melts(fight: DexFight, user: Entity, move: Move): boolean {
  return ailmentOf(fight, user) === Ailing.freeze && hasTrait(move, Trait.thaws)
}

/** Whether its ailment costs a Pokémon the move that it is about to use. */
export function losesMove(rules: AilmentRules, fight: DexFight, user: Entity, move: Move): boolean {
  const { ailment } = fight
  const kind = ailment.kind[user]
  if (!kind) return false
  const rule = rules.byKind[kind]
  if (melts(fight, user, move)) return false
  const over = rule.longest > 0 && ailment.turns[user] === 0
  if (over || happens(fight, rule.endsBeforeMove)) return !recover(fight, user)
  if (rule.longest > 0) ailment.turns[user]--
  if (!happens(fight, rule.loseMove)) return false
  bite(fight, user, kind)
  return !(kind === Ailing.sleep && move.needs === 'user-asleep')
}

/** The HP that its ailment will take at the end of this turn. */
export function tollOf(rules: AilmentRules, fight: DexFight, fighter: Entity): number {
  const { toll, worsens } = rules.byKind[ailmentOf(fight, fighter)]
  if (!toll) return 0
  const multiple = worsens ? Math.min(fight.ailment.turns[fighter] + 1, WORST_MULTIPLE) : 1
  return multiple * Math.max(1, Math.floor(fight.hp.max[fighter] / toll))
}

/** The end of a turn: the ailment takes its toll, and may then be shaken off. */
export function suffer(rules: AilmentRules, fight: DexFight, fighter: Entity): void {
  const { ailment } = fight
  const kind = ailment.kind[fighter]
  if (!kind) return
  const rule = rules.byKind[kind]
  if (rule.toll) {
    const toll = tollOf(rules, fight, fighter)
    if (rule.worsens && ailment.turns[fighter] < WORST_MULTIPLE) ailment.turns[fighter]++
    bite(fight, fighter, kind)
    harm(fight, fighter, toll)
  }
  if (fight.hp.hp[fighter] > 0 && happens(fight, rule.endsAfterTurn)) recover(fight, fighter)
}

/** Leaving the field ends an ailment, or at least takes it back to its mildest. */
export function ease(rules: AilmentRules, fight: DexFight, fighter: Entity): void {
  const kind = ailmentOf(fight, fighter)
  if (rules.endsOnSwitch || fight.hp.hp[fighter] === 0) setAilment(fight, fighter, 0)
  else if (rules.byKind[kind].worsens) setAilment(fight, fighter, kind)
}
