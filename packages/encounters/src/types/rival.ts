import {
  type Cell,
  type Choices,
  canBattle,
  type Direction,
  defineEncounter,
  directionTo,
  distance,
  emit,
  facingOf,
  giveMoney,
  joinParty,
  keyOf,
  moneyOf,
  moveTo,
  Name,
  nameOf,
  neighbour,
  partyOf,
  positionOf,
  restorePokemon,
  reveal,
  type StepContext,
  spawnWild,
  startBattle,
  stepsTaken,
  TERRAIN,
  takeMoney,
  terrainAt,
  thingsAt,
  turnTo,
  worth,
} from '../kit/basics.ts'

const NAME = 'Bramble'
const SIGHT = 4
const BET = 5
const LARGEST_TEAM = 3
const CLOCKWISE: readonly Direction[] = ['south', 'west', 'north', 'east']
const PARTING: Readonly<Record<string, string>> = {
  won: 'The sun was in my eyes. Both suns. I want a rematch, somewhere shadier!',
  lost: 'I would say that it was close, but I was brought up not to fib. See you!',
  fled: 'Running counts as losing! I am writing it down!',
}

/** The cells between the rival and a trainer in plain view, or undefined if there is none. */
function approach({ world, trainer, self }: StepContext): Cell[] | undefined {
  const path: Cell[] = []
  while (path.length < SIGHT) {
    const cell = neighbour(path.at(-1) ?? positionOf(world, self), facingOf(world, self))
    if (distance(cell, positionOf(world, trainer)) === 0) return path
    const ground = TERRAIN[terrainAt(world, cell) ?? '']
    if (!ground || ground.blocks || thingsAt(world, cell).length > 0) return undefined
    path.push(cell)
  }
  return undefined
}

/** Looks about, unless the map gives a `facing`; on sight, walks up and demands a battle. */
export default defineEncounter({
  id: 'rival',
  about: 'A rival who looks about, unless given a `facing`, and demands a battle on sight.',
  letter: 'r',
  sprite: 'rival',
  solid: true,
  appears: { perArea: 1, inDesigned: false },
  parts: [Name.with({ text: NAME })],
  state: { stake: 'u32' },
  stepRange: SIGHT * 2,
  onStep(context) {
    const { world, trainer, self, properties, busy, meet } = context
    if (!properties.facing) turnTo(world, self, CLOCKWISE[Math.floor(stepsTaken(world) / 2) % 4])
    const path = busy ? undefined : approach(context)
    if (!path) return
    reveal(world, [positionOf(world, self), ...path])
    emit(world, { type: 'emoted', who: keyOf(world, self), emote: 'alert' })
    for (const cell of path) moveTo(world, self, cell)
    turnTo(world, trainer, directionTo(positionOf(world, trainer), positionOf(world, self)))
    meet()
  },
  system({ world, trainer, self, state, answer, ask, say, finish }) {
    const bet = worth(world, BET)
    if (!answer) {
      const disabled = moneyOf(world, trainer) < bet ? `You need $${bet}.` : undefined
      const choices: Choices = {
        battle: { label: 'Just battle', means: { type: 'battle' } },
        bet: {
          label: `Bet $${bet} on it`,
          disabled,
          irreversible: true,
          means: { type: 'battle', stake: bet },
        },
      }
      const taunt = `${nameOf(world, trainer)}! I have not been waiting here for hours. Battle me!`
      return ask(taunt, choices, { speaker: NAME })
    }
    if (answer === 'battle' || answer === 'bet') {
      if (answer === 'bet' && takeMoney(world, trainer, bet)) {
        state.stake[self] = bet
        say(`You put down $${bet}.`)
      }
      const party = partyOf(world, trainer)
      if (!canBattle(world, trainer)) {
        say('Look at the state of them! Here, take my medicine. I want no excuses.', NAME)
        for (const pokemon of party) restorePokemon(world, pokemon)
      }
      for (const _match of party.slice(0, LARGEST_TEAM)) joinParty(world, self, spawnWild(world))
      return startBattle(world, { trainer: self })
    }
    say(PARTING[answer] ?? 'Nobody saw that, so it does not count.', NAME)
    if (answer === 'won' && state.stake[self] > 0) {
      giveMoney(world, trainer, state.stake[self] * 2)
      say(`${NAME} pays up, one coin at a time: $${state.stake[self] * 2}.`)
    }
    finish({ remove: true })
  },
})
