import { defineEncounter, property } from '../kit.ts'

/** Something to read. */
export const sign = defineEncounter({
  id: 'sign',
  about:
    'Something to read or to look at. With the sprite `door` it draws nothing, as on a bookshelf.',
  sprite: 'sign',
  solid: true,
  properties: property.shape({ text: property.about('What it says.', property.text) }),
  system({ properties, say, finish }) {
    say(properties.text)
    finish()
  },
})
