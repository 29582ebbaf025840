import * as v from 'valibot'
import { defineEncounter, property } from '../kit.ts'

/** Shows its `text`. */
export const sign = defineEncounter({
  id: 'sign',
  sprite: 'sign',
  solid: true,
  properties: v.object({ text: property.text }),
  system({ properties, say, finish }) {
    say(properties.text)
    finish()
  },
})
