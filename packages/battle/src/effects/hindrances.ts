import type { Move } from '@tallgrass/dex'
import type { Entity } from '@tallgrass/engine'
import { Ailing, ailmentOf, losesMove, melts, recover } from './ailments.ts'
import { Flag, hasFlag } from './components.ts'
import type { DexFight } from './dex-fight.ts'
import { wound } from './hits.ts'
import { Result } from './result.ts'

function hurtsItself(fight: DexFight, user: Entity): boolean {
  const { confusion } = fight.volatile
  if (!confusion[user]) return false
  confusion[user]--
  fight.narrator?.affected(user, confusion[user] ? 'confusion' : 'heal')
  fight.narrator?.tell(user, confusion[user] ? 'is confused!' : 'snapped out of its confusion!')
  if (!confusion[user] || !fight.dice.chance(1, 3)) return false
  fight.narrator?.tell(user, 'hurt itself in its confusion!')
  fight.narrator?.struck(user, 1)
  wound(fight, user, fight.mechanics.confusionDamage?.(fight, user) ?? 0)
  return true
}

function flinches(fight: DexFight, user: Entity, move: Move): boolean {
  if (!hasFlag(fight, user, Flag.flinching)) return false
  // The hit has spoiled a Focus Punch anyway, but its user does not flinch, so confusion has its go.
  if (move.needs !== 'user-unhurt') fight.narrator?.tell(user, 'flinched!')
  else if (!hurtsItself(fight, user)) fight.narrator?.tell(user, 'lost its focus!')
  return true
}

function isStopped(fight: DexFight, user: Entity, move: Move): boolean {
  const { ailments } = fight.mechanics
  // Confusion comes after sleep and freeze, and before paralysis.
  const ailsLast = fight.volatile.confusion[user] > 0 && ailmentOf(fight, user) === Ailing.paralysis
  if (!ailsLast && losesMove(ailments, fight, user, move)) return true
  if (flinches(fight, user, move) || hurtsItself(fight, user)) return true
  return ailsLast && losesMove(ailments, fight, user, move)
}

/** Most turns nothing can stop a move, and this says so in one look. */
export function isHindered({ volatile, ailment }: DexFight, user: Entity): boolean {
  const flags = volatile.flags[user] & (Flag.recharging | Flag.flinching)
  return (flags | ailment.kind[user] | volatile.confusion[user]) !== 0
}

/** Goes through all that may keep a Pokémon from moving. Its move may begin if this has `worked`. */
export function tryToMove(fight: DexFight, user: Entity, move: Move): Result {
  if (hasFlag(fight, user, Flag.recharging)) {
    fight.narrator?.tell(user, 'must recharge!')
    return Result.excused
  }
  if (isStopped(fight, user, move)) return Result.failed
  if (melts(fight, user, move)) recover(fight, user)
  return Result.worked
}
