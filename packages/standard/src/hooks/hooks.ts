import type { AilmentName } from '@tallgrass/dex'
import type { StageName, Stages, TypeName } from '@tallgrass/dex/standard'
import type { Effect } from '../define/effect.ts'
import type { StandardMove } from '../define/move.ts'
import type { Fighter } from '../state/fighter.ts'
import type { MoveUse } from '../state/move-use.ts'

/** Why something happens: a move that is being used, an ability, an item or a condition. */
export type Cause = Effect | MoveUse

/** Stops a move. After `excused`, it does not count as having failed. */
export type Stop = 'failed' | 'excused'

// biome-ignore lint/suspicious/noConfusingVoidType: a hook may end with no return statement
export type Maybe<Value> = Value | undefined | false | void

type Hears<Args extends unknown[] = []> = (self: Fighter, ...args: Args) => unknown
type Asks<Args extends unknown[] = []> = (self: Fighter, ...args: Args) => Maybe<boolean>
type Stops = (self: Fighter, move: MoveUse) => Maybe<Stop>
/** Returns a factor, such as 1.5, or nothing. */
type Scales<Args extends unknown[] = [move: MoveUse]> = (
  self: Fighter,
  ...args: Args
) => Maybe<number>
/** Returns a number in place of the one that it is given, or nothing. */
type Revises<Args extends unknown[] = []> = (
  self: Fighter,
  value: number,
  ...args: Args
) => Maybe<number>
type StageChange = [stages: Stages, source: Fighter, cause: Cause]

/** Coming and going, and the turn. */
export interface TurnHooks {
  /** It is on its way out, and nothing has seen it yet. */
  beforeEntry: Hears
  /** It has come out. `anyEnter` hears of everybody. */
  enter: Hears
  anyEnter: Hears
  /** It is about to be called back, and then is. */
  beforeLeave: Hears
  leave: Hears
  faint: Hears<[source: Fighter | undefined, cause: Cause | undefined]>
  anyFaint: Hears
  /** Its move has made `count` Pokémon faint. */
  knockOut: Hears<[count: number]>
  /** After every hit and every action: the place to react to how things stand. */
  update: Hears
  /** Before the sides choose. */
  turnStart: Hears
  endOfTurn: Hears
  /** The weather has its effect at the end of a turn. */
  weatherTurn: Hears
  weatherChange: Hears<[cause: Cause]>
  terrainChange: Hears
  /** Another condition has begun on the field, or on its side. */
  fieldChange: Hears
  sideChange: Hears<[condition: string]>
  terastallize: Hears
  anyTerastallize: Hears
  /** Its HP has just fallen to half or less. */
  halved: Hears
  /** It may not choose this move, or its foe may not. */
  forbids: Asks<[move: StandardMove]>
  foeForbids: Asks<[move: StandardMove]>
  /** It may not switch out, or its foe may not. */
  traps: Asks
  trapsFoe: Asks<[foe: Fighter]>
  priority: Revises<[move: StandardMove]>
  /** 1 to go first among moves of equal priority, and -1 to go last. */
  nudge: Revises<[move: StandardMove]>
  speed: Scales<[]>
}

