// What a person is asked, as choices for a battle menu to offer.
import { type Action, type Fight, SWITCH, type TeamProfile } from '@tallgrass/battle'
import type { Choice, Entity } from '@tallgrass/engine'
import { hpLine, nameOf } from '@tallgrass/pokemon'
import { bindingOf } from '../rules/conditions.ts'
import { AUTO, canName, legalActions, TERASTALLIZE } from '../rules/requests.ts'
import { Asked } from '../state/cells.ts'
import type { Fighter } from '../state/fighter.ts'
import type { BattleSide } from '../state/side.ts'
import { likenessOf } from './disclosed.ts'
import { standardSideOf } from './installed.ts'
import { describeMove } from './move-choice.ts'
import { profileTeam } from './profile.ts'
import { viewMember } from './views.ts'

/** What a side may choose under the Standard rules. `actionIn` reads the id of any of the choices. */
export interface StandardRequest {
  /** A `replacement` follows a faint, or comes in the middle of a turn, as after U-turn. */
  readonly asks: 'turn' | 'replacement' | 'revival'
  /** Of its Pokémon that is out, as both sides know it. */
  readonly name: string
  /** Just one if it is bound to a move or must struggle, and none unless it `asks` for a turn. */
  readonly moves: Choice[]
  /** The same moves with Terastallization, if that is open. */
  readonly teraMoves: Choice[]
  readonly teraType: string
  /** One for each of its team. */
  readonly switches: Choice[]
  /** Set if none of `switches` is open. */
  readonly whyNoSwitch?: string
  /** Its Pokémon must go on with a move, or recharge. */
  readonly isBound: boolean
  /** Its Pokémon could not leave, even if another could take over. */
  readonly isTrapped: boolean
  /** The other side's Pokémon is in the air, underground or the like. */
  readonly isFoeHidden: boolean
  /** For the prompt's `team`. */
  readonly team: TeamProfile
}

function nameOfMember({ battle, entity }: Fighter): string {
  return nameOf(battle.world, entity)
}

function whyNot(side: BattleSide, member: Fighter): string | undefined {
  if (canName(side, member)) return undefined
  const name = nameOfMember(member)
  if (member.maxHp === 0) return 'An egg cannot fight.'
  if (side.asked === Asked.revival) return `${name} has not fainted.`
  if (member.fainted) return `${name} has fainted.`
  return member === side.out ? `${name} is out already.` : `${nameOfMember(side.out)} cannot leave.`
}

function switchChoice(side: BattleSide, member: Fighter): Choice {
  const pokemon = viewMember(member)
  const index = member.who.member
  const isRevival = side.asked === Asked.revival
  return {
    id: `switch-${index}`,
    label: hpLine(pokemon),
    pokemon,
    disabled: whyNot(side, member),
    means: { type: 'switch', action: SWITCH + index, ...(isRevival && { revives: true }) },
  }
}

function whyNoSwitch({ canSwitch, out, asked }: BattleSide): string | undefined {
  if (asked !== Asked.turn) return undefined
  if (!canSwitch) return 'Nobody else can fight.'
  return out.isTrapped ? `${nameOfMember(likenessOf(out))} cannot leave.` : undefined
}

/** What the side that a battle menu is entered for may choose, in a battle under the Standard rules. */
export function standardRequest(context: { fight: Fight; side: Entity }): StandardRequest {
  const side = standardSideOf(context.fight, context.side)
  const { out, asked } = side
  const legal = legalActions(side)
  const slots = asked === Asked.turn ? out.moves.map((_, slot) => slot) : []
  const teraSlots = legal.some((action) => action >= TERASTALLIZE) ? slots : []
  const moveChoice = (action: Action): Choice => ({
    id: `move-${action}`,
    ...describeMove(out, action),
  })
  return {
    asks: asked === Asked.turn ? 'turn' : asked === Asked.revival ? 'revival' : 'replacement',
    name: nameOfMember(likenessOf(out)),
    moves: (legal.includes(AUTO) ? [AUTO] : slots).map(moveChoice),
    teraMoves: teraSlots.map((slot) => moveChoice(slot + TERASTALLIZE)),
    teraType: out.teraType,
    switches: side.team.map((member) => switchChoice(side, member)),
    whyNoSwitch: whyNoSwitch(side),
    isBound: bindingOf(out) !== undefined,
    isTrapped: out.isTrapped,
    isFoeHidden: side.foe.out.isHidden,
    team: profileTeam(side),
  }
}
