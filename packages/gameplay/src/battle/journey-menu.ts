import { PASS } from '@tallgrass/battle'
import { type Hideout, hideoutIn, speciesOf } from '@tallgrass/battle/dex'
import { type Choice, chance, type Entity, irreversible, meaning } from '@tallgrass/engine'
import type { ItemKind } from '@tallgrass/pokemon'
import { countOf, nameOf, takeItem, trainerOf } from '@tallgrass/pokemon'
import { itemKinds, usableItem } from '../bag/items.ts'
import { applyRemedy, remedyChoices, whyUseless } from '../bag/remedies.ts'
import { isMarked } from '../catching/dex-record.ts'
import { catchMeaning, catchOdds, describeOdds, throwBall } from '../catching/throw-ball.ts'
import { levelOf } from '../creatures/spawn-species.ts'
import { countEarnings, EARNINGS, payEarnings } from '../growth/earnings.ts'
import { BACK, WITH_BACK } from '../menus/paging.ts'
import { partyChoices, pickedPokemon } from '../party/party-choices.ts'
import {
  type BattleContext,
  type BattleMenu,
  defineBattleMenu,
  type MenuContext,
} from './define-menu.ts'
import { actionIn, listOf, moveChoices, switchChoices } from './turn-choices.ts'

const STATE = { item: 'string', escapes: 'u8', ...EARNINGS } as const
type Context = MenuContext<typeof STATE>

/** Against a faster foe the first escape works 2 times in 4, and each later one once more. */
const ESCAPE = { times: 2, outOf: 4 }

const HIDEOUTS: Readonly<Record<Hideout, string>> = {
  sky: 'is high in the air',
  ground: 'is underground',
  water: 'is underwater',
  shadow: 'has vanished',
}

/** A stand-in fields the team, as in the Arena gym: there is no bag, and giving up is free. */
function isExhibition({ world, side }: BattleContext): boolean {
  return side !== trainerOf(world)
}

function whyOutOfReach({ world, foe }: BattleContext): string | undefined {
  const hideout = hideoutIn(world, foe)
  return hideout && `${nameOf(world, foe)} ${HIDEOUTS[hideout]}. No ball can reach it.`
}

function ballChoices(context: BattleContext): Choice[] {
  const { world, side, foe } = context
  return itemKinds(world)
    .filter(({ id, catchMultiplier }) => catchMultiplier && countOf(world, side, id) > 0)
    .map(({ id, label }) => ({
      id,
      item: id,
      label: `${label} x${countOf(world, side, id)}`,
      hint: describeOdds(catchOdds(world, foe, id)),
      disabled: whyOutOfReach(context),
      means: catchMeaning(id, catchOdds(world, foe, id)),
      irreversible: true,
    }))
}

function battleRemedies({ world }: BattleContext): Choice[] {
  return remedyChoices(world).filter(({ id }) => !usableItem(world, id)?.raisesLevel)
}

function escapeOdds({ world, self, state, mine, foe }: Context): { times: number; outOf: number } {
  const pace = (pokemon: Entity): number =>
    speciesOf(world, pokemon).baseStats.spe * levelOf(world, pokemon)
  const times = pace(mine) >= pace(foe) ? ESCAPE.outOf : ESCAPE.times + state.escapes[self]
  return { times: Math.min(times, ESCAPE.outOf), outOf: ESCAPE.outOf }
}

function wildChoices(context: Context): Choice[] {
  const { world, foe } = context
  const [ball] = ballChoices(context)
  const fresh = isMarked(world, 'caught', speciesOf(world, foe).number) ? '' : 'New! '
  const { times, outOf } = escapeOdds(context)
  return [
    ball
      ? {
          id: 'ball',
          label: 'Ball',
          item: ball.item,
          hint: `${fresh}${ball.hint}`,
          disabled: ball.disabled,
          means: ball.means,
        }
      : {
          id: 'ball',
          label: 'Ball',
          item: 'poke-ball',
          disabled: 'You have no balls.',
          means: { type: 'catch', item: 'poke-ball', percent: 0 },
        },
    {
      id: 'run',
      label: 'Run',
      means: { type: 'flee' },
      hint: times < outOf ? `${(100 * times) / outOf}% chance` : undefined,
      irreversible: true,
    },
  ]
}

