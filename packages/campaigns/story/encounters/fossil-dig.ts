// A game of several turns: the pick is quick and clumsy, the brush is slow, and the wall is failing.
import { defineEncounter, direct, property, roll } from 'tallgrass/campaign'

const { about, text } = property

const WALL_STRENGTH = 10
const STEPS_TO_SETTLE = 20
const TOOLS = {
  pick: { label: 'Swing the pick', hint: '2 to 4 inches, and 2 cracks. Too deep spoils it' },
  brush: { label: 'Use the brush', hint: '1 inch, and 1 crack' },
  leave: 'Back away',
}

export default defineEncounter({
  id: 'fossil-dig',
  label: 'Seam',
  about: 'Something in the rock, to be dug out before the wall falls in.',
  sprite: 'fossil',
  solid: true,
  /** `inches` of rock cover the find, and `settling` counts the steps until another try. */
  state: { inches: 'i8', cracks: 'u8', settling: 'u8' },
  properties: (game) =>
    property.shape({
      find: about('What is in there.', property.itemIn(game)),
      glimpse: about('What shows of it.', text),
    }),
  onStep({ self, state }) {
    if (state.settling[self] > 0) state.settling[self]--
  },
  system({ world, self, state, properties, answer, ask, say, finish }) {
    const giveUp = (why: string): void => {
      direct.shake(world, 0.5)
      say(why)
      state.settling[self] = STEPS_TO_SETTLE
      finish()
    }
    if (answer === 'leave') return finish()
    if (state.settling[self] > 0) {
      say('Stones are still trickling down. Take a short walk.')
      return finish()
    }
    if (answer) {
      direct.sound(world, answer === 'pick' ? 'knock' : 'wind')
      state.inches[self] -= answer === 'pick' ? roll(world, 2, 4) : 1
      state.cracks[self] += answer === 'pick' ? 2 : 1
    } else {
      say(properties.glimpse)
      state.inches[self] = roll(world, 11, 13)
      state.cracks[self] = 0
    }

    const inches = state.inches[self]
    const spare = WALL_STRENGTH - state.cracks[self]
    if (inches < 0) return giveUp('The pick goes clean through it. There may be another behind.')
    if (inches === 0) {
      say('It drops into your hands, whole.')
      direct.give(world, properties.find)
      return finish({ remove: true })
    }
    if (spare <= 0) return giveUp('The wall sits down, and you only just get out from under it.')
    ask(`Inches to go: ${inches}. Cracks that the wall can bear: ${spare}.`, TOOLS, {
      back: 'leave',
    })
  },
})
