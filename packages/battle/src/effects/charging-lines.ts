import type { Hideout } from '@tallgrass/dex'
import type { BattleView, SideIndex } from '../core/events.ts'

export const CHARGING_LINES: Readonly<Record<Hideout | '', string>> = {
  '': 'is gathering power!',
  sky: 'went up high!',
  ground: 'burrowed underground!',
  water: 'dived underwater!',
  shadow: 'vanished!',
}

/**
 * Who begins a move of two turns, and where it hides, if this line tells of that. Replays depend on
 * there being no other event for it, so the rules read their own words back for a client.
 */
export function chargeToldBy(
  text: string,
  { sides }: BattleView,
): { side: SideIndex; hideout?: Hideout } | undefined {
  const [near, far] = sides.map(({ active }) => active?.name)
  for (const [place, words] of Object.entries(CHARGING_LINES)) {
    const hideout = (place || undefined) as Hideout | undefined
    if (text === `${near} ${words}`) return { side: 0, hideout }
    if (text.endsWith(` ${far} ${words}`)) return { side: 1, hideout }
  }
  return undefined
}
