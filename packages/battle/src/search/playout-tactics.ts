import type { Entity } from '@tallgrass/engine'
import { STRUGGLE, SWITCH, UNDECIDED } from '../core/actions.ts'
import type { Fight } from '../core/fight.ts'
import { randomStrategy, type Tactics } from '../core/strategy.ts'
import { bestAttack } from '../strategies/choices.ts'

/** Keeps a ratio finite when a Pokémon can do no harm. */
const LEAST_DAMAGE = 1
const MOVES_A_SLIP = 4

function bestDamage(fight: Fight, user: Entity, target: Entity): number {
  let best = LEAST_DAMAGE
  for (let slot = 0; slot < fight.moves.count[user]; slot++) {
    best = Math.max(best, fight.rules.expectedDamage(fight, user, target, slot))
  }
  return best
}

/** How many times faster a fighter wears a foe down than the other way round, at full HP. */
function edgeOver(fight: Fight, fighter: Entity, foe: Entity): number {
  const dealt = bestDamage(fight, fighter, foe) / fight.hp.max[foe]
  return dealt / (bestDamage(fight, foe, fighter) / fight.hp.max[fighter])
}

/**
 * How a side plays on after the choice that is being weighed: its best attack, and after a faint
 * whoever has the greatest edge over the foe. Both are worked out once for each match-up.
 */
export function playoutTactics(
  start: Fight,
  team: readonly Entity[],
  foes: readonly Entity[],
): Tactics {
  const edges = foes.map((foe) => team.map((fighter) => edgeOver(start, fighter, foe)))
  const lead = start.side.active[start.member.owner[team[0]]]
  const entities = Math.max(...team, ...foes) + 1
  const attacks = new Uint16Array(entities * entities).fill(UNDECIDED)
  return {
    id: 'playout',
    choose(fight, side) {
      const user = fight.side.active[side]
      // The lead may have just boosted or been weakened, so it weighs its attacks afresh.
      if (user === lead) return bestAttack(fight, side)
      const matchUp = user * entities + fight.side.active[fight.side.foe[side]]
      const known = attacks[matchUp]
      if (known < STRUGGLE && fight.rules.canUse(fight, user, known)) return known
      attacks[matchUp] = bestAttack(fight, side)
      return attacks[matchUp]
    },
    replace(fight, side) {
      const against = foes.indexOf(fight.side.active[fight.side.foe[side]])
      let chosen = 0
      let greatest = 0
      for (let index = 0; index < team.length; index++) {
        if (fight.hp.hp[team[index]] === 0) continue
        const edge = against < 0 ? 1 : edges[against][index]
        if (edge <= greatest) continue
        chosen = index
        greatest = edge
      }
      return SWITCH + chosen
    },
  }
}

/**
 * The other side, which sends out its Pokémon in order and now and then uses any move. Against a
 * flawless foe every choice in a bad position would lose alike, and the search would stop trying.
 */
export function fallible(tactics: Tactics): Tactics {
  return {
    id: 'fallible',
    choose: (fight, side) =>
      fight.dice.chance(1, MOVES_A_SLIP)
        ? randomStrategy.choose(fight, side)
        : tactics.choose(fight, side),
  }
}
