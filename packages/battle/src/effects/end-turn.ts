import type { Entity } from '@tallgrass/engine'
import { heal } from '@tallgrass/pokemon'
import { ableCount, harm } from '../core/fight.ts'
import { checkFaint } from '../core/turn.ts'
import { Ailing, ailmentOf, suffer, tollOf } from './ailments.ts'
import { confuse } from './apply-effects.ts'
import { Flag, hasFlag } from './components.ts'
import type { DexFight } from './dex-fight.ts'
import { moveFor } from './mechanics.ts'

type Step = (fight: DexFight, fighter: Entity, foe: Entity) => void

const ONE_TURN_FLAGS =
  Flag.acted |
  Flag.flinching |
  Flag.roosting |
  Flag.hitPhysically |
  Flag.justShielded |
  Flag.struck |
  Flag.wounded |
  Flag.stopped |
  Flag.worn |
  Flag.tolled
const LINGERING_FLAGS = Flag.regenerating | Flag.seeded | Flag.worn

const regenerate: Step = (fight, fighter) => {
  const { hp, max } = fight.hp
  if (!hasFlag(fight, fighter, Flag.regenerating) || hp[fighter] === max[fighter]) return
  heal(fight.world, fighter, Math.max(1, Math.floor(max[fighter] / 16)))
  fight.narrator?.tell(fighter, 'regained a little health.')
}

const sap: Step = (fight, fighter, foe) => {
  const { hp, max } = fight.hp
  if (!foe || hp[foe] === 0 || !hasFlag(fight, fighter, Flag.seeded)) return
  fight.narrator?.tell(fighter, 'is sapped by Leech Seed!')
  heal(fight.world, foe, harm(fight, fighter, Math.max(1, Math.floor(max[fighter] / 8))))
}

const ail: Step = (fight, fighter) => {
  if (ailmentOf(fight, fighter) !== Ailing.burn) suffer(fight.mechanics.ailments, fight, fighter)
}

const burn: Step = (fight, fighter) => {
  if (ailmentOf(fight, fighter) === Ailing.burn) suffer(fight.mechanics.ailments, fight, fighter)
}

/** Sleep ends a rampage with no confusion, unless it cost the last turn. */
const calmDown: Step = (fight, fighter) => {
  const { locked, lastAction } = fight.volatile
  if (hasFlag(fight, fighter, Flag.worn)) confuse(fight, fighter)
  if (locked[fighter] === 0 || ailmentOf(fight, fighter) !== Ailing.sleep) return
  if (moveFor(fight, fighter, lastAction[fighter]).timing === 'rampage') locked[fighter] = 0
}

const STEPS: readonly Step[] = [regenerate, sap, ail, burn, calmDown]

function lingers({ volatile, ailment }: DexFight, fighter: Entity): boolean {
  return ((volatile.flags[fighter] & LINGERING_FLAGS) | ailment.kind[fighter]) !== 0
}

/** Whether its end-of-turn effects can change the foe's: by feeding it, or by ending the battle. */
function bearsOnFoe(fight: DexFight, fighter: Entity): boolean {
  if (hasFlag(fight, fighter, Flag.seeded)) return true
  const falls = tollOf(fight.mechanics.ailments, fight, fighter) >= fight.hp.hp[fighter]
  return falls && ableCount(fight, fight.member.owner[fighter]) === 1
}

function takeStep(fight: DexFight, step: Step, fighter: Entity, foe: Entity): void {
  if (fight.loser || fight.hp.hp[fighter] === 0) return
  step(fight, fighter, foe)
  checkFaint(fight, fighter)
}

/** The games' order: each step for both Pokémon, the faster first, before the next step. */
function interleave(fight: DexFight, fighter: Entity, foe: Entity): void {
  const leads = fight.mechanics.speed(fight, fighter) >= fight.mechanics.speed(fight, foe)
  const first = leads ? fighter : foe
  const second = leads ? foe : fighter
  for (const step of STEPS) {
    takeStep(fight, step, first, second)
    takeStep(fight, step, second, first)
  }
}

function takeAllSteps(fight: DexFight, fighter: Entity, foe: Entity): void {
  if (hasFlag(fight, fighter, Flag.regenerating | Flag.seeded)) {
    regenerate(fight, fighter, foe)
    sap(fight, fighter, foe)
  }
  if (fight.hp.hp[fighter] > 0) suffer(fight.mechanics.ailments, fight, fighter)
  if (fight.hp.hp[fighter] > 0) calmDown(fight, fighter, foe)
}

/** Where the order can change nothing, each has all its effects at once, in the order they moved. */
function applyToBoth(fight: DexFight, fighter: Entity, foe: Entity): void {
  if (fight.mechanics.followsGames && (bearsOnFoe(fight, fighter) || bearsOnFoe(fight, foe))) {
    interleave(fight, fighter, foe)
  } else {
    takeStep(fight, takeAllSteps, fighter, foe)
    takeStep(fight, takeAllSteps, foe, fighter)
  }
  if (fight.hp.hp[foe] > 0) fight.volatile.flags[foe] |= Flag.tolled
}

function applyLingering(fight: DexFight, fighter: Entity, foe: Entity): void {
  if (hasFlag(fight, fighter, Flag.tolled)) return
  if (foe && lingers(fight, foe)) applyToBoth(fight, fighter, foe)
  else takeAllSteps(fight, fighter, foe)
}

export function endTurn(fight: DexFight, fighter: Entity, foe: Entity): void {
  const { flags, taken } = fight.volatile
  if (lingers(fight, fighter)) applyLingering(fight, fighter, foe)
  flags[fighter] &= ~ONE_TURN_FLAGS
  taken[fighter] = 0
}
