import type { DexRules } from '@tallgrass/battle/dex'
import * as types from '@tallgrass/encounters'
import {
  add,
  type Campaign,
  definePlugin,
  listPlugins,
  type Plugin,
  type Plugins,
} from '@tallgrass/engine'
import { beginJourney, defineJourney, RegionalDex, wildPokemon } from '@tallgrass/gameplay'
import type { DifficultySettings } from '@tallgrass/gameplay/standard'
import { journal, journalMenu, StoryBook, storyPlugin } from '@tallgrass/gameplay/story'
import { clock, startScene } from '@tallgrass/overworld'
import { itemIdOf, Look, trainerOf } from '@tallgrass/pokemon'
import type { Contents, Fetcher } from './contents.ts'
import type { CampaignDefinition } from './define-campaign.ts'
import { Downloads } from './downloads.ts'
import { openingOf } from './opening.ts'

/** A campaign's folder, ready to be put together. */
export interface Folder {
  readonly definition: CampaignDefinition
  /** What its `encounters/` holds. */
  readonly plugins?: Plugins
  readonly contents: Contents
  readonly fetcher?: Fetcher
}

/** The parts that are large, and that a campaign therefore gets only from a caller that has them. */
export interface Machinery {
  /** The journey under the Standard rules, with the types that need them. */
  readonly standard?: Plugins
  readonly ink?: Plugin
  /** Makes the scene that asks how hard the game is to be. */
  difficulty?(settings: DifficultySettings): Plugin
}

const POCKETS = { money: 1000, items: { 'poke-ball': 5, potion: 3 } }

function siteTypes(): Plugins {
  const { door, scene, actor, pokemon, villager, trainer, gym, guard, sign, hospital, shop } = types
  const { item, exit, wild, person, city, finish, extras, moveReminder } = types
  const forGrids = [wild, person, city, finish]
  return [
    door,
    scene,
    actor,
    pokemon,
    villager,
    trainer,
    gym,
    guard,
    sign,
    hospital,
    shop,
    item,
    exit,
    moveReminder,
    forGrids,
    extras,
    wildPokemon,
  ]
}

function journeyOf({ rules, difficulty }: CampaignDefinition, { standard }: Machinery): Plugins {
  if (rules && 'mechanics' in rules && difficulty)
    throw new Error('"difficulty" needs the Standard rules.')
  if (rules && 'mechanics' in rules) return defineJourney({ rules: rules as DexRules })
  if (standard && (!rules || rules.id === 'standard')) return standard
  throw new Error(
    `A journey cannot be played under the rules "${rules?.id}". Leave "rules" out, or give mainline.`,
  )
}

function storyOf({ definition, contents }: Folder, downloads: Downloads): Plugin {
  const { title, quests = {}, cast = {}, credits = [], goal, pokedex } = definition
  const { starters, trainers, badges, chart, flags, hasScript, art, sounds } = contents.index
  const book = { title, quests, cast, credits, goal, starters, trainers, badges, chart, flags }
  return definePlugin({
    id: 'core:book',
    uses: [storyPlugin, journal, journalMenu],
    provides: [
      StoryBook.provide({ ...book, hasScript, script: (knot) => downloads.script(knot) }),
      ...(pokedex ? [RegionalDex.provide(pokedex)] : []),
    ],
    art,
    sounds,
  })
}

/** A type of the campaign's own replaces the built-in one of its id. */
function unlessReplaced(builtIn: Plugins, own: Plugins): Plugin[] {
  const ids = new Set(listPlugins(own).map(({ id }) => id))
  return ([builtIn].flat(Infinity as 1) as Plugin[]).filter(({ id }) => !ids.has(id))
}

/** Puts a campaign together from its manifest and what its folder holds. */
export function assembleWith(machinery: Machinery, folder: Folder): Campaign {
  const { definition, contents, fetcher } = folder
  const { id, title, version, migrate, replays = 'battles', player } = definition
  const { money = POCKETS.money, items = POCKETS.items } = definition
  const downloads = new Downloads(contents, fetcher)
  const opening =
    typeof definition.opening === 'object'
      ? definition.opening
      : openingOf(definition, contents.index)
  const choice = definition.difficulty && machinery.difficulty?.(definition.difficulty)
  const own = [definition.plugins ?? [], folder.plugins ?? []]
  const [first] = definition.start.split('#')
  const areas = Object.values(contents.maps).sort(
    (a, b) => Number(b.id === first) - Number(a.id === first),
  )
  return {
    ...{ id, name: title, version, migrate, replays, areas },
    ...(fetcher && { downloads, areaNames: contents.index.areaNames }),
    flags: contents.index.flags,
    generateArea: (name, seed) =>
      (fetcher && downloads.map(name)) ?? definition.generateArea?.(name, seed),
    plugins: [
      unlessReplaced([journeyOf(definition, machinery)], own),
      choice ?? [],
      storyOf(folder, downloads),
      opening,
      own,
      unlessReplaced(siteTypes(), own),
      // A clock's events would be news to the replays of a game that promises them.
      replays === 'game' ? [] : clock,
      machinery.ink ?? [],
    ],
    start(world) {
      const held = Object.entries(items).map(([name, count]) => [itemIdOf(world, name), count])
      beginJourney(world, { money, items: Object.fromEntries(held) })
      if (player) add(world, trainerOf(world), Look.with({ sprite: player }))
      startScene(world, opening)
      if (choice) startScene(world, choice)
    },
  }
}
