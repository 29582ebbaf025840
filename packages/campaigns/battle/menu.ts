import { listOf } from 'tallgrass/battle'
import {
  actionIn,
  type BattleMenu,
  defineBattleMenu,
  type MenuContext,
  moveChoices,
  nameOf,
  switchChoices,
} from 'tallgrass/campaign'
import { announceResult, FORFEIT, forfeit, isForfeiting } from './endings.ts'
import { foeHasChosen, guarded, isShared, lookAway, speakerOf } from './shared-screen.ts'

function askMove(context: MenuContext): void {
  const { world, mine, ask } = context
  const moves = guarded(context, moveChoices(context))
  const bench = switchChoices(context)
  const disabled = bench.some((choice) => !choice.disabled) ? undefined : 'Nobody else can fight.'
  const means = listOf('switches', bench)
  const switching = bench.length > 1 ? [{ id: 'switch', label: 'Switch', disabled, means }] : []
  ask(
    `What will ${nameOf(world, mine)} do?${lookAway(context)}`,
    [...moves, ...switching, FORFEIT],
    { speaker: speakerOf(context) },
  )
}

function askSwitch(context: MenuContext): void {
  context.ask(
    'Who will take over? It costs the turn.',
    [
      ...guarded(context, switchChoices(context)),
      { id: 'back', label: 'Back', means: { type: 'back' } },
    ],
    { back: 'back', speaker: speakerOf(context) },
  )
}

/** After a double knockout both choose unseen, and the two Pokémon come out together. */
function askReplacement(context: MenuContext): void {
  const { world, side, foe, ask } = context
  ask(
    `Who will ${nameOf(world, side)} send out?${foe ? '' : lookAway(context)}`,
    guarded(context, switchChoices(context)),
    { speaker: speakerOf(context), handOver: foeHasChosen(context) || undefined },
  )
}

/** Two people may share the screen, so nothing shows or says what the first has chosen. */
export const matchMenu: BattleMenu = defineBattleMenu({
  id: 'duel-menu',
  system(context) {
    const { world, fight, side, mine, answer, ask, act } = context
    const action = actionIn(answer)
    if (action !== undefined) return act(action)
    if (isForfeiting(answer)) return forfeit(context)
    if (!mine) return askReplacement(context)
    if (answer === 'switch') return askSwitch(context)
    if (isShared(world) && !answer && foeHasChosen(context)) {
      const first = nameOf(world, fight.side.foe[side])
      const text = `${first} has chosen. Over to ${nameOf(world, side)}.`
      return ask(text, { ready: { label: 'Ready', means: { type: 'accept' } } }, { handOver: true })
    }
    askMove(context)
  },
  conclude: announceResult,
})
