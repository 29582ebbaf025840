import type { World } from '@tallgrass/engine'
import { areaOf, FieldAbilities } from '@tallgrass/overworld'

/** What a key item `grants`, and a Standard journey knows the use of. */
export type FieldAbility = 'run' | 'surf' | 'push' | 'light' | 'travel'

export function isAbleTo(world: World, ability: FieldAbility): boolean {
  return FieldAbilities.of(world)(world, ability)
}

/** A map with `escape: false` must be left on foot. */
export function whyNoEscape(world: World): string | false {
  return areaOf(world).properties?.escape === false && 'There is no short way out of this place.'
}
