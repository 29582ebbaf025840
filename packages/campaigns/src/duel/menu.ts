import {
  actionIn,
  type BattleMenu,
  defineBattleMenu,
  type MenuContext,
  moveChoices,
  switchChoices,
  UNDECIDED,
} from '@tallgrass/battle'
import { nameOf } from '@tallgrass/engine'
import { HUMAN, optionsOf } from './options.ts'

function askMove(context: MenuContext, shared: boolean): void {
  const { world, fight, side, mine, ask } = context
  const bench = switchChoices(context)
  const disabled = bench.some((choice) => !choice.disabled) ? undefined : 'Nobody else can fight.'
  const switching = bench.length > 1 ? [{ id: 'switch', label: 'Switch', disabled }] : []
  const lookAway = shared ? `\n${nameOf(world, fight.side.foe[side])}, look away!` : ''
  const choices = [...moveChoices(context), ...switching, { id: 'forfeit', label: 'Forfeit' }]
  ask(`What will ${nameOf(world, mine)} do?${lookAway}`, choices, {
    speaker: shared ? nameOf(world, side) : undefined,
  })
}

/** Two people may share the screen, so nothing shows or says what the first has chosen. */
export const duelMenu: BattleMenu = defineBattleMenu({
  id: 'duel-menu',
  system(context) {
    const { world, fight, side, mine, answer, ask, act, end } = context
    const name = nameOf(world, side)
    const foe = fight.side.foe[side]
    const shared = optionsOf(world).sides.every(({ strategy }) => strategy === HUMAN)
    const action = actionIn(answer)
    if (action !== undefined) return act(action)
    if (answer === 'give-up') return end(side === fight.near ? 'lost' : 'won')
    if (answer === 'forfeit')
      return ask(
        'Give up this battle?',
        { back: 'Fight on', 'give-up': 'Give up' },
        { back: 'back' },
      )
    if (!mine) return ask(`Who will ${name} send out?`, switchChoices(context))
    if (answer === 'switch') {
      return ask(
        'Who will take over? It costs the turn.',
        [...switchChoices(context), { id: 'back', label: 'Back' }],
        { back: 'back' },
      )
    }
    if (shared && !answer && fight.side.action[foe] !== UNDECIDED) {
      return ask(`${nameOf(world, foe)} has chosen. Over to ${name}.`, { ready: 'Ready' })
    }
    askMove(context, shared)
  },
  conclude({ world, fight, say }, outcome) {
    if (outcome === 'draw') say(`Nobody has won after ${fight.turn} turns: it is a draw.`)
    else say(`${nameOf(world, outcome === 'won' ? fight.near : fight.far)} wins!`)
  },
})
