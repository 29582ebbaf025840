import { listOf, type StandardRequest, standardRequest } from 'tallgrass/battle'
import {
  actionIn,
  type BattleMenu,
  type Choice,
  defineBattleMenu,
  type MenuContext,
  nameOf,
} from 'tallgrass/campaign'
import { announceResult, FORFEIT, forfeit, isForfeiting } from './endings.ts'
import { foeHasChosen, guarded, isShared, speakerOf } from './shared-screen.ts'

const TERA_ON = 'tera'
const TERA_OFF = 'no-tera'

/** It only changes which moves are on offer, so it can be taken back. */
function teraToggle({ teraType, moves, teraMoves }: StandardRequest, isOn: boolean): Choice[] {
  if (teraMoves.length === 0) return []
  const means = listOf('moves', isOn ? moves : teraMoves)
  return [{ id: isOn ? TERA_OFF : TERA_ON, label: 'Terastallize', hint: teraType, isOn, means }]
}

function switching({ switches, whyNoSwitch }: StandardRequest): Choice[] {
  const means = listOf('switches', switches)
  return switches.length > 1
    ? [{ id: 'switch', label: 'Switch', disabled: whyNoSwitch, means }]
    : []
}

function askMove(context: MenuContext, request: StandardRequest): void {
  const { name, moves, teraMoves, team } = request
  const isTera = context.answer === TERA_ON
  context.ask(
    `What will ${name} do?`,
    [
      ...guarded(context, isTera ? teraMoves : moves),
      ...teraToggle(request, isTera),
      ...switching(request),
      FORFEIT,
    ],
    { team, speaker: speakerOf(context), back: isTera ? TERA_OFF : undefined },
  )
}

function askSwitch(context: MenuContext, { switches, team }: StandardRequest): void {
  context.ask(
    'Who will take over? It costs the turn.',
    [...guarded(context, switches), { id: 'back', label: 'Back', means: { type: 'back' } }],
    { team, speaker: speakerOf(context), back: 'back' },
  )
}

function askForPokemon(context: MenuContext, { asks, switches, team }: StandardRequest): void {
  const trainer = nameOf(context.world, context.side)
  context.ask(
    asks === 'revival' ? `Who will ${trainer} revive?` : `Who will ${trainer} send out?`,
    guarded(context, switches),
    { team, speaker: speakerOf(context) },
  )
}

/** Every menu shows a side's secrets, so none opens until its player has the screen alone. */
function handOver(context: MenuContext): void {
  const { world, fight, side, ask } = context
  const [own, other] = [side, fight.side.foe[side]].map((one) => nameOf(world, one))
  const text = foeHasChosen(context)
    ? `${other} has chosen. Over to ${own}.`
    : `Over to ${own}. ${other}, look away!`
  ask(text, { ready: { label: 'Ready', means: { type: 'accept' } } }, { handOver: true })
}

/** The menu of a match under the Standard rules, which may also ask in the middle of a turn. */
export const standardMenu: BattleMenu = defineBattleMenu({
  id: 'duel-standard-menu',
  system(context) {
    const { world, answer, act } = context
    const action = actionIn(answer)
    if (action !== undefined) return act(action)
    if (isForfeiting(answer)) return forfeit(context)
    if (!answer && isShared(world)) return handOver(context)
    const request = standardRequest(context)
    if (request.asks !== 'turn') return askForPokemon(context, request)
    return answer === 'switch' ? askSwitch(context, request) : askMove(context, request)
  },
  conclude: announceResult,
})
