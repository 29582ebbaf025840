import type { Rect } from '@tallgrass/areas'
import {
  type Entity,
  has,
  keyOf,
  store,
  type View,
  type ViewRange,
  type World,
} from '@tallgrass/engine'
import {
  HP,
  itemKind,
  itemsOf,
  moneyOf,
  nameOf,
  partyOf,
  trainerOf,
  viewPokemon,
} from '@tallgrass/pokemon'
import { currentVisit } from '../area/visits.ts'
import { Encounter, isSolid, isVisible, spriteOf, typeOf } from '../encounter/sites.ts'
import { FieldAbilities } from '../terrain/define-terrain.ts'
import { facingOf, Position, peekAt, positionOf } from '../things/placement.ts'
import { areaOf, cellsIn, clip, terrainAt } from '../tiles/grid.ts'
import { hasCleared } from '../tiles/sight.ts'
import { landscapeIn, revealedIn } from './landscape.ts'
import { type AreaView, HIDDEN, type ThingView, type TrainerView } from './types.ts'
import { viewBlocked } from './view-blocked.ts'
import { viewPatches } from './view-patches.ts'

/** More than any screen shows. Near an edge the window slides, so that it keeps its size. */
const WINDOW = { width: 64, height: 48 }

export function viewThing(world: World, thing: Entity): ThingView {
  const type = has(world, thing, Encounter) ? typeOf(world, thing) : undefined
  return {
    key: keyOf(world, thing),
    ...(has(world, thing, Position) ? positionOf(world, thing) : { x: 0, y: 0 }),
    label: nameOf(world, thing) || (type?.label ?? 'Something'),
    sprite: spriteOf(world, thing),
    facing: facingOf(world, thing),
    solid: isSolid(world, thing),
    ...(type && { type: type.id }),
    ...(type?.letter && { letter: type.letter }),
  }
}

function viewTrainer(world: World): TrainerView {
  const trainer = trainerOf(world)
  const { hp, max } = store(world, HP)
  return {
    ...viewThing(world, trainer),
    name: nameOf(world, trainer),
    hp: hp[trainer],
    max: max[trainer],
    money: moneyOf(world, trainer),
    items: Object.entries(itemsOf(world, trainer)).map(([id, count]) => ({
      id,
      label: itemKind(world, id).label,
      count,
    })),
    party: partyOf(world, trainer).map((pokemon) => viewPokemon(world, pokemon)),
  }
}

/** The part of the area that a view shows unless another is asked for. */
export function usualWindow(world: World): Rect {
  const centre = positionOf(world, trainerOf(world))
  const { width, height } = areaOf(world)
  const x = Math.max(0, Math.min(centre.x - WINDOW.width / 2, width - WINDOW.width))
  const y = Math.max(0, Math.min(centre.y - WINDOW.height / 2, height - WINDOW.height))
  return { x, y, ...WINDOW }
}

function moodOf(world: World): Partial<AreaView> {
  const { designed, music, weather } = areaOf(world).properties ?? {}
  if (!designed) return {}
  const hasWeather = weather && !hasCleared(world)
  return { ...(music && { music: `${music}` }), ...(hasWeather && { weather: `${weather}` }) }
}

function viewArea(world: World, wanted: ViewRange | undefined): AreaView {
  const area = areaOf(world)
  const trainer = trainerOf(world)
  const rect = clip(area, wanted ?? usualWindow(world))
  const showing = (wanted?.landscape ? landscapeIn : revealedIn)(world, rect)
  const things: ThingView[] = []
  const terrain = Array.from({ length: rect.height }, (_, row) => {
    let symbols = ''
    for (const cell of showing.inRow(rect.y + row)) {
      symbols = symbols.padEnd(cell.x - rect.x, HIDDEN) + terrainAt(world, cell)
      for (const thing of peekAt(world, cell))
        if (thing !== trainer && isVisible(world, thing)) things.push(viewThing(world, thing))
    }
    return symbols.padEnd(rect.width, HIDDEN)
  })
  const decor = (area.decor ?? []).filter((piece) => cellsIn(piece).some(showing.has))
  const { id, name, width, height, start, style, theme, artwork } = area
  const facts = {
    id,
    name,
    width,
    height,
    start,
    style,
    theme,
    ...(artwork && { artwork }),
    ...moodOf(world),
    ...viewPatches(world, rect, showing),
    ...viewBlocked(world, rect, showing),
    ...(FieldAbilities.of(world)(world, 'surf') && { canSurf: true as const }),
  }
  return { key: keyOf(world, currentVisit(world)), ...facts, window: rect, terrain, decor, things }
}

/** `rect` picks the part of the area to show; it is the trainer's surroundings unless given. */
export function viewMap(world: World, rect?: ViewRange): Partial<View> {
  return { trainer: viewTrainer(world), ...(world.grid && { area: viewArea(world, rect) }) }
}
