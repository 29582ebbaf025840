import type { Fight } from '@tallgrass/battle'
import { type Action, firstAble, SWITCH, type Tactics, UNDECIDED } from '@tallgrass/battle'
import type { DexFight } from '@tallgrass/battle/dex'
import { ATK, boostOf, Flag, hasFlag, SPA } from '@tallgrass/battle/dex'
import type { Entity } from '@tallgrass/engine'
import { Attacks } from './attacks.ts'
import { costOf, type MatchUp, matchUpsOf } from './match-ups.ts'

/** A switch has to be this many times cheaper than staying in, and more so after a boost. */
const RELUCTANCE = 1.2
const BOOSTED_RELUCTANCE = 3
/** It heals below this share of its HP, unless a hit takes more than the second share. */
const HEAL_BELOW = 0.6
const HEAL_OUTPACED = 0.4
/** It boosts while it could take this many more hits. */
const SAFE_HITS = 4
const MOST_BOOSTS = 2

/**
 * How a searching side plays on after the choice that is being weighed. It meets each new foe
 * with whoever beats it most cheaply, heals and boosts when that is safe, and otherwise attacks.
 */
export class OwnPlay implements Tactics {
  readonly id = 'own play'
  private readonly fight: DexFight
  private readonly side: Entity
  private readonly foeSide: Entity
  private readonly team: readonly Entity[]
  private readonly attacks: Attacks
  /** By the foe's entity, and then in the party's order. */
  private readonly matchUps: MatchUp[][] = []
  private met: Entity = 0

  constructor(start: DexFight, side: Entity, team: readonly Entity[], foes: readonly Entity[]) {
    this.fight = start
    this.side = side
    this.foeSide = start.side.foe[side]
    this.team = team
    this.attacks = new Attacks(start, side, [...team, ...foes])
    const out = start.side.active[this.foeSide]
    const waiting = foes.filter((foe) => foe !== out && start.hp.hp[foe] > 0)
    const queue = out ? [out, ...waiting] : waiting
    const rows = team.map((fighter) => matchUpsOf(start, fighter, queue))
    for (const [index, foe] of queue.entries()) this.matchUps[foe] = rows.map((row) => row[index])
  }

  /** The choice that is being weighed stands against the foe that is out. */
  begin(): void {
    const { active, memory } = this.fight.side
    this.met = active[this.foeSide]
    // The side's memory counts boosts.
    memory[this.side] = this.isBoosted(active[this.side]) ? 1 : 0
  }

  /** A foe that has not moved yet is a new one. */
  beginUndecided(): void {
    this.begin()
    if (!hasFlag(this.fight, this.met, Flag.settled)) this.met = 0
  }

  /** What it would do in the position itself. */
  habit(): Action {
    const { fight, side } = this
    this.beginUndecided()
    if (!fight.side.active[this.foeSide]) return UNDECIDED
    return fight.side.active[side] ? this.choose(fight, side) : this.replace(fight, side)
  }

  choose(fight: Fight, side: Entity): Action {
    let action = fight.side.active[this.foeSide] === this.met ? UNDECIDED : this.meetFoe(1)
    if (action === UNDECIDED) action = this.prepare(side)
    return action === UNDECIDED ? this.attacks.choose(fight, side) : action
  }

  replace(fight: Fight, side: Entity): Action {
    // A foe that has fainted too may not have been replaced yet.
    return fight.side.active[this.foeSide] ? this.meetFoe(0) : firstAble(fight, side)
  }

  private isBoosted(fighter: Entity): boolean {
    return boostOf(this.fight, fighter, ATK) > 0 || boostOf(this.fight, fighter, SPA) > 0
  }

  /** The best switch, or `UNDECIDED` if it is best to stay. */
  private meetFoe(freeHits: number): Action {
    const { fight } = this
    const active = fight.side.active[this.side]
    const reluctance = this.isBoosted(active) ? BOOSTED_RELUCTANCE : RELUCTANCE
    this.met = fight.side.active[this.foeSide]
    const matchUps = this.matchUps[this.met]
    let chosen = UNDECIDED
    let least = Number.POSITIVE_INFINITY
    for (let index = 0; index < matchUps.length; index++) {
      const matchUp = matchUps[index]
      if (fight.hp.hp[matchUp.fighter] === 0) continue
      const stays = matchUp.fighter === active
      const cost = stays ? costOf(fight, matchUp, 0) / reluctance : costOf(fight, matchUp, freeHits)
      if (cost >= least) continue
      chosen = stays ? UNDECIDED : SWITCH + index
      least = cost
    }
    return chosen
  }

  /** A heal or a boost, or `UNDECIDED` if neither is called for. */
  private prepare(side: Entity): Action {
    const { fight } = this
    const user = fight.side.active[side]
    const { taken, heal, boost } = this.matchUps[this.met][this.team.indexOf(user)]
    const hp = fight.hp.hp[user]
    const max = fight.hp.max[user]
    const heals = heal !== UNDECIDED && hp < max * HEAL_BELOW && taken < max * HEAL_OUTPACED
    if (heals && fight.rules.canUse(fight, user, heal)) return heal
    const { memory } = fight.side
    const boosts = boost !== UNDECIDED && memory[side] < MOST_BOOSTS && hp > taken * SAFE_HITS
    if (!boosts || !fight.rules.canUse(fight, user, boost)) return UNDECIDED
    memory[side]++
    return boost
  }
}