function askAction(context: Context): void {
  const { world, mine, wild, ask } = context
  const anyOf = (choices: Choice[]): boolean => choices.some(({ disabled }) => !disabled)
  const bench = switchChoices(context)
  const noSwitch = anyOf(bench) ? undefined : 'Nobody else can fight.'
  const noRemedy = anyOf(battleRemedies(context)) ? undefined : 'Nothing in it would help now.'
  const noBag = isExhibition(context) ? 'No items in this battle.' : noRemedy
  const stay: Choice = isExhibition(context)
    ? { id: 'run', label: 'Give up', irreversible: true, means: { type: 'forfeit' } }
    : {
        id: 'run',
        label: 'Run',
        disabled: 'There is no running from a trainer.',
        means: { type: 'flee' },
      }
  ask(`What will ${nameOf(world, mine)} do?`, [
    ...moveChoices(context),
    { id: 'switch', label: 'Switch', disabled: noSwitch, means: listOf('switches', bench) },
    { id: 'bag', label: 'Bag', disabled: noBag, means: { type: 'open', menu: 'bag' } },
    ...(wild ? wildChoices(context) : [stay]),
  ])
}

function flee(context: Context): void {
  const { world, self, state, say, act, end } = context
  const { times, outOf } = escapeOdds(context)
  if (times === outOf || chance(world, times, outOf)) {
    say('You got away.')
    end('fled')
  } else {
    state.escapes[self]++
    say('You could not get away!')
    act(PASS)
  }
}

function spendBall(context: Context, ball: ItemKind): void {
  const { world, side, foe, say, act, end } = context
  const refusal = whyOutOfReach(context)
  // A saved game keeps its question, and an older one may still offer the ball.
  if (refusal) {
    say(refusal)
    return
  }
  takeItem(world, side, ball.id)
  if (throwBall(world, foe, ball.id)) end('caught')
  else act(PASS)
}

function askPatient({ world, self, state, side, ask }: Context, item: ItemKind): void {
  state.item[self] = item.id
  const party = partyChoices(world, side, 'give', (pokemon) => whyUseless(world, item, pokemon))
  const patients = meaning({ type: 'treat', item: item.id }, party)
  ask(`Who gets the ${item.label}?`, [...irreversible(patients), BACK], WITH_BACK)
}

function respond(context: Context, answer: string): void {
  const { world, fight, self, state, side, mine, wild, ask, act, end } = context
  const action = actionIn(answer)
  const item = usableItem(world, answer)
  const patient = pickedPokemon(world, side, 'give', answer)
  const remedy = usableItem(world, state.item[self])
  if (action !== undefined) act(action)
  else if (item?.catchMultiplier) spendBall(context, item)
  else if (item) askPatient(context, item)
  else if (patient && remedy) {
    applyRemedy(world, remedy, patient)
    if (patient === mine) fight.narrator?.affected(patient, 'heal')
    act(PASS)
  } else if (answer === 'switch') ask('Who goes in?', [...switchChoices(context), BACK], WITH_BACK)
  else if (answer === 'bag') ask('Which item?', [...battleRemedies(context), BACK], WITH_BACK)
  else if (answer === 'ball') ask('Which ball?', [...ballChoices(context), BACK], WITH_BACK)
  else if (answer === 'run' && wild) flee(context)
  else if (answer === 'run') end('lost')
}

export const journeyMenu: BattleMenu = defineBattleMenu<typeof STATE>({
  id: 'adventure-menu',
  state: STATE,
  system(context) {
    if (!isExhibition(context)) countEarnings(context)
    if (context.answer) respond(context, context.answer)
    else if (context.mine) askAction(context)
    else context.ask('Who goes in next?', switchChoices(context))
  },
  conclude(context, outcome) {
    if (!isExhibition(context)) payEarnings(context, outcome)
  },
})
