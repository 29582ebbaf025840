// Mapping: sight along a trig stone, work out what the mist has taken, and draw it back in.
import {
  type Choices,
  defineEncounter,
  direct,
  flagOf,
  playKnot,
  property,
  setFlag,
  setSprite,
} from 'tallgrass/campaign'

const { about, knot, lines, optional, text } = property

const PLAIN_REBUFF = 'The ink beads up and rolls off the page. Not that, then.'

/** In alphabetical order, so that the place of the truth gives nothing away. */
function choicesOf(guesses: readonly string[]): Choices {
  const drawings = guesses.map((guess, index) => [`draw-${index}`, guess])
  return { ...Object.fromEntries(drawings), leave: 'Look about first' }
}

export default defineEncounter({
  id: 'survey-post',
  label: 'Trig stone',
  about: 'Shows a gap in the land. Naming what belongs there sets a flag, and so brings it back.',
  sprite: 'trig-stone',
  solid: true,
  properties: property.shape({
    shows: about('The object that the camera turns to.', text),
    clue: about('What the player sees there.', text),
    truth: about('What belongs there.', text),
    decoys: about('What does not, a line each.', lines),
    rebuffs: about('What is said of each decoy, in their order.', optional(lines)),
    sets: about('The flag that the truth sets.', text),
    note: about('What is said as it comes back.', text),
    after: about('A knot to play then.', optional(knot)),
  }),
  system({ world, self, properties, answer, ask, say, finish }) {
    const { shows, clue, truth, decoys, rebuffs, sets, note, after } = properties
    const guesses = [truth, ...decoys].sort()
    const guess = guesses.find((_, index) => answer === `draw-${index}`)

    if (guess === truth) {
      setFlag(world, sets, true)
      setFlag(world, 'postsFlagged', Number(flagOf(world, 'postsFlagged') ?? 0) + 1)
      direct.sound(world, 'chime')
      // A question keeps the camera where it is while the land changes.
      return ask(note, { plant: 'Plant your flag' })
    }
    if (guess || (!answer && !flagOf(world, sets))) {
      if (guess) say(rebuffs?.[decoys.indexOf(guess)] ?? PLAIN_REBUFF)
      else direct.camera(world, shows)
      return ask(`${clue} What do you draw?`, choicesOf(guesses), { back: 'leave' })
    }
    if (!answer) say(`Your flag. On the map: ${truth.toLowerCase()}.`)
    direct.camera(world, 'player')
    if (answer === 'plant') setSprite(world, self, 'survey-post')
    if (answer === 'plant' && after) return playKnot(world, after)
    finish()
  },
})
