import { type Hideout, hideoutIn } from '@tallgrass/battle/dex'
import { nameOf } from '@tallgrass/pokemon'
import type { Turn } from '../journey/journey-rules.ts'
import type { BattleContext } from './define-menu.ts'
import { moveChoices, switchChoices } from './turn-choices.ts'

const HIDEOUTS: Readonly<Record<Hideout, string>> = {
  sky: 'is high in the air',
  ground: 'is underground',
  water: 'is underwater',
  shadow: 'has vanished',
}

/** What a side may do under rules that play each turn whole. */
export function plainTurn(context: BattleContext): Turn {
  const { world, mine, foe } = context
  const switches = switchChoices(context)
  if (!mine) return { asks: 'replacement', moves: [], switches }
  const hideout = hideoutIn(world, foe)
  return {
    asks: 'turn',
    moves: moveChoices(context),
    switches,
    whyNoSwitch: switches.some(({ disabled }) => !disabled) ? undefined : 'Nobody else can fight.',
    whyOutOfReach: hideout && `${nameOf(world, foe)} ${HIDEOUTS[hideout]}. No ball can reach it.`,
  }
}
