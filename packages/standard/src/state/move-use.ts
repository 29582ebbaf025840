import type { BattleStat, MoveFacts, MoveTarget, TypeName } from '@tallgrass/dex/standard'
import type { SideEffect } from '../define/definitions.ts'
import type { StandardMove } from '../define/move.ts'
import { Trait } from '../hooks/traits.ts'
import type { StandardBattle } from './battle.ts'
import type { Fighter } from './fighter.ts'

/** How a move came to be used. A `delayed` one strikes some turns after it was. */
export type MoveOrigin =
  'chosen' | 'bound' | 'called' | 'reflected' | 'snatched' | 'copied' | 'delayed'

/** One use of a move. It begins as a copy of the move's facts, which hooks may then change. */
export class MoveUse {
  declare readonly kind: 'move'
  declare readonly facts: StandardMove
  declare readonly name: string
  declare readonly flags: StandardMove['flags']
  declare readonly user: Fighter
  declare target: Fighter
  declare origin: MoveOrigin
  /** The move that its user chose for the turn, if this one comes of it. */
  declare chosen: StandardMove | undefined
  declare type: TypeName
  declare category: MoveFacts['category']
  declare aim: MoveTarget
  declare power: number
  /** 0 if it cannot miss. */
  declare accuracy: number
  declare priority: number
  declare hits: number | '2-5'
  declare rollsEachHit: boolean
  declare contact: boolean
  declare blockable: boolean
  declare heal: number
  declare impact: SideEffect | undefined
  declare userEffect: SideEffect | undefined
  declare sideEffects: readonly SideEffect[] | undefined
  declare switchesUser: boolean
  declare ignoresImmunity: boolean
  declare ignoresAbility: boolean
  declare ignoresEvasion: boolean
  /** It gets past screens and substitutes. */
  declare infiltrates: boolean
  /** It has traded its side effects for power. */
  declare sheer: boolean
  /** An ability has changed its type, and adds to its power for that. */
  declare retyped: boolean
  /** Its later hits do a quarter of the damage. */
  declare echoes: boolean
  declare stellarBoosted: boolean
  /** Nothing stopped it from being tried. */
  declare launched: boolean
  /** It got as far as hitting its target. */
  declare landed: boolean
  /** The hit under way, from 1, and what that has turned out to be. */
  declare hit: number
  declare basePower: number
  declare critical: boolean
  /** In doublings: above 0 is super effective. */
  declare effectiveness: number
  /** The HP that its hits have taken from the target so far. */
  declare totalDamage: number
  /** A number for the move's own hooks. */
  declare memory: number

  /** @internal */
  constructor(facts: StandardMove, user: Fighter, target: Fighter, origin: MoveOrigin) {
    const { flags } = facts
    this.kind = 'move'
    this.facts = facts
    this.name = facts.name
    this.flags = flags
    this.user = user
    this.target = target
    this.origin = origin
    this.chosen = undefined
    this.type = facts.type
    this.category = facts.category
    this.aim = facts.target
    this.power = facts.power
    this.accuracy = facts.accuracy
    this.priority = facts.priority
    this.hits = facts.hits
    this.rollsEachHit = flags.rollsEachHit
    this.contact = flags.contact
    this.blockable = flags.blockable
    this.heal = facts.heal
    this.impact = facts.impact
    this.userEffect = facts.user
    this.sideEffects = facts.sideEffects
    this.switchesUser = facts.switches === 'user'
    this.ignoresImmunity = facts.rules.ignoresImmunity ?? facts.category === 'status'
    this.ignoresAbility = flags.ignoresAbility && origin !== 'called'
    this.ignoresEvasion = flags.ignoresStages
    this.infiltrates = false
    this.sheer = false
    this.retyped = false
    this.echoes = false
    this.stellarBoosted = false
    this.launched = false
    this.landed = false
    this.hit = 0
    this.basePower = 0
    this.critical = false
    this.effectiveness = 0
    this.totalDamage = 0
    this.memory = 0
  }

  get battle(): StandardBattle {
    return this.user.battle
  }

  get isAttack(): boolean {
    return this.category !== 'status'
  }

  /** It makes contact in a way that the target can punish. */
  get touches(): boolean {
    return this.contact && !this.user.hasTrait(Trait.avoidsContact)
  }

  /** It would meet the target's substitute, if there is one. */
  get stopsAtSubstitute(): boolean {
    return !this.flags.passesSubstitute && !this.infiltrates && this.target !== this.user
  }

  /** The target's stat that it is measured against. */
  get defenceStat(): BattleStat {
    return this.facts.defenceStat ?? (this.category === 'physical' ? 'def' : 'spd')
  }
}
