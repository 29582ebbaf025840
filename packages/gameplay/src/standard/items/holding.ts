// Giving a Pokémon an item to hold, and taking it back.
import {
  type Choice,
  type Entity,
  meaning,
  perSetup,
  setupOf,
  store,
  type World,
} from '@tallgrass/engine'
import { defineEncounter, type EncounterContext } from '@tallgrass/overworld'
import {
  countOf,
  giveItem,
  type ItemKind,
  itemKind,
  nameOf,
  onShow,
  takeItem,
} from '@tallgrass/pokemon'
import { Individual } from '@tallgrass/standard'
import { catalogueIn } from '@tallgrass/standard/game'
import { carriedItems, pageOfItems } from '../../bag/pockets.ts'
import { isEgg, teamOf } from '../../journey/journey.ts'
import type { Holding } from '../../journey/journey-rules.ts'
import { BACK, WITH_BACK } from '../../menus/paging.ts'
import { partyChoices, pickedPokemon } from '../../party/party-choices.ts'
import { heldNameOf } from '../individuals/read-individual.ts'
import { idOfName } from './item-ids.ts'

const STATE = { page: 'u16' } as const
type Context = EncounterContext<typeof STATE>

/** From an item's id in the bag to its id in a battle. */
const heldIdsIn = perSetup(
  (setup) => new Map(catalogueIn(setup).items.all.map(({ name, id }) => [idOfName(name), id])),
)

function fits(world: World, { id, catchMultiplier, key }: ItemKind): boolean {
  return !catchMultiplier && !key && heldIdsIn(setupOf(world)).has(id)
}

function itemOf(world: World, pokemon: Entity): ItemKind | undefined {
  const name = heldNameOf(world, pokemon)
  return name === undefined ? undefined : itemKind(world, idOfName(name))
}

/** What it held goes back in the bag. */
function hand({ world, trainer, say, finish }: Context, pokemon: Entity, item?: ItemKind): void {
  const old = itemOf(world, pokemon)
  if (item) takeItem(world, trainer, item.id)
  if (old) giveItem(world, trainer, old.id)
  store(world, Individual).item[pokemon] = heldIdsIn(setupOf(world)).get(item?.id ?? '') ?? 0
  if (old) say(`You put ${nameOf(world, pokemon)}'s ${old.label} in the bag.`)
  if (item) say(`${nameOf(world, pokemon)} now holds the ${item.label}.`)
  finish()
}

function askHolder({ world, trainer, ask }: Context, item: ItemKind): void {
  const team = teamOf(world)
  const party = partyChoices(world, trainer, 'give', (one) =>
    isEgg(world, one) ? 'It is an egg.' : undefined,
  )
  const holders = meaning({ type: 'hold', item: item.id }, party).map((choice, index) => {
    const held = itemOf(world, team[index])
    return { ...choice, hint: held && `Holds ${held.label}` }
  })
  ask(`Who holds the ${item.label}?`, [...holders, BACK], {
    inHand: onShow(world, trainer, item),
    ...WITH_BACK,
  })
}

function askItem({ world, trainer, self, state, answer, ask }: Context, pokemon: Entity): void {
  const items = carriedItems(world).filter((item) => fits(world, item))
  const page = pageOfItems(world, items, state.page[self], answer)
  state.page[self] = page.number
  const choices = page.entries.map(
    (item): Choice => ({
      id: item.id,
      ...onShow(world, trainer, item),
      label: `${item.label} x${countOf(world, trainer, item.id)}`,
      hint: item.hint,
      means: { type: 'hold', item: item.id },
    }),
  )
  const name = nameOf(world, pokemon)
  const text =
    items.length > 0 ? `What will ${name} hold?` : `You have nothing that ${name} could hold.`
  ask(text, [...choices, ...page.turns, BACK], { dressedAs: 'bag', ...WITH_BACK })
}

const menu = defineEncounter({
  id: 'held-item-menu',
  scene: true,
  state: STATE,
  system(context) {
    const { world, trainer, properties, answer, finish } = context
    if (answer === BACK.id) return finish()
    const pokemon =
      teamOf(world)[Number(properties.member)] ?? pickedPokemon(world, trainer, 'give', answer)
    const item = carriedItems(world).find(({ id }) => id === (properties.item ?? answer))
    if (pokemon && (item || properties.takes)) hand(context, pokemon, item)
    else if (item) askHolder(context, item)
    else askItem(context, pokemon)
  },
})

export const holding: Holding = { menu, fits, itemOf }
