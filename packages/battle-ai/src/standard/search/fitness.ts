// How fit a Pokémon is for a duel, roughly.
import { doublingsOf, type Fighter } from '@tallgrass/standard'

const SPIKES = [1 / 8, 1 / 6, 1 / 4]

/** The share of its HP that it loses to hazards as it comes out. */
function entryCost(fighter: Fighter): number {
  const { side, item, types } = fighter
  if (side.conditions.length === 0 || fighter.isOut || item?.name === 'Heavy-Duty Boots') return 0
  if (fighter.ability.name === 'Magic Guard') return 0
  let cost = 0
  if (side.has('Stealth Rock')) {
    cost += 2 ** types.reduce((sum, type) => sum + doublingsOf('Rock', type), 0) / 8
  }
  const floats = fighter.hasType('Flying') || fighter.ability.name === 'Levitate'
  return side.has('Spikes') && !floats ? cost + SPIKES[side.stateOf('Spikes').extra] : cost
}

/** The share of its HP that it loses each turn by itself. */
export function wearOf(fighter: Fighter): number {
  const { ailment, item } = fighter
  const regained = item?.name === 'Leftovers' || item?.name === 'Black Sludge' ? 1 / 16 : 0
  const seeded = fighter.isOut && fighter.has('Leech Seed') ? 1 / 8 : 0
  if (ailment === 'burn') return 1 / 16 + seeded - regained
  if (ailment !== 'poison' && ailment !== 'toxic') return seeded - regained
  if (fighter.ability.name === 'Poison Heal') return seeded - 1 / 8
  return (ailment === 'toxic' ? (2 + fighter.ailmentTurns) / 16 : 1 / 8) + seeded - regained
}

/** The share of its turns in which it gets to move. */
export function vigourOf({ ailment }: Fighter): number {
  if (ailment === 'sleep') return 0.5
  if (ailment === 'freeze') return 0.35
  return ailment === 'paralysis' ? 0.75 : 1
}

/** The share of its HP that it will have in a duel. */
export function healthOf(fighter: Fighter): number {
  const substitute = fighter.isOut && fighter.has('Substitute') ? 0.3 : 0
  return Math.max(0.01, fighter.hp / fighter.maxHp - entryCost(fighter)) + substitute
}
