import { FORMS } from '@tallgrass/dex/standard'
import { evolutionRulesOf } from '@tallgrass/dex/standard/journey'
import { defineEncounter } from '@tallgrass/overworld'
import { takeItem } from '@tallgrass/pokemon'
import type { ItemDefinition } from '../../bag/define-item.ts'
import { answerToEvolve, askToEvolve, pickedForm } from '../../growth/learn-and-evolve.ts'
import { teamOf } from '../../journey/journey.ts'
import { EVERSTONE, formsOpenTo } from '../growth/evolution.ts'
import { heldNameOf } from '../individuals/read-individual.ts'
import { idOfName } from './item-ids.ts'

const RULES = FORMS.flatMap(evolutionRulesOf)

/** The names of the items that are used to evolve, and of those that are held for it. */
export const USED_TO_EVOLVE: ReadonlySet<string> = new Set(RULES.flatMap(({ use }) => use ?? []))
export const HELD_TO_EVOLVE: ReadonlySet<string> = new Set(
  RULES.flatMap(({ holds }) => holds ?? []),
)

/** The item is spent only if the player goes through with it. */
export const evolveByItem = defineEncounter({
  id: 'evolve-by-item',
  scene: true,
  system(context) {
    const { world, trainer, properties, answer, finish } = context
    const [pokemon, name] = [teamOf(world)[Number(properties.member)], String(properties.name)]
    const forms = formsOpenTo(world, pokemon, name)
    if (!answer) return askToEvolve(context, pokemon, forms, `You keep the ${name}`)
    const form = pickedForm(forms, answer)
    if (form) takeItem(world, trainer, idOfName(name))
    answerToEvolve(context, pokemon, form)
    finish()
  },
})

export function evolving(name: string): Partial<ItemDefinition> {
  return {
    price: 1500,
    hint:
      name === 'Linking Cord'
        ? 'Evolves those that would need a trade'
        : 'Makes some Pokémon evolve',
    onPokemon: true,
    useless({ world, pokemon }) {
      if (heldNameOf(world, pokemon) === EVERSTONE) return 'Its Everstone prevents it.'
      return formsOpenTo(world, pokemon, name).length === 0 && 'It would have no effect.'
    },
    field({ world, pokemon, start, keep }) {
      keep()
      start(evolveByItem, { name, member: teamOf(world).indexOf(pokemon) })
    },
  }
}
