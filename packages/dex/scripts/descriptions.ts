import { Dex } from '@pkmn/dex'
import {
  ABILITY_FACTS,
  type Description,
  type Descriptions,
  ITEM_FACTS,
  MOVE_FACTS,
} from '../src/standard/index.ts'

interface Table {
  get(name: string): { readonly shortDesc: string; readonly desc: string }
}

function describe(names: readonly string[], table: Table): Record<string, Description> {
  const rows = names.map((name) => {
    const { shortDesc, desc } = table.get(name)
    const short = shortDesc || desc
    return [name, desc && desc !== short ? [short, desc] : [short]]
  })
  return Object.fromEntries(rows)
}

/** Pokémon Showdown's words for everything in the Standard rules. For builds: never commit them. */
export function descriptions(): Descriptions {
  return {
    moves: describe(Object.keys(MOVE_FACTS), Dex.moves),
    abilities: describe(['No Ability', ...Object.keys(ABILITY_FACTS)], Dex.abilities),
    items: describe(Object.keys(ITEM_FACTS), Dex.items),
  }
}
