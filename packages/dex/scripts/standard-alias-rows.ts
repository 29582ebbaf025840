import { Dex } from '@pkmn/dex'
import type { StandardAliasRows } from '../src/standard/aliases.ts'
import { aliasesIn } from './alias-rows.ts'
import { standardAbilityRows, standardItemRows } from './standard-rows.ts'

const namesOf = (entries: readonly { name: string }[]): string[] => entries.map(({ name }) => name)

/** What a paste may say beyond the names in the Standard data. */
export function standardAliasRows(): StandardAliasRows {
  const [abilities, items] = [standardAbilityRows(), standardItemRows()]
  const absentItems = Dex.items.all().filter(({ name }) => !(name in items))
  const hiddenPowers = Dex.types
    .all()
    .filter(({ name }) => Dex.moves.get(`hiddenpower${name}`).exists)
  return {
    abilities: aliasesIn((key) => Dex.abilities.get(key)),
    items: aliasesIn((key) => Dex.items.get(key)),
    absentAbilities: namesOf(Dex.abilities.all().filter(({ name }) => !(name in abilities))),
    absentItems: namesOf(absentItems.filter((item) => !item.megaStone && !item.zMove)),
    megaStones: namesOf(absentItems.filter((item) => item.megaStone)),
    zCrystals: namesOf(absentItems.filter((item) => item.zMove)),
    zMoves: namesOf(Dex.moves.all().filter((move) => move.isZ)),
    maxMoves: namesOf(Dex.moves.all().filter((move) => move.isMax)),
    hiddenPowerIvs: Object.fromEntries(hiddenPowers.map(({ name, HPivs }) => [name, HPivs])),
  }
}
