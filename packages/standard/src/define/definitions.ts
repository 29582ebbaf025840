import type {
  AbilityFlag,
  Impact,
  ItemFacts,
  MoveFacts,
  SideEffectFacts,
  Stages,
  TypeName,
} from '@tallgrass/dex/standard'
import type { Cause, Hooks, Maybe, Stop } from '../hooks/hooks.ts'
import type { TraitName } from '../hooks/traits.ts'
import type { Fighter } from '../state/fighter.ts'
import type { ConditionState } from '../state/holder.ts'
import type { MoveUse } from '../state/move-use.ts'

/** What abilities, items and conditions have in common. */
export interface EffectDefinition extends Partial<Hooks> {
  /** What pastes, events and other effects know it by. */
  readonly name: string
  /** A sentence for the team builder and the menus. */
  readonly description?: string
  /** The built-in effect or group whose place in the order of hooks it takes. */
  readonly like?: string
  readonly traits?: readonly TraitName[]
}

/** What a Pokémon carries: an ability or an item. */
export interface CarriedDefinition extends EffectDefinition {
  /** It begins to work: the Pokémon has come out, unless there is an `enter`, or has gained it. */
  start?(self: Fighter): unknown
  /** The Pokémon is leaving, has fainted, or has lost it. */
  end?(self: Fighter): unknown
}

/** An ability, for `defineAbility`. */
export interface AbilityDefinition extends CarriedDefinition {
  readonly flags?: readonly AbilityFlag[]
}

/** A held item, for `defineHeldItem`. */
export interface HeldItemDefinition extends CarriedDefinition, ItemFacts {
  /** Runs for every holder, out or not, before the leads are sent out. */
  beforeBattle?(self: Fighter): unknown
  /** What a berry does for whoever eats it. */
  eat?(self: Fighter): unknown
  /** The stages that its holder gains as it is used up. */
  readonly stages?: Stages
  /** What it does to a Pokémon that it is flung at. */
  readonly flung?: Impact | ((target: Fighter) => unknown)
  /** It can neither be taken from such a Pokémon nor passed to one. */
  belongsTo?(pokemon: Fighter): boolean
  /** It works in spite of an ability that disables items, or in spite of everything. */
  readonly despite?: 'ability' | 'everything'
}

/** Something that lasts a while on a Pokémon, a side or the field, for `defineCondition`. */
export interface ConditionDefinition extends EffectDefinition {
  /**
   * `pokemon` unless given. A `spot` is where a Pokémon stands, and stays when it switches.
   * One weather ends another, and so does one terrain.
   */
  readonly on?: 'pokemon' | 'spot' | 'side' | 'field' | 'weather' | 'terrain'
  /** How many ends of turns it lasts for. Without it, it lasts until something ends it. */
  readonly turns?: number | ((source: Fighter, cause: Cause) => number)
  /** It has begun. Returning false takes that back. */
  begin?(self: Fighter, state: ConditionState, cause: Cause): unknown
  /** It is started while it is on already. That fails without this, or if this returns false. */
  again?(self: Fighter, state: ConditionState): unknown
  /** Its turns have run out, or something has removed it. */
  end?(self: Fighter, state: ConditionState): unknown
  /** Whether Baton Pass hands it on, as it does unless told. A function runs for the new holder. */
  readonly passes?: boolean | ((self: Fighter) => unknown)
  /** It ends when the Pokémon that started it leaves the field. */
  readonly tiedToSource?: boolean
  /** Its holder must go on using the move whose id is its `value`. */
  readonly binds?: boolean
  /** It is a shield of the kind that Feint breaks. */
  readonly shields?: boolean
  /** For a weather: only another such can replace it. */
  readonly strong?: boolean
  /** Players are told nothing of it. */
  readonly secret?: boolean
}

/** An attack's added effect, or what a move does to its user. */
export interface SideEffect extends SideEffectFacts {
  /** Whatever else it does to the Pokémon that it falls on. */
  apply?(pokemon: Fighter, move: MoveUse): unknown
}

/** What a move has besides plain data. The hooks are in the order that they run. */
export interface MoveRules {
  readonly description?: string
  readonly user?: SideEffect
  readonly sideEffects?: readonly SideEffect[]
  /** A status move that a type can be immune to, or an attack that none is. */
  readonly ignoresImmunity?: boolean
  readonly usesTargetAttack?: boolean
  /** It knocks out in one hit. Nothing changes its accuracy. */
  readonly knocksOut?: boolean
  /** It leaves its target at least 1 HP. */
  readonly merciful?: boolean
  /** What its user's replacement inherits: stages and conditions, or only this condition. */
  readonly handsOn?: true | string
  /** It cannot be chosen now. */
  forbidden?(user: Fighter): boolean
  /** What is added to its priority now. */
  extraPriority?(user: Fighter): Maybe<number>
  /** Once it is chosen: at the very start of the turn. */
  plan?(user: Fighter): unknown
  /** Once it is chosen: after switches, and before any move. */
  windUp?(user: Fighter): unknown
  /** It comes to nothing, and costs no PP. */
  spoiled?(move: MoveUse): boolean
  /** Changes this use of it, before any ability or item does. */
  adjust?(move: MoveUse): unknown
  /** It has been announced, and goes no further for now. */
  delays?(move: MoveUse): Maybe<Stop>
  /** It fails before it takes aim. */
  fails?(move: MoveUse): boolean
  /** Something that it does in place of hitting. Returns whether that worked. */
  instead?(move: MoveUse): boolean | undefined
  /** It skips the check of accuracy. */
  neverMisses?(move: MoveUse): boolean
  /** It has no effect on this target. */
  spares?(move: MoveUse): boolean
  /** Just before each hit, and before a substitute. Returning false ends the move. */
  beforeHit?(move: MoveUse): unknown
  /** The HP that a hit takes, in place of the damage formula. */
  fixedDamage?(move: MoveUse): number
  /** Its power for this hit, before any factor. */
  basePower?(move: MoveUse): number
  /** A factor for its power, after those of abilities and items. */
  powerFactor?(move: MoveUse): Maybe<number>
  /** In doublings, against one of the target's types. */
  effectiveness?(move: MoveUse, value: number, type: TypeName): Maybe<number>
  /** Its effect. A status move fails if this returns false, and comes to nothing if `idle`. */
  hit?(move: MoveUse): unknown
  /** After the target's reactions to a hit, if the user is still standing. */
  afterHit?(move: MoveUse): unknown
  /** In place of those two, when a substitute takes the hit. */
  hitSubstitute?(move: MoveUse): unknown
  /** After each hit on anything. */
  eachHit?(move: MoveUse): unknown
  /** The HP that its user loses for dealing this damage. */
  recoilFrom?(move: MoveUse, damage: number): number
  /** After the last hit and its recoil. */
  afterHits?(move: MoveUse): unknown
  /** It missed, was blocked or failed. */
  afterFailure?(move: MoveUse): unknown
  /** It has worked. Sheer Force skips this. */
  afterUse?(move: MoveUse): unknown
  /** Its user's go is over, however it went. */
  finish?(move: MoveUse): unknown
}

/** A move, for `defineMove`. A new one needs at least a `type`, a `category` and `pp`. */
export interface MoveDefinition
  extends Partial<Omit<MoveFacts, 'user' | 'sideEffects'>>,
    MoveRules {
  readonly name: string
}
