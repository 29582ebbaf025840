import { PASS } from '@tallgrass/battle'
import { speciesOf } from '@tallgrass/battle/dex'
import { type Choice, chance, type Entity, type Meaning } from '@tallgrass/engine'
import { countOf, type ItemKind, iconOf, nameOf, takeItem, trainerOf } from '@tallgrass/pokemon'
import type { ItemContext, ItemType } from '../bag/define-item.ts'
import { isRemedy } from '../bag/items.ts'
import { carriedItems, pageOfItems } from '../bag/pockets.ts'
import { needsPokemon, patientChoices, useChoice, useItem, worksInBattle } from '../bag/use-item.ts'
import { isMarked } from '../catching/dex-record.ts'
import { catchMeaning, catchOdds, describeOdds, throwBall } from '../catching/throw-ball.ts'
import { levelOf } from '../creatures/spawn-species.ts'
import { countEarnings, EARNINGS, payEarnings } from '../growth/earnings.ts'
import { rulesOf, type Turn } from '../journey/journey-rules.ts'
import { BACK, PAGE_SIZE, WITH_BACK } from '../menus/paging.ts'
import { pickedPokemon } from '../party/party-choices.ts'
import {
  type BattleContext,
  type BattleMenu,
  defineBattleMenu,
  type MenuContext,
} from './define-menu.ts'
import { actionIn, listOf } from './turn-choices.ts'

const STATE = { item: 'string', escapes: 'u8', ...EARNINGS, page: 'u16', listsBalls: 'u8' } as const
type Context = MenuContext<typeof STATE> & { readonly turn: Turn }

/** Against a faster foe the first escape works 2 times in 4, and each later one once more. */
const ESCAPE = { times: 2, outOf: 4 }
const TERA_ON = 'tera'
const TERA_OFF = 'no-tera'

/** A stand-in fields the team, as in the Arena gym: there is no bag, and giving up is free. */
function isExhibition({ world, side }: BattleContext): boolean {
  return side !== trainerOf(world)
}

function inBattle({ world, side, mine, foe, wild }: Context, pokemon = mine): ItemContext {
  return { world, trainer: side, pokemon, foe, wild }
}

function ballChoices({ world, side, foe, turn }: Context): Choice[] {
  return carriedItems(world)
    .filter(({ catchMultiplier }) => catchMultiplier)
    .map((ball) => ({
      id: ball.id,
      ...iconOf(ball),
      label: `${ball.label} x${countOf(world, side, ball.id)}`,
      hint: describeOdds(catchOdds(world, foe, ball.id)),
      disabled: turn.whyOutOfReach,
      means: catchMeaning(ball.id, catchOdds(world, foe, ball.id)),
      irreversible: true,
    }))
}

function bagChoices(context: Context): Choice[] {
  return carriedItems(context.world)
    .filter(worksInBattle)
    .map((item) => useChoice(inBattle(context), item))
}

function escapeOdds({ world, self, state, mine, foe, turn }: Context): {
  times: number
  outOf: number
} {
  const pace = (pokemon: Entity): number =>
    speciesOf(world, pokemon).baseStats.spe * levelOf(world, pokemon)
  const isSure = turn.slipsAway || pace(mine) >= pace(foe)
  const times = isSure ? ESCAPE.outOf : ESCAPE.times + state.escapes[self]
  return { times: Math.min(times, ESCAPE.outOf), outOf: ESCAPE.outOf }
}

function wildChoices(context: Context): Choice[] {
  const { world, foe, turn } = context
  const [ball] = ballChoices(context)
  const fresh = isMarked(world, 'caught', speciesOf(world, foe).number) ? '' : 'New! '
  const { times, outOf } = escapeOdds(context)
  const noBall: Meaning = { type: 'catch', item: 'poke-ball', percent: 0 }
  return [
    {
      id: 'ball',
      label: 'Ball',
      item: ball?.item ?? 'poke-ball',
      hint: ball && `${fresh}${ball.hint}`,
      disabled: ball ? (turn.whyBound ?? ball.disabled) : 'You have no balls.',
      means: ball?.means ?? noBall,
    },
    {
      id: 'run',
      label: 'Run',
      means: { type: 'flee' },
      hint: times < outOf ? `${(100 * times) / outOf}% chance` : undefined,
      irreversible: true,
      disabled: turn.whyBound ?? turn.whyTrapped,
    },
  ]
}

/** It only changes which moves are on offer, so it can be taken back. */
function teraSwitch({ moves, teraMoves = [], teraType }: Turn, isOn: boolean): Choice[] {
  if (teraMoves.length === 0) return []
  const means = listOf('moves', isOn ? moves : teraMoves)
  return [{ id: isOn ? TERA_OFF : TERA_ON, label: 'Terastallize', hint: teraType, isOn, means }]
}

