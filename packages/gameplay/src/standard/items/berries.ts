// What the berries that heal do when they are eaten from the bag.
import { heal, hpOf, maxHpOf, nameOf } from '@tallgrass/pokemon'
import type { BattleItemContext, FieldItemContext, ItemDefinition } from '../../bag/define-item.ts'
import { whyUseless } from '../../bag/remedies.ts'

const ANY_POTION = { id: '', label: '', heals: 1 }

function healingShare(parts: number, hint: string): Partial<ItemDefinition> {
  function eat({ world, pokemon, say }: FieldItemContext | BattleItemContext): void {
    const before = hpOf(world, pokemon)
    heal(world, pokemon, Math.max(1, Math.floor(maxHpOf(world, pokemon) / parts)))
    say(
      `${nameOf(world, pokemon)} eats the berry, and recovers ${hpOf(world, pokemon) - before} HP.`,
    )
  }
  return {
    hint,
    onPokemon: true,
    useless: ({ world, pokemon }) => whyUseless(world, ANY_POTION, pokemon),
    field: eat,
    battle: eat,
  }
}

const FLAVOURED = healingShare(3, 'Restores a third of the HP')

/** By the first word of the name. */
export const HEALING_BERRIES: Readonly<Record<string, Partial<ItemDefinition>>> = {
  Oran: { heals: 10, hint: 'Restores 10 HP', price: 40 },
  Sitrus: healingShare(4, 'Restores a quarter of the HP'),
  Figy: FLAVOURED,
  Wiki: FLAVOURED,
  Mago: FLAVOURED,
  Aguav: FLAVOURED,
  Iapapa: FLAVOURED,
  Cheri: { cures: 'paralysis', hint: 'Cures paralysis', price: 40 },
  Chesto: { cures: 'sleep', hint: 'Wakes a Pokémon', price: 40 },
  Pecha: { cures: 'poison', hint: 'Cures poison', price: 40 },
  Rawst: { cures: 'burn', hint: 'Cures a burn', price: 40 },
  Aspear: { cures: 'freeze', hint: 'Thaws a Pokémon', price: 40 },
  Lum: { cures: 'any', hint: 'Cures any ailment' },
}
