// What the figures on the battle stage look like between moves, and how a move will turn out.
import type { BattleView, FighterView, SideIndex } from '@tallgrass/battle'
import type { GameEvent } from '@tallgrass/engine'
import { stage } from '../media.ts'
import type { Attack, Hideout } from '../stage/scene.ts'

const HIDEOUTS: Readonly<Partial<Record<string, Hideout>>> = {
  'In the air': 'sky',
  'Sky Drop': 'sky',
  Underground: 'ground',
  Underwater: 'water',
  Vanished: 'shadow',
}

function isCharging(pokemon: FighterView | undefined): boolean {
  return pokemon?.tags?.includes('Charging') ?? false
}

/** Brings a figure in line with how its Pokémon stands. */
export async function dressFigure(side: SideIndex, pokemon: FighterView): Promise<void> {
  const { terastallized: teraType, ailment, substitute, tags = [] } = pokemon
  const hideout = tags.map((tag) => HIDEOUTS[tag]).find(Boolean)
  stage.battle?.dress(side, substitute ? {} : { teraType, ailment })
  // Some rules tell where it hides only as it goes.
  if (hideout || !isCharging(pokemon)) await stage.battle?.hide(side, hideout)
}

export async function dressFigures({ sides }: BattleView): Promise<void> {
  await Promise.all(
    sides.map(({ active }, side) => active && dressFigure(side as SideIndex, active)),
  )
}

/** Looks ahead, as far as the next move. */
export function outcomeOf(
  side: SideIndex,
  later: readonly GameEvent[],
  battle: BattleView | undefined,
): Attack['outcome'] {
  const wasCharging = isCharging(battle?.sides[side].active)
  for (const event of later) {
    if (event.type === 'attacked' || event.type === 'struck') break
    if (event.type === 'missed') return 'misses'
    const isOwn = (event.type === 'changed' || event.type === 'affected') && event.side === side
    if (isOwn && !wasCharging && isCharging(event.pokemon)) return 'charges'
  }
  return undefined
}
