import { defineEncounter } from '@tallgrass/overworld'
import * as v from 'valibot'
import { text } from './properties.ts'

export const sign = defineEncounter({
  id: 'sign',
  sprite: 'sign',
  solid: true,
  properties: v.object({ text }),
  system({ properties, say, finish }) {
    say(properties.text)
    finish()
  },
})
