import {
  type BattleStat,
  type Impact,
  MOVE_FACTS,
  MOVE_FLAGS,
  type MoveFacts,
  type MoveFlag,
  type MoveTarget,
  TYPE_NAMES,
  type TypeName,
} from '@tallgrass/dex/standard'
import { hashText } from '@tallgrass/engine'
import type { MoveDefinition, MoveRules, SideEffect } from './definitions.ts'

/** A move's id must fit the Moves component. The Pokédex's numbers stay below the first of these. */
const FIRST_NEW_ID = 2048
const NEW_IDS = 2 ** 16 - FIRST_NEW_ID

type Defined<T> = { readonly [K in keyof Required<T>]: T[K] | undefined }

/** Every move has every key, so that reading one is as quick as reading a field. */
const NO_RULES: Defined<Omit<MoveRules, 'user' | 'sideEffects'>> = {
  description: undefined,
  ignoresImmunity: undefined,
  usesTargetAttack: undefined,
  knocksOut: undefined,
  merciful: undefined,
  handsOn: undefined,
  forbidden: undefined,
  extraPriority: undefined,
  plan: undefined,
  windUp: undefined,
  spoiled: undefined,
  adjust: undefined,
  delays: undefined,
  fails: undefined,
  instead: undefined,
  neverMisses: undefined,
  spares: undefined,
  beforeHit: undefined,
  fixedDamage: undefined,
  basePower: undefined,
  powerFactor: undefined,
  effectiveness: undefined,
  hit: undefined,
  afterHit: undefined,
  hitSubstitute: undefined,
  eachHit: undefined,
  recoilFrom: undefined,
  afterHits: undefined,
  afterFailure: undefined,
  afterUse: undefined,
  finish: undefined,
}

export const MOVE_RULE_KEYS: readonly string[] = Object.keys(NO_RULES)

const NO_FLAGS = Object.fromEntries(MOVE_FLAGS.map((flag) => [flag, false]))

/** A side effect with every key. */
export function sideEffectOf(effect: SideEffect): SideEffect {
  const { chance, onUser, stages, ailment, condition, apply } = effect
  return { chance, onUser, stages, ailment, condition, apply }
}

function filled<T extends object>(blank: T, entries: Iterable<readonly [string, unknown]>): T {
  const copy = { ...blank } as Record<string, unknown>
  for (const [key, value] of entries) if (key in copy) copy[key] = value
  return copy as T
}

// Moves that are alike share their flags and their lack of rules, which keeps those in the cache.
const sharedFlags = new Map<string, StandardMove['flags']>()

function flagsOf(flags: readonly MoveFlag[]): StandardMove['flags'] {
  const key = flags.join()
  const set = flags.map((flag) => [flag, true] as const)
  const shared = sharedFlags.get(key) ?? (filled(NO_FLAGS, set) as StandardMove['flags'])
  sharedFlags.set(key, shared)
  return shared
}

const PLAIN = filled(NO_RULES, []) as MoveRules

function rulesOf(definition: MoveDefinition): MoveRules {
  const hasRules = MOVE_RULE_KEYS.some((key) => key in definition)
  return hasRules ? (filled(NO_RULES, Object.entries(definition)) as MoveRules) : PLAIN
}

/** A move under the Standard rules. Its hooks get one use of it: a `MoveUse`. */
export class StandardMove {
  declare readonly kind: 'move'
  declare readonly name: string
  declare readonly id: number
  declare readonly type: TypeName
  declare readonly category: MoveFacts['category']
  declare readonly pp: number
  declare readonly power: number
  /** 0 if it cannot miss. */
  declare readonly accuracy: number
  declare readonly priority: number
  declare readonly target: MoveTarget
  declare readonly flags: Readonly<Record<MoveFlag, boolean>>
  declare readonly critStage: number
  declare readonly hits: number | '2-5'
  declare readonly drain: number
  declare readonly recoil: number
  declare readonly heal: number
  /** What it does to its target. */
  declare readonly impact: SideEffect | undefined
  declare readonly user: SideEffect | undefined
  declare readonly userAfterwards: Impact | undefined
  declare readonly sideEffects: readonly SideEffect[] | undefined
  declare readonly sideCondition: string | undefined
  declare readonly fieldCondition: string | undefined
  declare readonly switches: MoveFacts['switches']
  declare readonly sacrifice: MoveFacts['sacrifice']
  declare readonly attackStat: BattleStat | undefined
  declare readonly defenceStat: BattleStat | undefined
  declare readonly rules: MoveRules
  /** @internal */
  declare readonly typeIndex: number

  /** @internal A definition adds to the Pokédex's facts, if it has that name. */
  constructor(definition: MoveDefinition) {
    const known = Object.hasOwn(MOVE_FACTS, definition.name) && MOVE_FACTS[definition.name]
    const facts = { ...known, ...definition } as MoveFacts & MoveDefinition
    const { name, stages, ailment, condition } = facts
    const hasImpact = stages ?? ailment ?? condition
    this.kind = 'move'
    this.name = name
    this.id = known ? known.number : FIRST_NEW_ID + (hashText(name) % NEW_IDS)
    this.type = facts.type
    this.category = facts.category
    this.pp = facts.pp
    this.power = facts.power ?? 0
    this.accuracy = facts.accuracy ?? 0
    this.priority = facts.priority ?? 0
    this.target = facts.target ?? 'foe'
    this.flags = flagsOf(facts.flags ?? [])
    this.critStage = facts.critStage ?? 0
    this.hits = facts.hits ?? 1
    this.drain = facts.drain ?? 0
    this.recoil = facts.recoil ?? 0
    this.heal = facts.heal ?? 0
    this.impact = hasImpact ? sideEffectOf({ stages, ailment, condition }) : undefined
    this.user = facts.user && sideEffectOf(facts.user)
    this.userAfterwards = facts.userAfterwards && sideEffectOf(facts.userAfterwards)
    this.sideEffects = facts.sideEffects?.map(sideEffectOf)
    this.sideCondition = facts.sideCondition
    this.fieldCondition = facts.fieldCondition
    this.switches = facts.switches
    this.sacrifice = facts.sacrifice
    this.attackStat = facts.attackStat
    this.defenceStat = facts.defenceStat
    this.rules = rulesOf(definition)
    this.typeIndex = TYPE_NAMES.indexOf(this.type)
  }
}

/** What a Pokémon is bound to while it recharges, and what it hits itself with in confusion. */
export const RECHARGING = new StandardMove({
  name: 'recharge',
  type: 'Typeless',
  category: 'physical',
  pp: 1,
})
export const SELF_HIT = new StandardMove({
  name: 'confusion',
  type: 'Typeless',
  category: 'status',
  pp: 1,
  target: 'self',
})
