import { type Area, sitesOf } from '@tallgrass/areas'
import { areaSchema } from '@tallgrass/areas/schema'
import {
  type Core,
  definePlugin,
  type Plugins,
  Session,
  type Setup,
  spawn,
} from '@tallgrass/engine'
import {
  checkPictures,
  isGranted,
  itemKindsOf,
  POKEMON_PLUGINS,
  spawnTrainer,
  trainerOf,
} from '@tallgrass/pokemon'
import { areaNamed, nameOfArea } from '../area/find-area.ts'
import { Travels, Visit } from '../area/visits.ts'
import { FromMap, Retired } from '../encounter/from-map.ts'
import { Absent } from '../encounter/presence.ts'
import { encounterTypesOf, steppingTypesOf } from '../encounter/registry.ts'
import { ENCOUNTERS } from '../encounter/run-encounter.ts'
import { Scattered } from '../encounter/scatter-designed.ts'
import { Encounter } from '../encounter/sites.ts'
import { checkTrainer, checkVisits } from '../save/check-map.ts'
import { migrateFormat1 } from '../save/migrate-format-1.ts'
import { restoreMap } from '../save/restore-map.ts'
import { trimContent } from '../save/trim-content.ts'
import { meetSite } from '../systems/meet-site.ts'
import { moveTrainer } from '../systems/move-trainer.ts'
import { revealAround, revealOnArrival } from '../systems/reveal-around.ts'
import { mapActionsOf, runMapAction } from '../systems/run-map-action.ts'
import { stepSites } from '../systems/step-sites.ts'
import { FieldAbilities, terrainsOf } from '../terrain/define-terrain.ts'
import { Away, Facing, Position } from '../things/placement.ts'
import { Revealed, Terrain, Tile } from '../tiles/grid.ts'
import { viewMap } from '../view/view-map.ts'
import { askWhereTo } from './ask-where-to.ts'

const MAP_PLUGINS: Plugins = [
  definePlugin({
    id: 'movement',
    components: [Travels, Position, Facing, Tile, Terrain],
    systems: [runMapAction, moveTrainer],
    provides: [
      FieldAbilities.provide((world, ability) => isGranted(world, trainerOf(world), ability)),
    ],
    check: checkTrainer,
  }),
  definePlugin({
    id: 'reveal',
    components: [Visit, Revealed],
    systems: [revealAround, revealOnArrival],
  }),
  definePlugin({ id: 'core:travel', components: [Away], check: checkVisits }),
  definePlugin({
    id: 'encounter',
    components: [Encounter, FromMap, Retired, Absent, Scattered],
    systems: [meetSite, stepSites],
    activities: [ENCOUNTERS],
  }),
]

function missingFor(setup: Setup, area: Area): string[] {
  const types = new Set(sitesOf(area).map(({ type }) => type))
  return [
    ...[...types].filter((id) => !encounterTypesOf(setup).has(id)),
    ...Object.values(area.terrains ?? {}).filter((id) => !terrainsOf(setup).has(id)),
  ]
}

function withoutMissing(setup: Setup, area: Area): Area {
  const missing = missingFor(setup, area)
  if (missing.length === 0) return area
  const { grid, objects, terrains } = area
  const legend = Object.entries(grid?.legend ?? {}).filter(([, type]) => !missing.includes(type))
  const grounds = Object.entries(terrains ?? {}).map(([symbol, id]) => [
    symbol,
    missing.includes(id) ? 'path' : id,
  ])
  return {
    ...area,
    objects: objects.filter(({ type }) => !missing.includes(type)),
    ...(grid && { grid: { ...grid, legend: Object.fromEntries(legend) } }),
    ...(terrains && { terrains: Object.fromEntries(grounds) }),
  }
}

/** What makes the engine a game of a trainer on maps. */
export const OVERWORLD: Core = {
  plugins: [POKEMON_PLUGINS, MAP_PLUGINS],
  checkSetup(setup) {
    for (const lookUp of [steppingTypesOf, itemKindsOf, mapActionsOf, terrainsOf]) lookUp(setup)
  },
  begin(world) {
    world.session = spawn(world, Session.with({ player: spawnTrainer(world) }), Travels.with())
  },
  startPass: (onMap) => ({ onMap, stepped: false, reached: 0 }),
  idlePrompt: askWhereTo,
  checkPrompt: checkPictures,
  view: viewMap,

  contentSchema: areaSchema,
  nameContent: nameOfArea,
  findContent: (setup, { seed }, id) => areaNamed(setup, seed, id),
  missingFor,
  withoutMissing,

  migrations: { 1: migrateFormat1 },
  trim: trimContent,
  restore: restoreMap,
}
