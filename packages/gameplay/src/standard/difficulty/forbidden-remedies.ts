import type { Entity, World } from '@tallgrass/engine'
import type { ItemKind } from '@tallgrass/pokemon'
import { levelOf } from '../../creatures/spawn-species.ts'
import { levelCapOf } from './difficulty.ts'
import { isFallen } from './partings.ts'

export function whyForbidden(world: World, item: ItemKind, pokemon: Entity): string | undefined {
  if (item.revives && isFallen(world, pokemon)) return 'There is no reviving in a Nuzlocke.'
  const isCapped = item.raisesLevel && levelOf(world, pokemon) >= (levelCapOf(world) ?? Infinity)
  return isCapped ? 'It is at the level cap.' : undefined
}
