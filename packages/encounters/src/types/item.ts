import {
  defineEncounter,
  giveItem,
  Item,
  itemKind,
  itemProperties,
  pick,
  store,
} from '../kit/basics.ts'

const SURPRISES = ['potion', 'poke-ball']

/** An item on the ground: a surprise, unless its properties name an `item` and a `count`. */
export default defineEncounter({
  id: 'item',
  letter: 'i',
  sprite: 'ball',
  parts: [Item.with({ count: 1 })],
  properties: itemProperties,
  system({ world, trainer, self, properties, say, finish }) {
    const { id, count } = store(world, Item)
    id[self] = properties.item ?? pick(world, SURPRISES)
    if (properties.count !== undefined) count[self] = Math.max(1, properties.count)
    giveItem(world, trainer, id[self], count[self])
    const { label } = itemKind(world, id[self])
    const one = /^[aeiou]/i.test(label) ? 'an' : 'a'
    say(count[self] === 1 ? `You found ${one} ${label}!` : `You found ${label} x${count[self]}!`)
    finish({ remove: true })
  },
})
