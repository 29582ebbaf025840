import {
  blamingHooks,
  copyPosition,
  type Fighter,
  type StandardBattle,
  type StandardMove,
  standOut,
  terastallize,
} from '@tallgrass/standard'
import { copyFor } from './copies.ts'
import { type MoveEffect, noEffect, tryMove } from './effects.ts'
import { hasteOf, strengthOf } from './strength.ts'

/** A Pokémon is measured as it is, terastallized, in another form, or both. */
const GUISES = 4

export function middleRoll(min: number, max: number): number {
  return (min + max) >> 1
}

/** How one Pokémon fares against another, with no stages, burn, paralysis or screens. */
export interface MatchUp {
  /** By slot. */
  readonly effects: readonly MoveEffect[]
  readonly speed: number
}

function needsTrying({ category, target }: StandardMove): boolean {
  return category !== 'status' || (target !== 'self' && target !== 'field' && target !== 'team')
}

/** What each Pokémon's moves do to each foe. A pair is tried by the rules when first asked for. */
export class MatchUps {
  private readonly probe: StandardBattle
  private readonly forms: readonly number[]
  private readonly known: (MatchUp | undefined)[]

  constructor(battle: StandardBattle) {
    this.probe = copyFor('probe', battle)
    this.probe.dice.script = middleRoll
    this.forms = battle.fighters.map(({ formId }) => formId)
    this.known = new Array((GUISES * battle.fighters.length) ** 2)
  }

  /** They may be in any copy of the battle. One of the two may be taken to terastallize first. */
  of(user: Fighter, target: Fighter, terastallizing?: Fighter): MatchUp {
    const guises = GUISES * this.forms.length
    const key = this.guiseOf(user, terastallizing) * guises + this.guiseOf(target, terastallizing)
    return this.known[key] ?? this.learn(key, user, target, terastallizing)
  }

  private guiseOf(fighter: Fighter, terastallizing: Fighter | undefined): number {
    const { seat } = fighter
    const tera = fighter === terastallizing || fighter.terastallized ? 1 : 0
    return seat * GUISES + tera + (fighter.formId === this.forms[seat] ? 0 : 2)
  }

  private learn(key: number, user: Fighter, target: Fighter, terastallizing?: Fighter): MatchUp {
    const { probe } = this
    const attacker = probe.fighters[user.seat]
    const defender = probe.fighters[target.seat]
    const effects: MoveEffect[] = []
    let speed = 0
    const setUp = (): void => {
      copyPosition(user.battle, probe, true)
      probe.queue.length = 0
      standOut(attacker)
      standOut(defender)
      if (terastallizing) terastallize(probe.fighters[terastallizing.seat])
    }
    blamingHooks(probe, () => {
      setUp()
      speed = attacker.speed / hasteOf(attacker)
      let isUsed = false
      for (let slot = 0; slot < user.moveCount; slot++) {
        const move = user.moveAt(slot)
        if (!needsTrying(move)) {
          effects.push({ ...noEffect(move), chance: 1 })
          continue
        }
        // A try may have spent a berry, or set off an ability.
        if (isUsed) setUp()
        isUsed = true
        const strength = strengthOf(attacker, defender, move)
        const { damage, chance, priority, charges } = tryMove(attacker, move)
        effects.push({ move, damage: damage / strength, chance, priority, charges })
      }
    })
    this.known[key] = { effects, speed }
    return this.known[key]
  }
}
