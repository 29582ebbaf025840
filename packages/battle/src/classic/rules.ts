import { type Entity, store } from '@tallgrass/engine'
import { ELEMENTS, Element, type ElementName, MOVE_SLOTS } from '@tallgrass/pokemon'
import { type Fight, harm } from '../core/fight.ts'
import { defineRuleSet, type RuleSet } from '../core/rule-set.ts'
import { CLASSIC_MOVES, type ClassicMove } from './species.ts'

const BEATS: Readonly<Partial<Record<ElementName, ElementName>>> = {
  Fire: 'Grass',
  Water: 'Fire',
  Grass: 'Water',
}

function classicMultiplier(attack: ElementName, defender: ElementName): number {
  if (BEATS[attack] === defender) return 2
  return BEATS[defender] === attack ? 0.5 : 1
}

function moveOf(fight: Fight, user: Entity, slot: number): ClassicMove {
  return CLASSIC_MOVES[fight.moves.id[user * MOVE_SLOTS + slot]]
}

function effectivenessOn(fight: Fight, move: ClassicMove, target: Entity): number {
  return classicMultiplier(move.element, ELEMENTS[store(fight.world, Element).primary[target]])
}

/** The rules of Classic, for its six Pokémon. */
export const classicRules: RuleSet = defineRuleSet({
  id: 'classic',
  name: 'Classic',
  freeSwitches: true,
  canUse: () => true,
  nearIsFirst: () => true,

  act(fight, user, target, slot) {
    const move = moveOf(fight, user, slot)
    const effectiveness = effectivenessOn(fight, move, target)
    const damage = Math.floor(fight.dice.between(move.min, move.max) * effectiveness)
    const { narrator } = fight
    narrator?.attacked(
      user,
      move.name,
      move.element,
      move.element === 'Normal' ? 'physical' : 'special',
    )
    if (damage > 0) narrator?.struck(target, effectiveness)
    harm(fight, target, damage)
    if (damage > 0) narrator?.effectiveness(target, effectiveness)
    narrator?.tell(target, damage > 0 ? `took ${damage} damage.` : 'shrugged it off: 0 damage.')
  },

  expectedDamage(fight, user, target, slot) {
    const move = moveOf(fight, user, slot)
    const effectiveness = effectivenessOn(fight, move, target)
    let total = 0
    for (let rolled = move.min; rolled <= move.max; rolled++)
      total += Math.floor(rolled * effectiveness)
    return total / (move.max - move.min + 1)
  },

  describeMove(fight, user, target, slot) {
    const move = moveOf(fight, user, slot)
    const effectiveness = effectivenessOn(fight, move, target)
    const low = Math.floor(move.min * effectiveness)
    const high = Math.floor(move.max * effectiveness)
    const note =
      effectiveness > 1 ? ', super effective' : effectiveness < 1 ? ', not very effective' : ''
    const range = low === high ? `${low}` : `${low}-${high}`
    return {
      label: move.name,
      element: move.element,
      hint: `${range} damage${note}`,
      effectiveness,
      moveFacts: { figures: [`${range} damage`] },
      means: { type: 'move', action: slot, damage: [low, high] },
    }
  },
})
