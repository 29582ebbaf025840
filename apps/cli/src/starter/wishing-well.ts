import { chance, defineEncounter, giveItem, moneyOf, takeMoney } from 'tallgrass'

const PRICE = 1
const WISHES = 3

// An old well, to start from: change anything.
export default defineEncounter({
  // In Tiled, an object of this class. Players see it as a name, unless you add a `label`.
  id: 'wishing-well',
  // Its letter in area files.
  letter: 'u',
  // Places it without editing any map.
  appears: { perArea: 1 },
  // One character a pixel, and any that has no colour is transparent. A built-in name works too.
  sprite: {
    colors: { k: '#2b2338', r: '#c8553d', w: '#8a5a3b', s: '#b8bcc8', d: '#7c8296', b: '#4f9be0' },
    pixels: [
      '.....kkkkkk.....',
      '...kkrrrrrrkk...',
      '.kkrrrrrrrrrrkk.',
      'krrrrrrrrrrrrrrk',
      'kkkkkkkkkkkkkkkk',
      '..kwk...k..kwk..',
      '..kwk..kwk.kwk..',
      '..kwk..kkk.kwk..',
      '.kkkkkkkkkkkkkk.',
      'kssbbbbbbbbbbssk',
      'ksssbbbbbbbbsssk',
      'kdssssssssssssdk',
      'kddsdddsdddsdddk',
      'kssdsssdsssdsssk',
      '.kdddsdddsddddk.',
      '..kkkkkkkkkkkk..',
    ],
  },
  // Each well's own memory, saved with the game. Keep state here and never in a variable.
  state: { wishes: 'u8' },

  // Entered on arrival, and again for each answer. Every path must end in `ask` or `finish`.
  system({ world, trainer, self, state, answer, ask, say, finish }) {
    if (!answer) {
      const isBroke = moneyOf(world, trainer) < PRICE
      return ask('An old well. Something glints at the bottom.', {
        // A disabled choice says why. At least one must be enabled.
        wish: { label: 'Toss in a coin', disabled: isBroke ? 'You have no money.' : undefined },
        leave: 'Walk on',
      })
    }

    if (answer === 'wish') {
      takeMoney(world, trainer, PRICE)
      state.wishes[self]++
      // Roll with the world's dice, not Math.random, so that saves and replays stay exact.
      if (chance(world, 1, 2)) {
        giveItem(world, trainer, 'potion')
        say('Splash! A potion bobs up in the bucket.')
      } else {
        say('Splash! The ripples fade.')
      }
    }

    const isDry = state.wishes[self] === WISHES
    if (isDry) say('The well has run dry.')
    finish({ remove: isDry })
  },
})
