import { type Choice, type Entity, irreversible, meaning, type World } from '@tallgrass/engine'
import { defineEncounter } from '@tallgrass/overworld'
import { itemKind, itemsOf, moneyOf } from '@tallgrass/pokemon'
import { isRemedy, usableItem } from '../bag/items.ts'
import { applyRemedy, remedyChoices, whyUseless } from '../bag/remedies.ts'
import { growUp } from '../growth/learn-and-evolve.ts'
import { playJingle } from '../journey/journey.ts'
import { partyChoices, pickedPokemon } from '../party/party-choices.ts'
import { BACK, WITH_BACK } from './paging.ts'

/** Whatever is no remedy is listed, but has no use here. */
function otherItems(world: World, trainer: Entity): Choice[] {
  return Object.entries(itemsOf(world, trainer)).flatMap(([id, count]) => {
    const item = usableItem(world, id)
    if (count === 0 || (item && isRemedy(item))) return []
    const { label, hint = 'It has no use here' } = itemKind(world, id)
    const disabled = item?.catchMultiplier ? 'Throw it in a wild battle.' : hint
    return {
      id: `held-${id}`,
      item: id,
      label: `${label} x${count}`,
      disabled,
      means: { type: 'use', item: id },
    }
  })
}

export const bagMenu = defineEncounter({
  id: 'bag-menu',
  scene: true,
  state: { item: 'string' },
  system({ world, trainer, self, state, answer, ask, start, finish }) {
    if (answer === BACK.id) return finish()
    const item = usableItem(world, answer)
    if (item) {
      state.item[self] = item.id
      const party = partyChoices(world, trainer, 'give', (pokemon) =>
        whyUseless(world, item, pokemon),
      )
      const patients = meaning({ type: 'treat', item: item.id }, party)
      const choices = [...irreversible(patients), { ...BACK, id: 'list' }]
      return ask(`Who gets the ${item.label}?`, choices, { back: 'list' })
    }
    const patient = pickedPokemon(world, trainer, 'give', answer)
    const remedy = usableItem(world, state.item[self])
    if (patient && remedy) {
      applyRemedy(world, remedy, patient)
      if (remedy.raisesLevel) return start(growUp)
      playJingle(world, 'item')
    }
    const items = [...remedyChoices(world), ...otherItems(world, trainer)]
    const text = `${items.length > 0 ? 'Your bag.' : 'Your bag is empty.'} You have $${moneyOf(world, trainer)}.`
    ask(text, [...items, BACK], { kind: 'bag', ...WITH_BACK })
  },
})
