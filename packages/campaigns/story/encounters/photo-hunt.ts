// A site that keeps time with the player's steps: be under cover whenever it looks round.
import {
  defineEncounter,
  defineItem,
  defineTerrain,
  direct,
  distance,
  ownName,
  playKnot,
  positionOf,
  property,
  say,
  terrainKindAt,
} from 'tallgrass/campaign'

/** It hears nothing from further off, and calms down again there. */
const EARSHOT = 7
const STEPS_TO_A_LOOK = 3

const reeds = defineTerrain({ id: 'reeds', looksLike: ',', sprite: 'reeds' })

const boxCamera = defineItem({
  id: 'box-camera',
  hint: 'Walk right up to a subject that has not seen you',
  icon: 'dowsing-machine',
  key: true,
})

export default defineEncounter({
  id: 'photo-hunt',
  about: 'A shy Pokémon that looks round at every third step. Reach it unseen, through the reeds.',
  sprite: 'glint',
  solid: true,
  uses: [reeds, boxCamera],
  state: { steps: 'u8', wary: 'u8' },
  properties: property.shape({
    name: property.about('What it is called.', property.optional(property.text, '')),
    knot: property.about('What is played once the picture is taken.', property.knot),
  }),
  parts: ownName,
  onStep({ world, trainer, self, state }) {
    const cell = positionOf(world, trainer)
    if (distance(cell, positionOf(world, self)) > EARSHOT) {
      if (state.wary[self]) say(world, 'It settles down again.')
      state.wary[self] = 0
      state.steps[self] = 0
      return
    }
    if (state.wary[self]) return
    state.steps[self] = (state.steps[self] + 1) % STEPS_TO_A_LOOK
    if (state.steps[self] === 1) say(world, 'One. It is looking away.')
    else if (state.steps[self] === 2) {
      direct.emote(world, self, 'question')
      say(world, 'Two. Its head begins to turn.')
    } else if (terrainKindAt(world, cell)?.id === 'reeds') say(world, 'Three. It sees only reeds.')
    else {
      state.wary[self] = 1
      direct.emote(world, self, 'alert')
      say(world, 'Three. It has seen you! Back well off, and let it settle.')
    }
  },
  system({ world, self, state, properties, answer, finish }) {
    if (answer) return finish()
    if (state.wary[self]) {
      say(world, 'It will not keep still, and you get a blur. Back well off, and try again.')
      return finish()
    }
    direct.sound(world, 'switch')
    direct.fade(world, 'white')
    direct.fade(world, 'in')
    playKnot(world, properties.knot)
  },
})
