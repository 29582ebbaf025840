import {
  actionsOf,
  BASIC_SLOTS,
  moveChoice,
  SPECIAL_SLOTS,
  sendOut,
  withdraw,
} from 'tallgrass/battle'
import {
  type BattleContext,
  type BattleMenu,
  type Choice,
  catchMeaning,
  catchOdds,
  countOf,
  defineBattleMenu,
  describeOdds,
  type Entity,
  emit,
  giveMoney,
  heal,
  hpLine,
  hpOf,
  hurt,
  indexIn,
  irreversible,
  type MenuContext,
  meaning,
  nameOf,
  partyChoices,
  pickedPokemon,
  roll,
  SWITCH,
  takeItem,
  throwBall,
  trainerOf,
  viewPokemon,
} from 'tallgrass/campaign'
import { callOut } from './call-outs.ts'

const BACK: Choice = { id: 'back', label: 'Back', means: { type: 'back' } }
const WITH_BACK = { back: BACK.id }

function fighterChoices({ world, side }: MenuContext): Choice[] {
  return partyChoices(world, side, 'send').map((choice, index) => ({
    ...choice,
    means: { type: 'switch', action: SWITCH + index, free: true },
  }))
}

function askAction(context: MenuContext): void {
  const { world, side, foe, wild, ask } = context
  const potions = countOf(world, side, 'potion')
  const balls = countOf(world, side, 'poke-ball')
  const noBall = balls === 0 ? 'You have no Poké Balls.' : undefined
  const odds = catchOdds(world, foe)
  const fighters = fighterChoices(context).flatMap(({ means }) => actionsOf(means))
  const actions = [...BASIC_SLOTS, ...SPECIAL_SLOTS, ...fighters]
  ask(`Your opponent:\n${hpLine(viewPokemon(world, foe))}\nWhat will you do?`, {
    fight: { label: 'Fight', means: { type: 'list', of: 'switches', actions } },
    potion: {
      label: 'Use a potion',
      item: 'potion',
      means: { type: 'use', item: 'potion' },
      hint: `${potions} left`,
      disabled: potions === 0 ? 'You have no potions.' : undefined,
    },
    ball: {
      label: 'Throw a Poké Ball',
      item: 'poke-ball',
      means: catchMeaning('poke-ball', odds),
      hint: `${balls} left, ${describeOdds(odds)}`,
      disabled: wild ? noBall : 'That Pokémon has a trainer.',
      irreversible: true,
    },
    run: { label: 'Run away', means: { type: 'flee' } },
  })
}

function askStyle({ world, fight, side, ask }: MenuContext): void {
  const mine = viewPokemon(world, fight.side.active[side])
  const choices: Choice[] = [
    {
      id: 'basic',
      label: 'Basic',
      hint: 'The same against anyone',
      element: 'Normal',
      means: { type: 'list', of: 'moves', actions: BASIC_SLOTS },
    },
    {
      id: 'special',
      label: 'Special',
      hint: 'Depends on the element',
      element: mine.elements[0],
      means: { type: 'list', of: 'moves', actions: SPECIAL_SLOTS },
    },
    BACK,
  ]
  ask(`${hpLine(mine)}\nWhich kind of attack?`, choices, WITH_BACK)
}

function askMove(context: MenuContext, slots: readonly number[]): void {
  const moves = slots.map((slot) => moveChoice(context, slot))
  context.ask('Which attack?', [...moves, { ...BACK, id: 'style' }], { back: 'style' })
}

function hitTrainer({ world, fight, side, mine, foe }: BattleContext, why: string): void {
  if (mine) fight.narrator?.recalled(mine)
  withdraw(fight, side)
  fight.narrator?.say(why)
  const far = fight.narrator?.name(foe) ?? ''
  emit(world, { type: 'attacked', side: 1, move: 'Charge', element: 'Normal', style: 'physical' })
  emit(world, { type: 'struck', side: 0, force: 1 })
  fight.narrator?.say(
    `${far} hits you for ${hurt(world, trainerOf(world), roll(world, 1, 5))} damage!`,
  )
}

function choosePokemon(context: MenuContext, pokemon: Entity): void {
  const { world, fight, side, mine } = context
  if (hpOf(world, pokemon) === 0) {
    hitTrainer(context, `${nameOf(world, pokemon)} has fainted, and cannot shield you!`)
    if (hpOf(world, side) === 0) context.end('lost')
    return
  }
  if (pokemon !== mine) sendOut(fight, side, pokemon)
  askStyle(context)
}

function attack({ world, fight, side, mine, foe, say, act }: MenuContext, slot: number): void {
  const { label } = fight.rules.describeMove(fight, mine, foe, slot)
  say(callOut(world, nameOf(world, mine), label), nameOf(world, side))
  act(slot)
}

function askFighter(context: MenuContext): void {
  const warning = { hint: 'Fainted: you would take the hit', irreversible: true }
  const party = fighterChoices(context).map((choice) =>
    choice.pokemon?.hp === 0 ? { ...choice, ...warning } : choice,
  )
  context.ask('Who will fight?', [...party, BACK], WITH_BACK)
}

function askPatient({ world, side, ask }: MenuContext): void {
  const party = partyChoices(world, side, 'heal').map((choice) =>
    choice.pokemon?.hp === choice.pokemon?.max
      ? { ...choice, hint: 'Unhurt: the potion would be wasted' }
      : choice,
  )
  const patients = meaning({ type: 'treat', item: 'potion' }, party)
  ask('Who gets the potion?', [...irreversible(patients), BACK], WITH_BACK)
}

function givePotion({ world, fight, side, mine, say }: MenuContext, pokemon: Entity): void {
  takeItem(world, side, 'potion')
  if (pokemon === mine) fight.narrator?.affected(pokemon, 'heal')
  const name = nameOf(world, pokemon)
  if (heal(world, pokemon) > 0) say(`${name} is back to full health.`)
  else say(`${name} was at full health already. The potion is wasted.`)
}

/** Only Fight spends the turn, so only Fight draws an attack back. */
function respond(context: MenuContext, answer: string): void {
  const { world, side, mine, foe, say, end } = context
  const fighter = pickedPokemon(world, side, 'send', answer)
  const patient = pickedPokemon(world, side, 'heal', answer)
  const slot = indexIn(answer, 'move')
  if (fighter) choosePokemon(context, fighter)
  else if (patient) givePotion(context, patient)
  else if (slot !== undefined && mine) attack(context, slot)
  else if (answer === 'fight') askFighter(context)
  else if (answer === 'potion') askPatient(context)
  else if (answer === 'style') askStyle(context)
  else if (answer === 'basic') askMove(context, BASIC_SLOTS)
  else if (answer === 'special') askMove(context, SPECIAL_SLOTS)
  else if (answer === 'ball') {
    takeItem(world, side, 'poke-ball')
    if (throwBall(world, foe)) end('caught')
  } else if (answer === 'run') {
    say('You run for it!')
    end('fled')
  }
}

export const classicMenu: BattleMenu = defineBattleMenu({
  id: 'classic-menu',
  system(context) {
    if (context.answer) respond(context, context.answer)
    else askAction(context)
  },
  conclude(context, outcome) {
    const { world, fight, side, foe, wild, say } = context
    if (outcome === 'won') {
      const prize = roll(world, 1, 5)
      giveMoney(world, trainerOf(world), prize)
      say(`You won, and earned $${prize}!`)
    } else if (fight.loser === side && foe) {
      hitTrainer(context, 'None of your Pokémon can fight!')
      if (wild) fight.narrator?.tell(foe, 'wanders off.')
    }
  },
})
