// A site that starts the meeting itself: scenery that jumps whoever passes.
import {
  canBattle,
  defineEncounter,
  direct,
  distance,
  playKnot,
  positionOf,
  property,
  spawnExact,
  startBattle,
} from 'tallgrass/campaign'

const { about, knot, optional, text } = property

export default defineEncounter({
  id: 'ambush',
  label: 'Something odd',
  about: 'A Pokémon disguised as its sprite. It fidgets as the player nears, and springs once.',
  sprite: 'ball',
  solid: true,
  state: { sprung: 'u8' },
  properties: (game) =>
    property.shape({
      pokemon: about('Who is hiding.', property.pokemonIn(game)),
      intro: about('What is said as the disguise drops.', text),
      after: about('A knot to play once it is caught or beaten.', optional(knot)),
    }),
  stepRange: 3,
  onStep({ world, trainer, self, state, meet }) {
    // One who has fled from it may walk past in peace.
    if (state.sprung[self]) return
    const steps = distance(positionOf(world, self), positionOf(world, trainer))
    if (steps === 3) direct.emote(world, self, 'question')
    if (steps === 1) meet()
  },
  system({ world, trainer, self, state, properties, answer, say, finish }) {
    if (!answer && canBattle(world, trainer)) {
      state.sprung[self] = 1
      direct.emote(world, self, 'alert')
      direct.shake(world, 0.3)
      say(properties.intro)
      return startBattle(world, { wild: spawnExact(world, properties.pokemon) })
    }
    const isBeaten = answer === 'won' || answer === 'caught'
    if (isBeaten && properties.after) return playKnot(world, properties.after)
    finish({ remove: isBeaten || answer === 'done' })
  },
})
