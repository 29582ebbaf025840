// A site that changes with the calendar: strip it today, or leave some for a larger crop tomorrow.
import { dayOf, defineEncounter, direct, itemKind, property, setSprite } from 'tallgrass/campaign'

const FIRST_CROP = 2
const LARGEST_CROP = 5

export default defineEncounter({
  id: 'berry-patch',
  about: 'Bears berries once a day, and more of them for a player who leaves one to seed.',
  sprite: 'berry-bush',
  solid: true,
  /** `pickedOn` is a day of the journey, or 0 while the bush is in fruit. */
  state: { crop: 'u8', pickedOn: 'u16' },
  defaults: { crop: FIRST_CROP },
  properties: (game) => property.shape({ berry: property.itemIn(game) }),
  onStep({ world, self, state }) {
    if (state.pickedOn[self] === 0 || state.pickedOn[self] === dayOf(world)) return
    state.pickedOn[self] = 0
    setSprite(world, self, 'berry-bush')
  },
  system({ world, self, state, properties, answer, ask, say, finish }) {
    const crop = state.crop[self]
    if (state.pickedOn[self]) say('Picked over. It will bear again tomorrow.')
    else if (!answer) {
      const choices = {
        strip: `Pick all ${crop}`,
        spare: { label: `Pick ${crop - 1}, and plant one`, hint: 'A larger crop from tomorrow' },
        leave: 'Walk on',
      }
      return ask(`A ripe ${itemKind(world, properties.berry).label} bush.`, choices, {
        back: 'leave',
      })
    } else if (answer !== 'leave') {
      direct.give(world, properties.berry, answer === 'spare' ? crop - 1 : crop)
      if (answer === 'spare') state.crop[self] = Math.min(crop + 1, LARGEST_CROP)
      state.pickedOn[self] = dayOf(world)
      setSprite(world, self, 'berry-bush-bare')
    }
    finish()
  },
})
