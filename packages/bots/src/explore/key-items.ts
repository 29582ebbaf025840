import { nameKey } from '@tallgrass/dex'
import type { Choice, Prompt, View } from '@tallgrass/engine'
import type { ItemType } from '@tallgrass/gameplay'
import { itemKind, itemsOf, trainerOf } from '@tallgrass/pokemon'
import { first, held, nextPage, offered, withItem } from '../competent/choices.ts'
import { isSameSpot, type Spot, type Thing } from './chart.ts'
import type { Memory } from './memory.ts'

/** Buys what the story may ask for, and uses each key item beside whatever stands in the way. */
export class KeyItems {
  private readonly memory: Memory
  private readonly tried = new Set<string>()
  /** Those that carry the trainer off, which once is enough of. */
  private readonly spent = new Set<string>()
  private inHand: { id: string; from: Spot; pockets: Set<string>; isUsed: boolean } | undefined

  constructor(memory: Memory) {
    this.memory = memory
  }

  /** On the map: whether to open the bag for one, having just met this site. */
  takeOne(beside?: Thing): boolean {
    const { world, here } = this.memory
    if (this.inHand && !isSameSpot(here, this.inHand.from)) this.spent.add(this.inHand.id)
    const trainer = trainerOf(world)
    const context = { world, trainer, pokemon: 0, foe: 0, wild: false }
    const id = Object.keys(itemsOf(world, trainer)).find((one) => {
      const { key, field, useless, onPokemon } = itemKind(world, one) as ItemType
      const isNew = !this.spent.has(one) && !this.tried.has(`${one} ${beside?.id}`)
      return key && field && !onPokemon && isNew && !useless?.(context)
    })
    this.tried.add(`${id} ${beside?.id}`)
    this.inHand = id ? { id, from: here, pockets: new Set(), isUsed: false } : undefined
    return id !== undefined
  }

  /** In the bag: the way to the item in hand. */
  rummage(prompt: Prompt): Choice | undefined {
    const { inHand } = this
    if (!inHand || inHand.isUsed) return undefined
    const use = withItem(prompt, 'use', [inHand.id])
    inHand.isUsed = !!use
    const tabs = offered(prompt, 'open').filter(({ pocket }) => pocket)
    for (const { id, isOn } of tabs) if (isOn) inHand.pockets.add(id)
    return use ?? nextPage(prompt) ?? tabs.find(({ id }) => !inHand.pockets.has(id))
  }

  purchase(prompt: Prompt, view: View): Choice | undefined {
    const { world, cues } = this.memory
    return first(prompt, 'buy', ({ item }) => {
      const { key, grants, label } = itemKind(world, item)
      return held(view, item) === 0 && !!(key || grants || cues.has(nameKey(label)))
    })
  }
}
