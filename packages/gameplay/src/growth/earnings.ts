import type { Outcome } from '@tallgrass/battle'
import { speciesOf } from '@tallgrass/battle/dex'
import { hpOf, partyOf } from '@tallgrass/pokemon'
import type { BattleContext } from '../battle/define-menu.ts'
import { levelOf } from '../creatures/spawn-species.ts'
import { PARTY_SIZE, teamOf } from '../journey/journey.ts'
import { type Defeated, earningsOf, shareExperience } from './experience.ts'

/** What a battle keeps so that a Pokémon that faints is still paid for the foes that fell first. */
export const EARNINGS = {
  /** A bit for each place in the party whose Pokémon was standing at the last count. */
  standing: 'u8',
  /** By place in the party: the experience of the foes that had fallen when it last stood. */
  earned: ['u32', PARTY_SIZE],
} as const

type Context = BattleContext<typeof EARNINGS>

function foesBeaten({ world, fight }: Context, isCaught = false): Defeated[] {
  return partyOf(world, fight.far)
    .filter((foe) => isCaught || hpOf(world, foe) === 0)
    .map((foe) => ({ species: speciesOf(world, foe), level: levelOf(world, foe) }))
}

/** Call it whenever the menu is entered, which it always is after one of the party faints. */
export function countEarnings(context: Context): void {
  const { world, self, state, wild } = context
  const foes = foesBeaten(context)
  let standing = 0
  for (const [index, pokemon] of teamOf(world).slice(0, PARTY_SIZE).entries()) {
    if (hpOf(world, pokemon) > 0) standing |= 1 << index
    if (state.standing[self] & (1 << index)) {
      state.earned[self * PARTY_SIZE + index] = earningsOf(world, pokemon, foes, !wild)
    }
  }
  state.standing[self] = standing
}

/** A catch teaches as much as a win, and a lost battle still pays for the foes that fell. */
export function payEarnings(context: Context, outcome: Outcome): void {
  const { world, self, state, wild } = context
  countEarnings(context)
  const earned = [...state.earned.subarray(self * PARTY_SIZE, (self + 1) * PARTY_SIZE)]
  shareExperience(world, foesBeaten(context, outcome === 'caught'), !wild, earned)
}
