import {
  type Choice,
  canBattle,
  catchMeaning,
  chance,
  defineBattleMenu,
  defineEncounter,
  describeOdds,
  emit,
  moneyOf,
  nameOf,
  spawnWild,
  startBattle,
  takeMoney,
  throwBall,
  worth,
} from '../kit/basics.ts'

const FEE = 5
const BALLS = 5
const LEAVE: Choice = { id: 'leave', label: 'Walk on', means: { type: 'back' } }
const RANGER = { speaker: 'Ranger', portrait: 'ranger', back: 'leave' }

const percent = (value: number): number => Math.max(5, Math.min(value, 90))

/** Nobody fights here. A rock makes the Pokémon careless but jumpy; bait keeps it close but wary. */
const safariMenu = defineBattleMenu({
  id: 'safari-menu',
  state: { balls: 'u8', rocks: 'u16', baits: 'u16' },
  system({ world, self, state, foe, answer, ask, say, end }) {
    const name = nameOf(world, foe)
    if (answer === 'leave') return end('fled')
    if (answer === 'bait' || answer === 'rock') {
      state[answer === 'bait' ? 'baits' : 'rocks'][self]++
      emit(world, { type: 'tossed', item: answer })
      say(answer === 'bait' ? `${name} munches, one eye on you.` : `${name} is hopping mad!`)
    }
    const odds = { times: percent(30 + 25 * state.rocks[self] - 5 * state.baits[self]), outOf: 100 }
    const risk = percent(20 + 15 * state.rocks[self] - 15 * state.baits[self])
    if (!answer) {
      const left = BALLS - state.balls[self]
      return ask(`${name} is watching you. There is a ${risk}% chance that it bolts.`, {
        ball: {
          label: 'Throw a Safari Ball',
          hint: `${left} left, ${describeOdds(odds)}`,
          irreversible: true,
          means: catchMeaning('safari-ball', odds),
        },
        bait: {
          label: 'Toss bait',
          hint: 'Stays longer, a little harder to catch',
          means: { type: 'toss', item: 'bait' },
        },
        rock: {
          label: 'Toss a rock',
          hint: 'Easier to catch, quicker to bolt',
          means: { type: 'toss', item: 'rock' },
        },
        leave: { label: 'Back away', irreversible: true, means: { type: 'flee' } },
      })
    }
    if (answer === 'ball' && throwBall(world, foe, 'safari-ball', odds)) return end('caught')
    if (answer === 'ball') state.balls[self]++
    if (state.balls[self] >= BALLS || chance(world, risk, 100)) {
      say(`${name} vanishes into the long grass.`)
      end('escaped')
    }
  },
})

/** A reserve with a fee, rare Pokémon and its own battle menu: ball, bait or rock. */
export default defineEncounter({
  id: 'safari',
  about: 'A reserve with a fee, where rare Pokémon are caught with ball, bait and rock.',
  letter: 'm',
  label: 'Safari meadow',
  sprite: 'safari',
  solid: true,
  appears: { perArea: 1, inDesigned: false },
  uses: [safariMenu],
  system({ world, trainer, answer, ask, say, finish }) {
    const fee = worth(world, FEE)
    if (!answer) {
      const poor = moneyOf(world, trainer) < fee ? `You need $${fee}.` : undefined
      const disabled = canBattle(world, trainer) ? poor : 'You need a fit Pokémon as an escort.'
      const enter: Choice = {
        id: 'enter',
        means: { type: 'accept' },
        label: `Go in for $${fee}`,
        hint: `${BALLS} Safari Balls`,
        disabled,
        irreversible: true,
      }
      const welcome =
        'Welcome to the meadow! No fighting in here: your Pokémon may only watch you aim.'
      return ask(welcome, [enter, LEAVE], RANGER)
    }
    if (answer === 'enter' && takeMoney(world, trainer, fee)) {
      say(`You pay $${fee}.`)
      return startBattle(world, { wild: spawnWild(world, { rarity: 'rare' }), menu: safariMenu })
    }
    if (answer === 'caught') say('What an arm! It likes its crusts cut off.', 'Ranger', 'ranger')
    if (answer === 'escaped') say('They do that. I think they keep score.', 'Ranger', 'ranger')
    finish()
  },
})
