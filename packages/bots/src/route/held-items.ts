import type { Form } from '@tallgrass/dex/standard'
import { BOOSTERS } from '@tallgrass/gameplay/coach'
import { ELEMENTS } from '@tallgrass/pokemon'

/** The least useful first. */
const FOR_ANYBODY = [
  ...['Oran Berry', 'Quick Claw', 'Scope Lens', 'Shell Bell', 'Lum Berry', 'Rocky Helmet'],
  ...['Sitrus Berry', 'Focus Sash', 'Life Orb', 'Expert Belt', 'Leftovers'],
]

/** A rank, which is 0 for an item that it has no use for. */
export function worthOfHeld(name: string | undefined, { types, canEvolve }: Form): number {
  if (!name) return 0
  if (name === 'Eviolite') return canEvolve ? FOR_ANYBODY.length : 0
  const boosts = types.some((type) => type === ELEMENTS[BOOSTERS.indexOf(name)])
  return FOR_ANYBODY.indexOf(boosts ? 'Expert Belt' : name) + 1
}
