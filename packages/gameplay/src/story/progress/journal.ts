import { type Area, sitesOf } from '@tallgrass/areas'
import { definePlugin, type Plugin, type World } from '@tallgrass/engine'
import {
  defineEncounter,
  type Journal,
  type PlaceView,
  startScene,
  visitedAreas,
} from '@tallgrass/overworld'
import * as v from 'valibot'
import { badgesOf } from '../../journey/journey.ts'
import { BACK, WITH_BACK } from '../../menus/paging.ts'
import { StoryBook } from '../book.ts'
import { hasBadge } from './badges.ts'
import { type QuestView, viewQuests } from './quests.ts'

declare module '@tallgrass/overworld' {
  /** What a campaign with a story tells clients about it. */
  interface Journal {
    /** In a campaign that has quests: those that have begun. */
    readonly quests?: readonly QuestView[]
  }
}

const POINT = v.object({ x: v.number(), y: v.number() })
const places = new WeakMap<Area, PlaceView[]>()

function findPlace(area: Area): PlaceView[] {
  const point = area.properties?.place
  if (!v.is(POINT, point)) return []
  const ways = sitesOf(area).filter(({ type }) => type === 'exit' || type === 'door')
  const links = [...new Set(ways.map(({ properties }) => String(properties?.to).split('#')[0]))]
  return [{ id: area.id, name: area.name, theme: area.theme, x: point.x, y: point.y, links }]
}

function placeOf(area: Area): PlaceView[] {
  const place = places.get(area) ?? findPlace(area)
  places.set(area, place)
  return place
}

function journalOf(world: World): Journal {
  const book = StoryBook.of(world)
  const quests = viewQuests(world)
  return {
    goal: book.goal?.(world) ?? quests.find(({ done }) => !done)?.text ?? '',
    badges: book.badges.map(({ name, element, after }) => ({
      name,
      element,
      earned: after === undefined ? hasBadge(world, name) : after < badgesOf(world),
    })),
    places: visitedAreas(world).flatMap(placeOf),
    ...(Object.keys(book.quests).length > 0 && { quests }),
  }
}

/** Adds the journal to views, unless the game is played on other areas than the campaign's. */
export const journal: Plugin = definePlugin({
  id: 'core:journal',
  view: (world) => (world.origin.areas ? {} : { journal: journalOf(world) }),
})

/** The journal as a menu, for a campaign that has quests. */
export const journalMenu: Plugin = defineEncounter({
  id: 'journal-menu',
  scene: true,
  actions: [
    {
      id: 'journal',
      label: 'Journal',
      means: { type: 'open', menu: 'journal' },
      run: (world) => startScene(world, journalMenu),
    },
  ],
  system({ world, answer, ask, finish }) {
    if (answer) return finish()
    const { quests = [], badges } = journalOf(world)
    const earned = badges.flatMap(({ name, earned }) => (earned ? name : []))
    const facts = [
      ...quests.map(({ title, text, done }) => ({
        label: done ? `${title} (done)` : title,
        value: text,
      })),
      ...(earned.length > 0 ? [{ label: 'Badges', value: earned.join(', ') }] : []),
    ]
    const text = facts.length > 0 ? 'Your journal.' : 'Your journal is empty so far.'
    ask(text, [BACK], { kind: 'journal', facts, ...WITH_BACK })
  },
})
