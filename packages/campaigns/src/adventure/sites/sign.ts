import { defineEncounter } from '@tallgrass/engine'
import { read } from './properties.ts'

export const sign = defineEncounter({
  id: 'sign',
  sprite: 'sign',
  solid: true,
  system({ properties, say, finish }) {
    say(String(read('sign', properties).text))
    finish()
  },
})
