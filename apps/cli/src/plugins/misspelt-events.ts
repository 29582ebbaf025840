import { type EventKinds, listPlugins, type Plugin, type Plugins, quoted } from '@tallgrass/engine'
import { closest, distance } from 'fastest-levenshtein'

/** As keys, so that the type check fails if a kind is left out. */
const BUILT_IN: Record<keyof EventKinds, 0> = {
  affected: 0,
  appeared: 0,
  badgeEarned: 0,
  cameraMoved: 0,
  credits: 0,
  departed: 0,
  faded: 0,
  musicChanged: 0,
  questChanged: 0,
  sceneEnded: 0,
  shook: 0,
  vanished: 0,
  waited: 0,
  attacked: 0,
  ballThrown: 0,
  battleEnded: 0,
  battleStarted: 0,
  caught: 0,
  changed: 0,
  damaged: 0,
  dayBegan: 0,
  emoted: 0,
  entered: 0,
  evolved: 0,
  fainted: 0,
  fieldChanged: 0,
  flagSet: 0,
  gameOver: 0,
  hatched: 0,
  healed: 0,
  itemsChanged: 0,
  joined: 0,
  levelled: 0,
  met: 0,
  missed: 0,
  moneyChanged: 0,
  moved: 0,
  recalled: 0,
  restyled: 0,
  revealed: 0,
  reshaped: 0,
  revived: 0,
  said: 0,
  sentOut: 0,
  sounded: 0,
  struck: 0,
  tileChanged: 0,
  timeChanged: 0,
  terastallized: 0,
  tossed: 0,
  triggered: 0,
  turned: 0,
  won: 0,
}

/**
 * A notice for each kind of event that a plug-in's systems hear, and that neither the game nor the
 * plug-in's own `code` emits. Such a system would never run.
 */
export function misspeltEvents({ systems }: Plugin, code: string): string[] {
  const kinds = Object.keys(BUILT_IN)
  const heard: string[] = Array.isArray(systems) ? systems.flatMap(({ hears = [] }) => hears) : []
  return heard
    .map(String)
    .filter((kind) => !kinds.includes(kind) && !code.includes(`type: ${JSON.stringify(kind)}`))
    .map((kind) => {
      const nearest = closest(kind, kinds)
      const guess = distance(kind, nearest) <= 3 ? ` Did you mean ${nearest}?` : ''
      return `a system hears ${quoted(kind)}, which is no event of the game's or of this file's.${guess}`
    })
}

export function misspeltEventsIn(plugins: Plugins, code: string): string[] {
  return listPlugins(plugins).flatMap((plugin) => misspeltEvents(plugin, code))
}
