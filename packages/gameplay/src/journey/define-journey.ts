import { arena, type DexRules } from '@tallgrass/battle/dex'
import { STRATEGIES } from '@tallgrass/battle-ai'
import {
  add,
  definePlugin,
  type Migration,
  type Plugin,
  spawn,
  type World,
} from '@tallgrass/engine'
import { type MapAction, startScene } from '@tallgrass/overworld'
import { Inventory, Party, trainerOf } from '@tallgrass/pokemon'
import { ITEMS } from '../bag/items.ts'
import { battlePlugin } from '../battle/battle-plugin.ts'
import { journeyMenu } from '../battle/journey-menu.ts'
import { DexRecord, recordFoe } from '../catching/dex-record.ts'
import { Creatures } from '../creatures/creature-rules.ts'
import { journeyCreatures } from '../creatures/journey-creatures.ts'
import { Growth } from '../growth/experience.ts'
import { growUp, startGrowing } from '../growth/learn-and-evolve.ts'
import { bagMenu } from '../menus/bag.ts'
import { partyMenu } from '../menus/party.ts'
import { pokedexMenu } from '../menus/pokedex.ts'
import { follow, pickFollower } from '../party/follower.ts'
import { MemberFactsReader } from '../party/party-choices.ts'
import { wipeOut } from '../party/respawn.ts'
import { memberFacts, viewParty } from '../party/view-party.ts'
import { settleWildlife, stockWildlife } from '../wildlife/stock-wildlife.ts'
import { checkJourney } from './check-journey.ts'
import { dexJourneyRules } from './dex-journey-rules.ts'
import { Journey } from './journey.ts'
import { JourneyRules } from './journey-rules.ts'
import type {} from './meanings.ts'

const MENUS = [
  { id: 'party', label: 'Party', scene: partyMenu },
  { id: 'bag', label: 'Bag', scene: bagMenu },
  { id: 'pokedex', label: 'Pokédex', scene: pokedexMenu },
]

/** Version 1 called the respawn point a haven. */
function migrate({ rowsOf }: Migration): void {
  for (const row of rowsOf(Journey.name)) {
    for (const axis of ['', 'X', 'Y']) {
      if (`haven${axis}` in row) row[`respawn${axis}`] = row[`haven${axis}`]
      delete row[`haven${axis}`]
    }
  }
}

/** All of a journey that is the same under any rules. */
export function journeyUnder(rules: JourneyRules): Plugin {
  return definePlugin({
    id: 'core:journey',
    version: 2,
    migrate,
    uses: [
      battlePlugin,
      rules.battle,
      arena,
      STRATEGIES,
      journeyMenu,
      growUp,
      MENUS.map(({ scene }) => scene),
    ],
    components: [Journey, DexRecord, Growth],
    items: ITEMS,
    provides: [
      JourneyRules.provide(rules),
      MemberFactsReader.provide(memberFacts),
      Creatures.provide({ ...journeyCreatures, rules: rules.battle }),
    ],
    actions: MENUS.map(
      ({ id, label, scene }): MapAction => ({
        id,
        label,
        means: { type: 'open', menu: id },
        run: (world) => startScene(world, scene),
      }),
    ),
    systems: [
      follow,
      recordFoe,
      wipeOut,
      pickFollower,
      stockWildlife,
      startGrowing,
      settleWildlife,
    ],
    view: viewParty,
    check: checkJourney,
  })
}

/** What `defineJourney` takes. */
export interface JourneyOptions {
  readonly rules: DexRules
  /** Whether any species may stray into the tall grass of an area with no wild table. They may unless given. */
  readonly strays?: boolean
}

/**
 * The plug-in that makes a campaign a Pokémon journey: a party of six and a box, a bag, a Pokédex,
 * catching, growth, a follower and a respawn point. Call `beginJourney` in the campaign's `start`.
 * Pokémon wander in tall grass if the campaign lists `wildPokemon` too. For the Standard rules, list
 * `standardJourney` instead.
 * @example plugins: [defineJourney({ rules: mainline }), wildPokemon, trainer, hospital]
 */
export function defineJourney({ rules, strays = true }: JourneyOptions): Plugin {
  if (!rules?.mechanics) {
    throw new Error(
      'defineJourney takes rules such as mainline. For Standard, list standardJourney.',
    )
  }
  return journeyUnder({ ...dexJourneyRules(rules), strays })
}

/** What the trainer sets out with. */
export interface Pockets {
  readonly money: number
  /** Counts by item id. */
  readonly items: Readonly<Record<string, number>>
}

/** Gives the trainer an empty box and Pokédex, and fills their pockets. */
export function beginJourney(world: World, pockets: Pockets): void {
  const journey = Journey.with({ box: spawn(world, Party.with()) })
  add(world, trainerOf(world), Inventory.with({ ...pockets }), journey, DexRecord.with())
}
