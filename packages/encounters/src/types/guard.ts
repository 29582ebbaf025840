import { badgesOf, defineEncounter, faceEachOther, holds, ownName, property } from '../kit.ts'

const { about, optional, text } = property

/** Blocks the way until the player may pass. */
export const guard = defineEncounter({
  id: 'guard',
  about:
    'Stands in the way until the player has enough badges, or a condition holds; then leaves for good.',
  sprite: 'officer',
  solid: true,
  properties: property.shape({
    name: about('What the guard is called.', optional(text, 'Guard')),
    badges: about('How many badges open the way.', optional(property.wholeNumber(0), 0)),
    needs: about('A condition that must hold too.', optional(text)),
    refusal: about('What is said until then.', optional(text, 'You cannot go this way yet.')),
    welcome: about('What is said on stepping aside.', optional(text, 'On you go.')),
  }),
  parts: ownName,
  system(context) {
    const { world, properties, say, finish } = context
    const { name, badges, needs, refusal, welcome } = properties
    const passes = badgesOf(world) >= badges && (!needs || holds(world, needs))
    faceEachOther(context)
    say(passes ? welcome : refusal, name)
    finish({ remove: passes })
  },
})
