import {
  type Choice,
  defineEncounter,
  despawn,
  emit,
  givePokemon,
  joinParty,
  meaning,
  nameOf,
  type PixelSprite,
  partyOf,
  pickedPokemon,
  spareChoices,
  spawnWild,
  viewPokemon,
} from '../kit/basics.ts'

const PEDLAR: PixelSprite = {
  pixels: [
    '......kkkk......',
    '.....kppppk.....',
    '....kppppppk....',
    '..kkkyyyyyykkk..',
    '.kppppppppppppk.',
    '..kkkffffffkkk..',
    '.kbbkfkffkfkbbk.',
    'kbbbkffffffkbbbk',
    'kbbbkwwffwwkbbbk',
    'kbbkpkwwwwkpkbbk',
    'kbkpppkkkkpppkbk',
    '.kkfpkrrrrkpfkk.',
    '..kkpkwwwwkpkk..',
    '...kppkkkkppk...',
    '...kbbk..kbbk...',
    '....kk....kk....',
  ],
  colors: {
    k: '#2b2137',
    p: '#7a4fa3',
    y: '#f4c84a',
    f: '#f5c8a0',
    w: '#f7f3e8',
    b: '#a8703c',
    r: '#d94a4a',
  },
}

/** A pedlar who swaps one rare Pokémon for any of the trainer's. The offer stands until taken. */
export default defineEncounter({
  id: 'trader',
  about: "A pedlar who offers a rare Pokémon for any of the player's.",
  letter: 't',
  sprite: PEDLAR,
  solid: true,
  appears: { perArea: 1, inDesigned: false },
  state: { choice: 'string' },
  system({ world, trainer, self, state, answer, ask, say, finish }) {
    const offer = partyOf(world, self)[0] ?? spawnWild(world, { rarity: 'rare' })
    joinParty(world, self, offer)
    const theirs = nameOf(world, offer)
    if (!answer || answer === 'back') {
      const party = meaning({ type: 'give' }, spareChoices(world, trainer, 'give'))
      const choices: Choice[] = [
        ...party,
        { id: 'leave', label: 'No deal', means: { type: 'back' } },
      ]
      const pitch = `My ${theirs} is sick of my singing. Which of yours has a stronger stomach?`
      return ask(pitch, choices, { speaker: 'Trader', back: 'leave' })
    }
    const picked = pickedPokemon(world, trainer, 'give', answer)
    if (picked) {
      state.choice[self] = answer
      const swap: Choice = {
        id: 'swap',
        means: { type: 'take' },
        label: `Swap for ${theirs}`,
        pokemon: viewPokemon(world, offer),
        irreversible: true,
      }
      const question = `${nameOf(world, picked)} for ${theirs}, and no swapping back. Shake on it?`
      const back: Choice = { id: 'back', label: 'Think again', means: { type: 'back' } }
      return ask(question, [swap, back], { speaker: 'Trader', back: 'back' })
    }
    const given = answer === 'swap' && pickedPokemon(world, trainer, 'give', state.choice[self])
    if (!given) {
      say('Suit yourself. From the top, then! La la laaa...', 'Trader')
      return finish()
    }
    say(`Come along, ${nameOf(world, given)}. Do you know any harmonies?`, 'Trader')
    // The old one goes first, so that a full party has room for the new.
    despawn(world, given)
    emit(world, { type: 'sounded', sound: 'item' })
    say(`${theirs} joins you, and seems to enjoy the quiet.`)
    givePokemon(world, offer)
    finish({ remove: true })
  },
})
