export { areaTitle, findAnchor, findArea } from './area/find-area.ts'
export { safeCellNear } from './area/safe-cells.ts'
export { nextArea, type TravelOptions, travel } from './area/travel.ts'
export {
  currentVisit,
  stepsTaken,
  Travels,
  Visit,
  visitedArea,
  visitedAreas,
} from './area/visits.ts'
export * from './clock/clock.ts'
export * from './encounter/define-encounter.ts'
export { FromMap } from './encounter/from-map.ts'
export { meet, startScene } from './encounter/meeting.ts'
export { findSite, objectNameOf } from './encounter/named-sites.ts'
export { Conditions, showSites, updatePresence } from './encounter/presence.ts'
export { contentOf } from './encounter/properties.ts'
export { encounterTypesOf } from './encounter/registry.ts'
export {
  Encounter,
  isSolid,
  isVisible,
  propertiesOf,
  setSprite,
  spawnSite,
  spriteOf,
} from './encounter/sites.ts'
export type {} from './game/ask-where-to.ts'
export * from './game/games.ts'
export { hasStepped } from './systems/move-trainer.ts'
export { lookAround } from './systems/reveal-around.ts'
export type { MapAction } from './systems/run-map-action.ts'
export {
  defineTerrain,
  FieldAbilities,
  type TerrainDefinition,
  type TerrainType,
  terrainsOf,
} from './terrain/define-terrain.ts'
export * from './things/last-step.ts'
export {
  Away,
  Facing,
  facingOf,
  lift,
  Position,
  peekAt,
  place,
  positionOf,
  thingsAt,
  thingsNear,
} from './things/placement.ts'
export * from './things/walking.ts'
export * from './tiles/change-tiles.ts'
export { canSee, isRevealed, reveal } from './tiles/fog.ts'
export {
  areaOf,
  cellsAround,
  Revealed,
  sourceTerrainOf,
  Terrain,
  Tile,
  terrainAt,
  terrainKindAt,
  tileAt,
} from './tiles/grid.ts'
export * from './view/assets.ts'
export * from './view/types.ts'
export { usualWindow, viewMap } from './view/view-map.ts'
