import { battlePlugin, Creatures } from '@tallgrass/battle'
import { arena, STRATEGIES } from '@tallgrass/battle/league'
import { city, extras, finish, item, person, wild } from '@tallgrass/encounters'
import { add, type Campaign, definePlugin, spawn } from '@tallgrass/engine'
import { startScene } from '@tallgrass/overworld'
import { Inventory, Party, trainerOf } from '@tallgrass/pokemon'
import { adventureMenu } from './battle/menu.ts'
import { checkAdventure } from './check-save.ts'
import { adventureCreatures } from './creatures.ts'
import { DexRecord, recordFoe } from './dex-record.ts'
import { follow, pickFollower } from './follower.ts'
import { Growth } from './growth/experience.ts'
import { growUp, startGrowing } from './growth/grow-up.ts'
import { wipeOut } from './haven.ts'
import { ITEMS } from './items.ts'
import { Journey } from './journey.ts'
import type {} from './meanings.ts'
import { bagMenu } from './menus/bag.ts'
import { partyMenu } from './menus/party.ts'
import { pokedexMenu } from './menus/pokedex.ts'
import { opening } from './opening.ts'
import { ADVENTURE_RULES } from './pokemon.ts'
import { champion } from './sites/champion.ts'
import { exit } from './sites/exit.ts'
import { guard } from './sites/guard.ts'
import { gym } from './sites/gym.ts'
import { home } from './sites/home.ts'
import { hospital } from './sites/hospital.ts'
import { rematch } from './sites/rematch.ts'
import { shop } from './sites/shop.ts'
import { sign } from './sites/sign.ts'
import { trainer } from './sites/trainer.ts'
import { villager } from './sites/villager.ts'
import { viewAdventure } from './view.ts'
import { wildPokemon } from './wild/wild-pokemon.ts'
import { stockWildlife } from './wild/wildlife.ts'
import { ADVENTURE_AREAS, generateFrontier } from './world/index.ts'

const adventurePlay = definePlugin({
  id: 'adventure-play',
  uses: [
    battlePlugin,
    ADVENTURE_RULES,
    arena,
    STRATEGIES,
    adventureMenu,
    growUp,
    partyMenu,
    bagMenu,
    pokedexMenu,
  ],
  components: [Journey, DexRecord, Growth],
  items: ITEMS,
  provides: [Creatures.provide(adventureCreatures)],
  actions: [
    {
      id: 'party',
      label: 'Party',
      means: { type: 'open', menu: 'party' },
      run: (world) => startScene(world, partyMenu),
    },
    {
      id: 'bag',
      label: 'Bag',
      means: { type: 'open', menu: 'bag' },
      run: (world) => startScene(world, bagMenu),
    },
    {
      id: 'pokedex',
      label: 'Pokédex',
      means: { type: 'open', menu: 'pokedex' },
      run: (world) => startScene(world, pokedexMenu),
    },
  ],
  systems: [follow, recordFoe, wipeOut, pickFollower, stockWildlife, startGrowing],
  view: viewAdventure,
  check: checkAdventure,
})

const PEOPLE = [guard, villager, trainer, rematch, gym, champion]
const PLACES = [exit, sign, hospital, home, shop]
const CLASSIC_TYPES = [item, wild, person, city, finish]

/** The journey: a scrolling world on the Mainline rules, with gyms, a champion and every species. */
export const adventure: Campaign = {
  id: 'adventure',
  name: 'Adventure',
  areas: ADVENTURE_AREAS,
  generateArea: generateFrontier,
  plugins: [adventurePlay, opening, PEOPLE, PLACES, CLASSIC_TYPES, extras, wildPokemon],
  start(world) {
    const pockets = Inventory.with({ money: 500, items: { potion: 3, 'poke-ball': 6 } })
    const journey = Journey.with({ box: spawn(world, Party.with()) })
    add(world, trainerOf(world), pockets, journey, DexRecord.with())
    startScene(world, opening)
  },
}
