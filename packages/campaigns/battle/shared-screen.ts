import { HUMAN, matchOptionsOf, UNDECIDED } from 'tallgrass/battle'
import { type Choice, irreversible, type MenuContext, nameOf, type World } from 'tallgrass/campaign'

export function isShared(world: World): boolean {
  return matchOptionsOf(world).sides.every(({ strategy }) => strategy === HUMAN)
}

export function foeHasChosen({ fight, side }: MenuContext): boolean {
  return fight.side.action[fight.side.foe[side]] !== UNDECIDED
}

/** On a shared screen, one press too many would play the other person's turn. */
export function guarded({ world }: MenuContext, actions: Choice[]): Choice[] {
  return isShared(world) ? irreversible(actions) : actions
}

/** On a shared screen, each question names whom it is for. */
export function speakerOf({ world, side }: MenuContext): string | undefined {
  return isShared(world) ? nameOf(world, side) : undefined
}

export function lookAway({ world, fight, side }: MenuContext): string {
  return isShared(world) ? `\n${nameOf(world, fight.side.foe[side])}, look away!` : ''
}