/** One use of a move, in the order that they run. `incoming` hooks are the target's. */
export interface MoveHooks {
  /** It uses this move in place of the one that it chose. */
  replacesMove: (self: Fighter) => Maybe<StandardMove>
  /** It cannot move at all. No PP is spent. */
  stopsMove: Stops
  foeStopsMove: Stops
  moveAborted: Hears<[move: MoveUse]>
  flinched: Hears
  changeType: Hears<[move: MoveUse]>
  changeMove: Hears<[move: MoveUse]>
  incomingMove: Hears<[move: MoveUse]>
  /** For a move that another has called, and so has got past `stopsMove`. */
  stopsCalledMove: Asks<[move: MoveUse]>
  /** The move has been announced. */
  tryMove: Stops
  foeTriesMove: Stops
  skipsCharge: Asks
  /** It is about to take aim. */
  prepare: Hears<[move: MoveUse]>
  intervenes: Asks<[move: MoveUse]>
  /** The move hits for certain, even a hidden target. */
  locksOn: Asks<[move: MoveUse]>
  drawsHits: Asks<[move: MoveUse]>
  /** It is hidden, or hides its foe, where this move cannot reach. */
  dodges: Asks<[move: MoveUse]>
  hidesFoe: Asks<[move: MoveUse]>
  /** It is the target, or is on the side that is. */
  blocksMove: Stops
  blocksSideMove: Asks<[move: MoveUse]>
  /** The target's types give it no immunity to this type. */
  losesImmunity: Asks<[type: TypeName]>
  piercesImmunity: Asks<[type: TypeName, target: Fighter]>
  /** Its own move has no effect on this target. */
  failsOn: Asks<[move: MoveUse]>
  accuracy: Scales
  incomingAccuracy: Scales
  /** After the stages of accuracy and evasion. */
  finalAccuracy: Scales
  cannotEvade: Asks<[move: MoveUse]>
  missed: Hears<[move: MoveUse]>
  hits: Revises<[move: MoveUse]>
  beforeHit: Hears<[move: MoveUse]>
  /** It takes the hit in the target's place, as a substitute does, or keeps it away. */
  intercepts: (self: Fighter, move: MoveUse) => Maybe<'absorbed' | 'deflected'>
  /** Any move has touched it, before the side effects. */
  hit: Hears<[move: MoveUse]>
  /** An attack has hit it, or its own has hit, after the side effects. */
  damaged: Hears<[move: MoveUse, damage: number]>
  dealtDamage: Hears<[move: MoveUse, damage: number]>
  substituteHit: Hears<[move: MoveUse]>
  /** All the hits on it are over, or its own move has worked. Sheer Force skips both. */
  afterHits: Hears<[move: MoveUse]>
  afterUse: Hears<[move: MoveUse]>
  /** Its go is over, however the move went. */
  afterMove: Hears<[move: MoveUse]>
  anyAfterMove: Hears<[move: MoveUse]>
  /** Last of all, if another Pokémon's move has worked. */
  foeMoveWorked: Hears<[move: MoveUse]>
}

/** The damage of one hit, in the order that they run. */
export interface DamageHooks {
  critStage: Revises<[move: MoveUse]>
  blocksCritical: Asks<[move: MoveUse]>
  power: Scales
  incomingPower: Scales
  anyPower: Scales
  /** The `innate` factors are rounded by themselves, before the others. */
  innateAttack: Scales
  attack: Scales
  incomingAttack: Scales
  anyAttack: Scales
  /** `move.defenceStat` says which defence it is. */
  innateDefence: Scales
  defence: Scales
  anyDefence: Scales
  weatherDamage: Scales
  sameTypeBonus: Revises<[move: MoveUse]>
  /** In doublings, so 1 is super effective: for each of its types, and then for all together. */
  effectiveness: Revises<[move: MoveUse, type: TypeName]>
  overallEffectiveness: Revises<[move: MoveUse]>
  damage: Scales
  incomingDamage: Scales
  /** It is about to lose HP, to an attack or anything else. */
  takeDamage: Revises<[cause: Cause, source: Fighter | undefined]>
}

/** What happens to a Pokémon. */
export interface StateHooks {
  blocksAilment: Asks<[ailment: AilmentName, source: Fighter, cause: Cause]>
  anyBlocksAilment: Asks<[ailment: AilmentName]>
  ailed: Hears<[ailment: AilmentName, source: Fighter, cause: Cause]>
  /** It has given another Pokémon an ailment. */
  inflicted: Hears<[ailment: AilmentName, target: Fighter, cause: Cause]>
  blocksCondition: Asks<[condition: string, source: Fighter, cause: Cause]>
  gainedCondition: Hears<[condition: string, source: Fighter]>
  immuneTo: Asks<[danger: 'sandstorm' | 'hail' | 'powder']>
  /** These two may change `stages`: before it is kept within -6 to +6, and after. */
  alterStages: Hears<StageChange>
  guardStages: Hears<StageChange>
  stageChanged: Hears<[stat: StageName, amount: number, source: Fighter]>
  stagesChanged: Hears<StageChange>
  foeStagesChanged: Hears<StageChange>
  blocksHealing: Asks
  /** Another Pokémon is about to draw HP from it. */
  spoilsHealing: Asks<[healed: Fighter, amount: number, cause: Cause]>
  healing: Scales<[cause: Cause]>
  blocksDrag: Asks
  keepsItem: Asks
  blocksBerry: Asks<[berry: Effect]>
  foeBlocksBerry: Asks<[berry: Effect]>
  ateBerry: Hears<[berry: Effect, cause: Cause]>
  lostItem: Hears
  weight: Revises
  /** Its types as they count now, given what they would be. */
  types: (self: Fighter, types: readonly TypeName[]) => Maybe<readonly TypeName[]>
}

/**
 * Where an ability, an item or a condition takes part in a battle. `self` is the Pokémon that has
 * it; for a condition of a side or of the field, that is each Pokémon concerned.
 */
export interface Hooks extends TurnHooks, MoveHooks, DamageHooks, StateHooks {}

export type HookName = keyof Hooks
