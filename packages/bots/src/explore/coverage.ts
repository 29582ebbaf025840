import type { Area } from '@tallgrass/areas'
import { flagOf, type Setup, setupOf } from '@tallgrass/engine'
import { badgesOf } from '@tallgrass/gameplay'
import { type Book, hasBadge, playedKnots, StoryBook } from '@tallgrass/gameplay/story'
import { distance } from '@tallgrass/overworld'
import type { Chart } from './chart.ts'
import type { Memory } from './memory.ts'
import { type MapObject, objectsIn } from './objects.ts'
import { MOST_LOSSES } from './outing.ts'
import { WILD } from './roles.ts'

/** What one game came to, and what there was to come to. */
export interface Reached {
  readonly setup: Setup
  readonly maps: readonly Area[]
  readonly book?: Book
  readonly allKnots: Readonly<Record<string, { readonly place: string }>>
  /** The ids of the objects met, and of those that beat it every time. */
  readonly met: ReadonlySet<string>
  readonly unbeaten: readonly string[]
  readonly knots: ReadonlySet<string>
  readonly stages: Readonly<Record<string, string>>
  readonly badges: readonly string[]
  readonly hasCredits: boolean
}

export interface MissedSite {
  readonly map: string
  /** In `sitesOf` of its map. */
  readonly index: number
  readonly type: string
  readonly name?: string
  readonly x: number
  readonly y: number
}

/** What no game came to. `sites` leaves out those of the `maps` that were never entered. */
export interface Unreached {
  readonly maps: readonly string[]
  readonly sites: readonly MissedSite[]
  readonly unbeaten: readonly MissedSite[]
  readonly knots: readonly { readonly name: string; readonly place: string }[]
  /** `stage` is the furthest that it got to, or null if it never began. */
  readonly quests: readonly { readonly id: string; readonly stage: string | null }[]
  readonly badges: readonly string[]
}

export interface Coverage {
  readonly credits: boolean
  readonly unreached: Unreached
}

/** A plate with a boulder on it has served, though it can be stepped on no more. */
function weighedDown(memory: Memory, { things }: Chart): string[] {
  const boulders = things.filter((one) => memory.of(one).isLoose)
  return things.flatMap((one) =>
    boulders.some((boulder) => boulder !== one && distance(boulder, one) === 0) ? one.id : [],
  )
}

export function reachedIn(
  memory: Memory,
  { met, knots, hasCredits }: Pick<Reached, 'met' | 'knots' | 'hasCredits'>,
): Reached {
  const { world, charts } = memory
  const setup = setupOf(world)
  const book = StoryBook.isIn(world) ? StoryBook.of(world) : undefined
  const things = [...charts.values()].flatMap((chart) => chart.things)
  const stageOf = (quest: string): string => `${flagOf(world, `quest:${quest}`) ?? ''}`
  const badges = (book?.badges ?? []).filter(({ name, after }) =>
    after === undefined ? hasBadge(world, name) : badgesOf(world) > after,
  )
  return {
    ...{ setup, book, hasCredits },
    met: new Set([...met, ...[...charts.values()].flatMap((chart) => weighedDown(memory, chart))]),
    maps: world.origin.areas ?? setup.campaign.areas,
    allKnots: book?.hasScript ? book.script().knots : {},
    unbeaten: things.flatMap((one) => (memory.of(one).losses >= MOST_LOSSES ? one.id : [])),
    knots: new Set([...knots, ...(book?.hasScript ? playedKnots(world) : [])]),
    stages: Object.fromEntries(Object.keys(book?.quests ?? {}).map((id) => [id, stageOf(id)])),
    badges: badges.map(({ name }) => name),
  }
}

/** An actor is there for scenes to move, and need not be met. */
function isToBeMet({ site: { type, properties } }: MapObject): boolean {
  return type !== 'actor' && !WILD.has(type) && `${properties?.when}` !== 'false'
}

function describe(map: string, { site, index }: MapObject): MissedSite {
  const { type, x, y, id, properties } = site
  const name = properties?.name ?? (id?.startsWith('#') ? undefined : id)
  return { map, index, type, ...(name ? { name: `${name}` } : {}), x, y }
}

function unfinishedQuests(games: readonly Reached[]): Unreached['quests'] {
  return Object.entries(games[0].book?.quests ?? {}).flatMap(([id, quest]) => {
    const stages = Object.keys(quest.stages)
    const furthest = Math.max(...games.map((game) => stages.indexOf(game.stages[id])))
    return furthest === stages.length - 1 ? [] : { id, stage: stages[furthest] ?? null }
  })
}

/** What none of these games of one campaign came to. `areas` are the ids of those entered. */
export function coverageOf(games: readonly Reached[], areas: readonly string[]): Coverage {
  const [{ setup, maps, book, allKnots }] = games
  const sitesWhere = (test: (object: MapObject) => boolean): MissedSite[] =>
    maps
      .filter(({ id }) => areas.includes(id))
      .flatMap((area) =>
        objectsIn(setup, area)
          .filter(test)
          .map((object) => describe(area.id, object)),
      )
  const isMissed = ({ id }: MapObject): boolean => games.every(({ met }) => !met.has(id))
  const isUnbeaten = ({ id }: MapObject): boolean =>
    games.every(({ met, unbeaten }) => !met.has(id) || unbeaten.includes(id))
  const unreached = {
    maps: maps.flatMap(({ id }) => (areas.includes(id) ? [] : id)),
    sites: sitesWhere((object) => isToBeMet(object) && isMissed(object)),
    unbeaten: sitesWhere((object) => !isMissed(object) && isUnbeaten(object)),
    knots: Object.entries(allKnots).flatMap(([name, { place }]) =>
      games.some(({ knots }) => knots.has(name)) ? [] : { name, place },
    ),
    quests: unfinishedQuests(games),
    badges: (book?.badges ?? []).flatMap(({ name }) =>
      games.some(({ badges }) => badges.includes(name)) ? [] : name,
    ),
  }
  return { credits: games.some(({ hasCredits }) => hasCredits), unreached }
}
