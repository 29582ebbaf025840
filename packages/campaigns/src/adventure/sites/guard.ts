import { defineEncounter } from '@tallgrass/engine'
import { badgesOf } from '../journey.ts'
import { faceOff, takeOwnName } from './people.ts'
import { read } from './properties.ts'

/** Stands in the way until the trainer has enough badges. */
export const guard = defineEncounter({
  id: 'guard',
  sprite: 'officer',
  solid: true,
  setup: takeOwnName,
  system(context) {
    const { world, properties, say, finish } = context
    const { name, badges, refusal, welcome } = read('guard', properties)
    const passes = badgesOf(world) >= badges
    faceOff(context)
    say(passes ? welcome : refusal, name)
    finish({ remove: passes })
  },
})
