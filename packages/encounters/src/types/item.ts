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

/** Picks up an item on the ground. The site's `Item` says which and how many; a blank id is a surprise. */
export default defineEncounter({
  id: 'item',
  about: 'An item on the ground. With the sprite `door` it is hidden.',
  letter: 'i',
  sprite: 'ball',
  properties: itemProperties,
  parts: ({ properties: { item = '', count = 1 } }) => [
    Item.with({ id: item, count: Math.max(1, count) }),
  ],
  system({ world, trainer, self, say, finish }) {
    const { id, count } = store(world, Item)
    id[self] ||= pick(world, SURPRISES)
    giveItem(world, trainer, id[self], count[self])
    const { label } = itemKind(world, id[self])
    const one = /^[aeiou]/i.test(label) ? 'an' : 'a'
    say(count[self] === 1 ? `You found ${one} ${label}!` : `You found ${label} x${count[self]}!`)
    finish({ remove: true })
  },
})
