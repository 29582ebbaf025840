import { speciesByNumber } from '@tallgrass/dex'
import type { Choice, Prompt, View } from '@tallgrass/engine'
import { first, held, listed, nextPage, opening, withItem } from './choices.ts'
import { promiseOf } from './rate-pokemon.ts'

/** Best first. */
export const POTIONS = ['max-potion', 'hyper-potion', 'super-potion', 'potion']
export const BALLS = ['ultra-ball', 'great-ball', 'poke-ball']
export const REVIVES = ['max-revive', 'revive']

const FULL_PARTY = 6
/** A catch must reach this base stat total by about the level of the last gym. */
const KEEPER = { total: 460, level: 36 }

/** Whether a species would add to the party: there is room, it grows strong, and its type is new. */
export function isWorthCatching(view: View, number: number): boolean {
  const { party } = view.trainer
  if (party.length >= FULL_PARTY || held(view, ...BALLS) === 0) return false
  const species = speciesByNumber(number)
  const isNew = party.every(
    (member) => speciesByNumber(member.species).types[0] !== species.types[0],
  )
  return isNew && promiseOf(species, KEEPER.level) >= KEEPER.total
}

/** Sells nuggets, then stocks up on the best balls, potions and revives that the shop has. */
export function shop(prompt: Prompt, view: View): Choice | undefined {
  const stock = listed(prompt, 'buy').map(({ means }) => means.item)
  const hasNugget = held(view, 'nugget') > 0
  if (hasNugget)
    return withItem(prompt, 'sell', ['nugget']) ?? opening(prompt, 'sell') ?? nextPage(prompt)
  if (stock.length === 0) return first(prompt, 'back')
  const stocked = (ids: readonly string[]): string[] => ids.filter((id) => stock.includes(id))
  const [potion] = stocked(POTIONS)
  const wanted = [
    view.trainer.party.length < FULL_PARTY && held(view, ...BALLS) < 6 ? stocked(BALLS) : [],
    potion && held(view, potion) < 5 ? potion : [],
    held(view, ...REVIVES) < 3 ? stocked(REVIVES) : [],
  ]
  return withItem(prompt, 'buy', wanted.flat()) ?? first(prompt, 'back')
}
