import { defineEncounter } from '@tallgrass/overworld'
import { markHaven, restoreParty } from '../haven.ts'
import { sound } from '../journey.ts'

export const home = defineEncounter({
  id: 'home',
  sprite: 'door',
  solid: true,
  system({ world, say, finish }) {
    sound(world, 'door')
    markHaven(world)
    restoreParty(world)
    say('Boots off, soup first. There, you all look better already.', 'Gran', 'granny')
    finish()
  },
})
