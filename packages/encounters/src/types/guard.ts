import * as v from 'valibot'
import { badgesOf, defineEncounter, faceEachOther, ownName, property } from '../kit.ts'

/** Stands in the way until the trainer has enough badges. */
export const guard = defineEncounter({
  id: 'guard',
  sprite: 'officer',
  solid: true,
  properties: v.object({
    name: property.text,
    badges: property.wholeNumber(0),
    refusal: property.text,
    welcome: property.text,
  }),
  parts: ownName,
  system(context) {
    const { world, properties, say, finish } = context
    const { name, badges, refusal, welcome } = properties
    const passes = badgesOf(world) >= badges
    faceEachOther(context)
    say(passes ? welcome : refusal, name)
    finish({ remove: passes })
  },
})
