import {
  type Choice,
  canBattle,
  defineEncounter,
  irreversible,
  roll,
  spawnWild,
  startBattle,
} from '../kit/basics.ts'

const CASTS = 3
const NIBBLES = [
  'The float shivers. Something is only tasting.',
  'The float bobs once, and settles.',
  'A wide shadow circles the float, in no hurry at all.',
]
const BITE = 'The float plunges out of sight!'
const FISHER = { speaker: 'Fisher', portrait: 'fisher', back: 'leave' }
const LEAVE: Choice = { id: 'leave', label: 'Walk on', means: { type: 'back' } }
const ROD = irreversible({
  strike: { label: 'Strike!', means: { type: 'use', item: 'rod' } },
  wait: { label: 'Wait', means: { type: 'accept' } },
})

/** Three casts with a borrowed rod. Sit out the nibbles, strike at the bite, then battle. */
export default defineEncounter({
  id: 'fishing-spot',
  about: 'A place to cast a line, and to strike at the right moment for a wild Pokémon.',
  letter: 'a',
  sprite: 'fishing-spot',
  solid: true,
  appears: { perArea: 1, inDesigned: false },
  state: { casts: 'u8', nibbles: 'u8', waited: 'u8' },
  system({ world, trainer, self, state, answer, ask, say, finish }) {
    if (answer === 'cast') {
      state.casts[self]++
      state.nibbles[self] = roll(world, 1, NIBBLES.length)
      state.waited[self] = 0
      return ask(NIBBLES[0], ROD)
    }
    const biting = state.waited[self] >= state.nibbles[self]
    if (answer === 'wait' && !biting) {
      const waited = ++state.waited[self]
      return ask(waited < state.nibbles[self] ? NIBBLES[waited] : BITE, ROD)
    }
    if (answer === 'strike' && biting) {
      say('The rod bends double. Hooked!')
      // The wariest biters are the best.
      const rarity = state.nibbles[self] === NIBBLES.length ? 'rare' : 'common'
      return startBattle(world, {
        wild: spawnWild(world, { element: 'Water', rarity }),
        theme: 'water',
      })
    }
    if (answer === 'strike') say('Too soon! You land a fine, healthy piece of pondweed.')
    if (answer === 'wait') say('Too late. The hook comes up licked clean.')

    const left = CASTS - state.casts[self]
    const tryAgain = left > 0 && (answer === 'strike' || answer === 'wait')
    if (!answer || tryAgain) {
      const disabled = canBattle(world, trainer) ? undefined : 'None of your Pokémon can fight.'
      const cast: Choice = {
        id: 'cast',
        means: { type: 'accept' },
        label: 'Cast the line',
        hint: `Bait for ${left} more`,
        disabled,
        irreversible: true,
      }
      const advice = 'Borrow my rod. Let them nibble, and strike only when the float goes under.'
      return ask(answer ? 'Another go?' : advice, [cast, LEAVE], FISHER)
    }
    if (left <= 0) say('That was the last of the bait, and it was my lunch.', 'Fisher', 'fisher')
    finish({ remove: left <= 0 })
  },
})
