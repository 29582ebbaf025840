// What the bag does to a Pokémon between two turns.
import type { Fight } from '@tallgrass/battle'
import { type Entity, emit, ensure } from '@tallgrass/engine'
import type { StandardBattle } from '../state/battle.ts'
import type { Fighter } from '../state/fighter.ts'
import { broadcast } from './broadcast.ts'
import { standardBattleOf } from './installed.ts'
import { viewFighter } from './views.ts'

/** Lets those fight again that have been given HP since they fainted. */
export function noteRevivals({ fighters }: StandardBattle): void {
  for (const fighter of fighters) {
    if (!fighter.fainted || fighter.hp === 0) continue
    fighter.fainted = false
    fighter.side.able++
  }
}

function fighterIn(fight: Fight, pokemon: Entity): Fighter {
  ensure(fight.rules.id === 'standard', 'Only a battle under the Standard rules has fighters.')
  const fighter = standardBattleOf(fight).fighters.find(({ entity }) => entity === pokemon)
  if (!fighter) throw new Error('That Pokémon is not in this battle.')
  return fighter
}

/**
 * Changes a Pokémon of a Standard battle as a move's hook would, and shows what came of it. It is
 * for an item's `battle`, and cannot make a Pokémon faint.
 * @example withFighter(fight, mine, (self) => self.changeStages({ atk: 2 }))
 */
export function withFighter(
  fight: Fight,
  pokemon: Entity,
  change: (self: Fighter) => unknown,
): void {
  const fighter = fighterIn(fight, pokemon)
  broadcast(fighter.battle, () => change(fighter))
  ensure(fighter.battle.falls.length === 0, 'withFighter must leave every Pokémon at least 1 HP.')
}

/** Shows the Pokémon that is out as it is after a remedy. */
export function showHealed(fight: Fight, pokemon: Entity): void {
  const fighter = fighterIn(fight, pokemon)
  emit(fight.world, {
    type: 'affected',
    side: fighter.side.index,
    aura: 'heal',
    pokemon: viewFighter(fighter),
  })
}
