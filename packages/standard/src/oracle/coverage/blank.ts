// Stand-ins that do nothing themselves, and that other effects treat as they treat the original.
import { MOVE_FLAGS, type MoveFlag } from '@tallgrass/dex/standard'
import type { Entry } from '../../define/catalogue.ts'
import { type Definition, defineAbility, defineHeldItem, defineMove } from '../../define/define.ts'
import type { StandardMove } from '../../define/move.ts'

export const BLANK = 'Blank'
/** These are things that a move does itself, or that would let Metronome pick the blank. */
const DROPPED: readonly MoveFlag[] = [
  'byMetronome',
  'recharges',
  'charges',
  'notTwice',
  'thawsUser',
]

function blankMove(move: StandardMove, works: boolean): Definition {
  const { type, category, pp, priority, target, flags } = move
  return defineMove({
    name: BLANK,
    ...{ type, category, pp, priority, target },
    ...(category !== 'status' && { power: 1 }),
    flags: MOVE_FLAGS.filter((flag) => flags[flag] && !DROPPED.includes(flag)),
    ...(works ? { instead: () => true } : { fails: () => true }),
  })
}

/** A move has two, since merely to work or to fail changes what Stomping Tantrum does next. */
export function blanksFor(entry: Entry, isFlung: boolean): Definition[] {
  if (entry.kind === 'move') return [blankMove(entry, true), blankMove(entry, false)]
  const { flags, fling, belongsTo } = entry.details
  if (entry.kind === 'ability') return [defineAbility({ name: BLANK, flags })]
  return [defineHeldItem({ name: BLANK, fling: (!isFlung && fling) || undefined, belongsTo })]
}
