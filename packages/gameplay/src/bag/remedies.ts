import { ailmentName, cure, MAX_LEVEL } from '@tallgrass/battle/dex'
import { type Entity, say, type World } from '@tallgrass/engine'
import type { ItemKind } from '@tallgrass/pokemon'
import { heal, hpOf, maxHpOf, nameOf } from '@tallgrass/pokemon'
import { lacksPp, levelOf, restorePp } from '../creatures/spawn-species.ts'
import { gainLevel } from '../growth/experience.ts'

/** Why the item would do nothing for this Pokémon, or undefined if it would help. */
export function whyUseless(world: World, item: ItemKind, pokemon: Entity): string | undefined {
  const fainted = hpOf(world, pokemon) === 0
  if (item.revives) return fainted ? undefined : 'It has not fainted.'
  if (item.raisesLevel)
    return levelOf(world, pokemon) < MAX_LEVEL ? undefined : 'It is at the top level.'
  if (item.restoresPp) return lacksPp(world, pokemon) ? undefined : 'Its PP are full.'
  if (fainted) return 'It has fainted.'
  if (item.heals)
    return hpOf(world, pokemon) < maxHpOf(world, pokemon) ? undefined : 'Its HP is full.'
  const ailment = ailmentName(world, pokemon)
  return ailment && [ailment, 'any'].includes(item.cures ?? '')
    ? undefined
    : 'It would have no effect.'
}

/** Does an item's good to a Pokémon that it helps. */
export function applyRemedy(world: World, item: ItemKind, pokemon: Entity): void {
  const name = nameOf(world, pokemon)
  if (item.raisesLevel) {
    gainLevel(world, pokemon)
  } else if (item.revives) {
    cure(world, pokemon)
    heal(world, pokemon, Math.ceil(maxHpOf(world, pokemon) * item.revives))
    say(world, `${name} is back on its feet.`)
  } else if (item.heals) {
    say(world, `${name} recovered ${heal(world, pokemon, item.heals)} HP.`)
  } else if (item.restoresPp) {
    restorePp(world, pokemon)
    say(world, `${name} has all its PP again.`)
  } else {
    cure(world, pokemon)
    say(world, `${name} is cured.`)
  }
}
