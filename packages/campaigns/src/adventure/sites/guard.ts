import { defineEncounter } from '@tallgrass/overworld'
import * as v from 'valibot'
import { badgesOf } from '../journey.ts'
import { faceOff, forgetCopies, ownName } from './people.ts'
import { text, wholeNumber } from './properties.ts'

/** Stands in the way until the trainer has enough badges. */
export const guard = defineEncounter({
  id: 'guard',
  sprite: 'officer',
  solid: true,
  properties: v.object({ name: text, badges: wholeNumber(0), refusal: text, welcome: text }),
  parts: ownName,
  ...forgetCopies('guard'),
  system(context) {
    const { world, properties, say, finish } = context
    const { name, badges, refusal, welcome } = properties
    const passes = badgesOf(world) >= badges
    faceOff(context)
    say(passes ? welcome : refusal, name)
    finish({ remove: passes })
  },
})
