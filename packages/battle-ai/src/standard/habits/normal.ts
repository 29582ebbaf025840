import { type Action, SWITCH } from '@tallgrass/battle'
import {
  Asked,
  AUTO,
  type BattleSide,
  canName,
  canTerastallize,
  type Fighter,
  TERASTALLIZE,
  usableSlots,
} from '@tallgrass/standard'
import type { MatchUps } from '../knowledge/match-ups.ts'
import { attackWorth, outspeeds, threatOf } from './attacks.ts'
import { type Standing, statusWorth } from './status-moves.ts'

/** A way to answer at a glance. It changes nothing in the side's battle but the dice. */
export type Habit = (side: BattleSide, matchUps: MatchUps) => Action

/** Beyond this many hits, one more or fewer is no reason to terastallize. */
const MOST_HITS_COUNTED = 4

export function firstNameable(side: BattleSide): Action {
  return SWITCH + side.team.findIndex((member) => canName(side, member))
}

function standingOf(user: Fighter, matchUps: MatchUps): Standing {
  const foe = user.side.foe.out
  const theirs = matchUps.of(foe, user)
  const isFaster = outspeeds(matchUps.of(user, foe), user, theirs, foe)
  return { user, foe, threat: threatOf(theirs, foe, user), isFaster }
}

/** The usable move that is worth most, or -1 if none is worth anything. */
export function bestSlot(user: Fighter, matchUps: MatchUps, terastallizes = false): number {
  const foe = user.side.foe.out
  const { effects } = matchUps.of(user, foe, terastallizes ? user : undefined)
  const usable = usableSlots(user)
  let standing: Standing | undefined
  let best = -1
  let most = 0
  for (let slot = 0; slot < effects.length; slot++) {
    if (((usable >> slot) & 1) === 0) continue
    const effect = effects[slot]
    const isAttack = effect.move.category !== 'status'
    if (!isAttack) standing ??= standingOf(user, matchUps)
    const worth =
      standing && !isAttack ? statusWorth(effect, standing) : attackWorth(effect, user, foe)
    if (worth <= most) continue
    best = slot
    most = worth
  }
  return best
}

function hitsToFell(target: Fighter, damage: number): number {
  return Math.min(MOST_HITS_COUNTED, Math.ceil(target.hp / damage))
}

/** How many more hits the foe needs than the user does. */
function edgeOf(user: Fighter, matchUps: MatchUps, terastallizing?: Fighter): number {
  const foe = user.side.foe.out
  const taken = threatOf(matchUps.of(foe, user, terastallizing), foe, user)
  const dealt = threatOf(matchUps.of(user, foe, terastallizing), user, foe)
  return hitsToFell(user, taken) - hitsToFell(foe, dealt)
}

/** When it turns the duel into a win and has the HP to make use of that, or is the last. */
function wantsTerastallizing(user: Fighter, matchUps: MatchUps): boolean {
  const isLast = user.side.able === 1
  if (!canTerastallize(user) || (!isLast && user.hp * 2 < user.maxHp)) return false
  const edge = edgeOf(user, matchUps)
  if (isLast) return edgeOf(user, matchUps, user) >= edge
  const needed = standingOf(user, matchUps).isFaster ? 0 : 1
  return edge < needed && edgeOf(user, matchUps, user) >= needed
}

/** With nothing worth doing: the first Pokémon that can hurt the foe, or else any move. */
export function lastResort(side: BattleSide, matchUps: MatchUps): Action {
  const foe = side.foe.out
  const relief = side.team.findIndex(
    (member) => canName(side, member) && threatOf(matchUps.of(member, foe), member, foe) > 0,
  )
  if (relief >= 0) return SWITCH + relief
  const usable = usableSlots(side.out)
  return 31 - Math.clz32(usable & -usable)
}

export const normalHabit: Habit = (side, matchUps) => {
  const { out } = side
  if (side.asked !== Asked.turn) return firstNameable(side)
  if (usableSlots(out) === 0) return AUTO
  const terastallizes = wantsTerastallizing(out, matchUps)
  const slot = bestSlot(out, matchUps, terastallizes)
  if (slot < 0) return lastResort(side, matchUps)
  return terastallizes ? slot + TERASTALLIZE : slot
}
