import { defineStrategy, type Strategy, type Tactics, UNDECIDED } from '@tallgrass/battle'
import type { Capability } from '@tallgrass/dex'
import { bestAttack, moveWith, worstAttack } from './choices.ts'

interface DexTactics extends Tactics {
  /** What a Pokémon must be able to do to be played this way. */
  readonly needs?: Capability
}

/** A strategy for the rule sets that use the Pokédex: Mainline and Arena. */
export type DexStrategy = Strategy<DexTactics>

/** Values of a side's `memory`. */
const JUST_OUT = 0
const ATTACK_NEXT = 1
const HEAL_NEXT = 2

export const easyStrategy: DexStrategy = defineStrategy({ id: 'easy', choose: worstAttack })

export const normalStrategy: DexStrategy = defineStrategy({ id: 'normal', choose: bestAttack })

export const aggressiveStrategy: DexStrategy = defineStrategy<DexTactics>({
  id: 'aggressive',
  needs: 'boost',
  choose(fight, side) {
    const { memory } = fight.side
    const boost = memory[side] === JUST_OUT ? moveWith(fight, side, 'boost') : UNDECIDED
    memory[side] = ATTACK_NEXT
    return boost === UNDECIDED ? bestAttack(fight, side) : boost
  },
})

export const defensiveStrategy: DexStrategy = defineStrategy<DexTactics>({
  id: 'defensive',
  needs: 'heal',
  choose(fight, side) {
    const { memory } = fight.side
    const guard = memory[side] === JUST_OUT ? moveWith(fight, side, 'guard') : UNDECIDED
    const heal = memory[side] === ATTACK_NEXT ? UNDECIDED : moveWith(fight, side, 'heal')
    memory[side] = guard === UNDECIDED && heal !== UNDECIDED ? ATTACK_NEXT : HEAL_NEXT
    if (guard !== UNDECIDED) return guard
    return heal === UNDECIDED ? bestAttack(fight, side) : heal
  },
})
