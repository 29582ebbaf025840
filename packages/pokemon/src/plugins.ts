import { definePlugin, type Plugins } from '@tallgrass/engine'
import { Element } from './creature/elements.ts'
import { HP } from './creature/health.ts'
import { Moves, Species } from './creature/species.ts'
import { Name } from './look/name.ts'
import { Look } from './look/sprite.ts'
import { checkParties } from './trainer/check-parties.ts'
import { Inventory } from './trainer/inventory.ts'
import { Item } from './trainer/items.ts'
import { joinParty, Lent, Member, Party } from './trainer/party.ts'
import { Keeping } from './trainer/take-back.ts'
import { trainerOf } from './trainer/trainer.ts'

/** What trainers and Pokémon are made of. Every game has these. */
export const POKEMON_PLUGINS: Plugins = [
  definePlugin({
    id: 'core:pokemon',
    components: [Name, Look, HP, Element, Species, Moves, Inventory, Item],
  }),
  definePlugin({
    id: 'core:parties',
    components: [Party, Member, Lent],
    provides: [Keeping.provide((world, pokemon) => joinParty(world, trainerOf(world), pokemon))],
    check: checkParties,
  }),
]
