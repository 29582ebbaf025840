import { HUMAN, listOf, matchOptionsOf, UNDECIDED } from 'tallgrass/battle'
import {
  actionIn,
  type BattleMenu,
  type Choice,
  defineBattleMenu,
  irreversible,
  type MenuContext,
  moveChoices,
  nameOf,
  switchChoices,
  type World,
} from 'tallgrass/campaign'

function isShared(world: World): boolean {
  return matchOptionsOf(world).sides.every(({ strategy }) => strategy === HUMAN)
}

function foeHasChosen({ fight, side }: MenuContext): boolean {
  return fight.side.action[fight.side.foe[side]] !== UNDECIDED
}

/** On a shared screen, one press too many would play the other person's turn. */
function guarded({ world }: MenuContext, actions: Choice[]): Choice[] {
  return isShared(world) ? irreversible(actions) : actions
}

/** On a shared screen, each question names whom it is for. */
function speakerOf({ world, side }: MenuContext): string | undefined {
  return isShared(world) ? nameOf(world, side) : undefined
}

function lookAway({ world, fight, side }: MenuContext): string {
  return isShared(world) ? `\n${nameOf(world, fight.side.foe[side])}, look away!` : ''
}

function askMove(context: MenuContext): void {
  const { world, mine, ask } = context
  const moves = guarded(context, moveChoices(context))
  const bench = switchChoices(context)
  const disabled = bench.some((choice) => !choice.disabled) ? undefined : 'Nobody else can fight.'
  const means = listOf('switches', bench)
  const switching = bench.length > 1 ? [{ id: 'switch', label: 'Switch', disabled, means }] : []
  ask(
    `What will ${nameOf(world, mine)} do?${lookAway(context)}`,
    [
      ...moves,
      ...switching,
      { id: 'forfeit', label: 'Forfeit', means: { type: 'open', menu: 'forfeit' } },
    ],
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
    const { world, fight, side, mine, answer, ask, act, end } = context
    const action = actionIn(answer)
    if (action !== undefined) return act(action)
    if (answer === 'give-up') return end(side === fight.near ? 'lost' : 'won')
    if (answer === 'forfeit')
      return ask(
        'Give up this battle?',
        {
          back: { label: 'Fight on', means: { type: 'back' } },
          'give-up': { label: 'Give up', irreversible: true, means: { type: 'forfeit' } },
        },
        { back: 'back', speaker: speakerOf(context) },
      )
    if (!mine) return askReplacement(context)
    if (answer === 'switch') return askSwitch(context)
    if (isShared(world) && !answer && foeHasChosen(context)) {
      const first = nameOf(world, fight.side.foe[side])
      const text = `${first} has chosen. Over to ${nameOf(world, side)}.`
      return ask(text, { ready: { label: 'Ready', means: { type: 'accept' } } }, { handOver: true })
    }
    askMove(context)
  },
  conclude({ world, fight, say }, outcome) {
    if (outcome === 'draw') say(`Nobody has won after ${fight.turn} turns: it is a draw.`)
    else say(`${nameOf(world, outcome === 'won' ? fight.near : fight.far)} wins!`)
  },
})