function askAction(context: Context): void {
  const { world, mine, wild, turn, answer, ask } = context
  const isTera = answer === TERA_ON
  const helps = bagChoices(context).some(({ disabled }) => !disabled)
  const noRemedy = turn.whyBound ?? (helps ? undefined : 'Nothing in it would help now.')
  const noBag = isExhibition(context) ? 'No items in this battle.' : (turn.whyNoBag ?? noRemedy)
  const stay: Choice = isExhibition(context)
    ? { id: 'run', label: 'Give up', irreversible: true, means: { type: 'forfeit' } }
    : {
        id: 'run',
        label: 'Run',
        disabled: 'There is no running from a trainer.',
        means: { type: 'flee' },
      }
  const choices: Choice[] = [
    ...((isTera && turn.teraMoves) || turn.moves),
    ...teraSwitch(turn, isTera),
    {
      id: 'switch',
      label: 'Switch',
      disabled: turn.whyNoSwitch,
      means: listOf('switches', turn.switches),
    },
    { id: 'bag', label: 'Bag', disabled: noBag, means: { type: 'open', menu: 'bag' } },
    ...(wild ? wildChoices(context) : [stay]),
  ]
  ask(`What will ${nameOf(world, mine)} do?`, choices, { back: isTera ? TERA_OFF : undefined })
}

function askItem(context: Context): void {
  const { world, self, state, answer, ask } = context
  const opens = answer === 'bag' || answer === 'ball'
  const listsBalls = opens ? answer === 'ball' : state.listsBalls[self] === 1
  if (opens) state.page[self] = 0
  const page = pageOfItems(
    world,
    listsBalls ? ballChoices(context) : bagChoices(context),
    state.page[self],
    answer,
    PAGE_SIZE,
  )
  state.page[self] = page.number
  state.listsBalls[self] = Number(listsBalls && page.turns.length > 0)
  ask(listsBalls ? 'Which ball?' : 'Which item?', [...page.entries, ...page.turns, BACK], WITH_BACK)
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

function spendBall({ world, side, foe, turn, say, act, end }: Context, ball: ItemKind): void {
  // A saved game keeps its question, and an older one may still offer the ball.
  if (turn.whyOutOfReach) {
    say(turn.whyOutOfReach)
    return
  }
  if (!ball.key) takeItem(world, side, ball.id)
  if (throwBall(world, foe, ball.id)) end('caught')
  else act(PASS)
}

function use(context: Context, item: ItemType, pokemon?: Entity): void {
  const { world, fight, mine, say, act, end } = context
  const facts = inBattle(context, pokemon)
  useItem(facts, item, (keep) => item.battle?.({ ...facts, fight, say, keep, end }))
  if (isRemedy(item) && pokemon === mine) rulesOf(world).showHealed(fight, mine)
  act(PASS)
}

function take(context: Context, item: ItemType): void {
  const { self, state, ask } = context
  if (item.catchMultiplier) spendBall(context, item)
  else if (needsPokemon(item)) {
    state.item[self] = item.id
    ask(
      `Who gets the ${item.label}?`,
      [...patientChoices(inBattle(context), item), BACK],
      WITH_BACK,
    )
  } else use(context, item)
}

function respond(context: Context, answer: string): void {
  const { world, self, state, side, wild, turn, ask, end } = context
  const carried = carriedItems(world)
  const picked = carried.find(({ id }) => id === answer)
  const item = carried.find(({ id }) => id === state.item[self])
  const patient = pickedPokemon(world, side, 'give', answer)
  if (picked && (picked.catchMultiplier || worksInBattle(picked))) take(context, picked)
  else if (patient && item) use(context, item, patient)
  else if (answer === 'switch') ask('Who goes in?', [...turn.switches, BACK], WITH_BACK)
  else if (['bag', 'ball', 'next', 'previous'].includes(answer)) askItem(context)
  else if (answer === TERA_ON) askAction(context)
  else if (answer === 'run' && wild) flee(context)
  else if (answer === 'run') end('lost')
}

function withTurn(context: MenuContext<typeof STATE>): Context {
  const turn = rulesOf(context.world).turnOf(context)
  return {
    ...context,
    turn,
    ask: (text, choices, options) => context.ask(text, choices, { ...options, team: turn.team }),
  }
}

export const journeyMenu: BattleMenu = defineBattleMenu<typeof STATE>({
  id: 'adventure-menu',
  state: STATE,
  system(given) {
    if (!isExhibition(given)) countEarnings(given)
    const action = actionIn(given.answer)
    if (action !== undefined) return given.act(action)
    const context = withTurn(given)
    const { asks, switches } = context.turn
    if (context.answer) respond(context, context.answer)
    else if (asks === 'turn') askAction(context)
    else context.ask(asks === 'revival' ? 'Who is revived?' : 'Who goes in next?', switches)
  },
  conclude(context, outcome) {
    if (!isExhibition(context)) payEarnings(context, outcome)
  },
})
