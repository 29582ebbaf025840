// A Standard Pokémon outside a battle.
import { Stats } from '@tallgrass/battle/dex'
import { BATTLE_STATS, type Form, NATURES, TYPE_NAMES } from '@tallgrass/dex/standard'
import { type Entity, store, type World } from '@tallgrass/engine'
import { Element, HP, NO_ELEMENT, Species } from '@tallgrass/pokemon'
import { formById, formId } from '../define/catalogue.ts'
import { statFor } from '../sets/set.ts'
import { Individual } from '../state/components.ts'

/** In the order of a Pokémon's IVs and EVs. */
export const SIX_STATS = ['hp', ...BATTLE_STATS] as const

export function formOf(world: World, pokemon: Entity): Form {
  return formById(store(world, Individual).form[pokemon])
}

/** Its six IVs or EVs, to read or to write. */
export function spreadOf(world: World, pokemon: Entity, kind: 'ivs' | 'evs'): Uint8Array {
  const first = pokemon * SIX_STATS.length
  return store(world, Individual)[kind].subarray(first, first + SIX_STATS.length)
}

/** Works its stats out anew, in this form. The HP that it lacks stays; it neither faints nor revives. */
export function fitBody(world: World, pokemon: Entity, form = formOf(world, pokemon)): void {
  const { hp, max } = store(world, HP)
  const { number, level } = store(world, Species)
  const { primary, secondary } = store(world, Element)
  const individual = store(world, Individual)
  const [ivs, evs] = [spreadOf(world, pokemon, 'ivs'), spreadOf(world, pokemon, 'evs')]
  const [most, ...stats] = SIX_STATS.map((stat, at) =>
    statFor(form, stat, level[pokemon], ivs[at], evs[at], NATURES[individual.nature[pokemon]]),
  )
  const [first, second = NO_ELEMENT] = form.types.map((type) => TYPE_NAMES.indexOf(type))
  individual.form[pokemon] = formId(form)
  number[pokemon] = form.number
  primary[pokemon] = first
  secondary[pokemon] = second
  store(world, Stats).value.set(stats, pokemon * BATTLE_STATS.length)
  if (hp[pokemon] > 0) hp[pokemon] = Math.max(1, most - (max[pokemon] - hp[pokemon]))
  max[pokemon] = most
}
