// What a side knows of its own Pokémon.
import type { Named, Profile, TeamProfile } from '@tallgrass/battle'
import { BATTLE_STATS } from '@tallgrass/dex/standard'
import { keyOf } from '@tallgrass/engine'
import type { Effect } from '../define/effect.ts'
import { maxPpAt } from '../rules/movesets.ts'
import type { Fighter } from '../state/fighter.ts'
import type { BattleSide } from '../state/side.ts'
import { STAGE_LABELS, viewMember } from './views.ts'

function named({ name, details: { description } }: Effect): Named {
  return { name, description }
}

function profileOf(fighter: Fighter): Profile {
  const { battle, disguise, item } = fighter
  return {
    ...viewMember(fighter),
    ability: named(fighter.ability),
    item: item && named(item),
    teraType: fighter.teraType,
    stats: Object.fromEntries(BATTLE_STATS.map((stat) => [STAGE_LABELS[stat], fighter.stat(stat)])),
    moves: fighter.moves.map(({ name, type, rules: { description } }, slot) => ({
      name,
      description,
      type: name === 'Hidden Power' ? fighter.hiddenPower : type,
      pp: fighter.ppAt(slot),
      maxPp: maxPpAt(fighter, slot),
    })),
    shownAs: fighter.isOut ? keyOf(battle.world, (disguise ?? fighter).entity) : undefined,
  }
}

export function profileTeam({ index, team }: BattleSide): TeamProfile {
  return { side: index, members: team.filter(({ maxHp }) => maxHp > 0).map(profileOf) }
}
