import { ask, revise, scale, tell } from '../hooks/dispatch.ts'
import type { Cause } from '../hooks/hooks.ts'
import { At } from '../hooks/moments.ts'
import type { Fighter } from '../state/fighter.ts'

/** Rounded down, but anything above nothing is at least 1. */
function wholeHp(amount: number): number {
  if (!(amount >= 0)) throw new Error(`An amount of HP must be 0 or more, but was ${amount}.`)
  return amount === 0 ? 0 : Math.max(1, Math.floor(amount))
}

/** Its HP is gone. What follows from that waits for `settleFaints`. */
export function fell(
  fighter: Fighter,
  source: Fighter | undefined,
  cause: Cause | undefined,
): void {
  const { falls } = fighter.battle
  if (fighter.fainted || falls.some((fall) => fall.fighter === fighter)) return
  const amount = fighter.hp
  fighter.hp = 0
  fighter.isLeaving = false
  falls.push({ fighter, source, cause })
  if (amount > 0) report(fighter, 'damaged', amount, fighter.battle.cause)
}

function report(fighter: Fighter, type: 'damaged' | 'healed', amount: number, cause: Cause): void {
  fighter.battle.log?.add(
    { type, who: fighter.who, amount, hp: fighter.hp, max: fighter.maxHp },
    cause,
  )
}

function take(fighter: Fighter, amount: number, source: Fighter | undefined, cause: Cause): number {
  const taken = Math.min(amount, fighter.hp)
  if (taken === 0) return 0
  fighter.hp -= taken
  report(fighter, 'damaged', taken, cause)
  if (fighter.hp === 0) fell(fighter, source, cause)
  return taken
}

export function hurt(
  fighter: Fighter,
  amount: number,
  source: Fighter | undefined,
  cause: Cause,
): number {
  fighter.battle.countWork()
  if (fighter.hp === 0 || !fighter.isOut) return 0
  const revised = revise(At.takeDamage, wholeHp(amount), fighter, cause, source)
  const taken = take(fighter, wholeHp(revised), source, cause)
  if (taken > 0) fighter.hpWhenHurt = fighter.hp
  return taken
}

export function pay(fighter: Fighter, amount: number): void {
  fighter.battle.countWork()
  take(fighter, wholeHp(amount), fighter, fighter.battle.cause)
}

function give(fighter: Fighter, amount: number, cause: Cause): void {
  const given = Math.min(amount, fighter.maxHp - fighter.hp)
  fighter.hp += given
  if (given > 0) report(fighter, 'healed', given, cause)
}

export function heal(
  fighter: Fighter,
  amount: number,
  source: Fighter | undefined,
  cause: Cause,
): boolean {
  fighter.battle.countWork()
  const wanted = wholeHp(amount)
  if (wanted === 0) return false
  // Of Liquid Ooze and Heal Block, the faster Pokémon's has its way.
  const spoilsFirst = source !== undefined && source.rankingPace > fighter.rankingPace
  if (!spoilsFirst && ask(At.blocksHealing, fighter)) return false
  if (source && ask(At.spoilsHealing, source, undefined, fighter, wanted, cause)) return false
  if (spoilsFirst && ask(At.blocksHealing, fighter)) return false
  if (fighter.hp === 0 || !fighter.isOut || fighter.hp >= fighter.maxHp) return false
  give(fighter, scale(At.healing, wanted, fighter, undefined, cause), cause)
  return true
}

export function setHp(fighter: Fighter, hp: number): void {
  const { battle } = fighter
  battle.countWork()
  if (fighter.hp === 0) return
  const change = Math.max(1, wholeHp(hp)) - fighter.hp
  if (change > 0) give(fighter, change, battle.cause)
  else take(fighter, -change, undefined, battle.cause)
}

/** Runs the `halved` hooks if its HP has fallen to half or less since it was `before`. */
export function checkHalved(fighter: Fighter, before: number): void {
  if (!fighter.hears(At.halved) || fighter.hp === 0) return
  if (fighter.hp * 2 <= fighter.maxHp && before * 2 > fighter.maxHp) tell(At.halved, fighter)
}
