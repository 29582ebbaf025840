import { defineEncounter, ownName, property } from '../kit.ts'

/** Somebody whom only scenes move. */
export const actor = defineEncounter({
  id: 'actor',
  about: 'Somebody or something that scenes move about, and that has nothing to say by itself.',
  sprite: 'person',
  solid: true,
  properties: (game) =>
    property.shape({
      name: property.about('What it is called.', property.optional(property.text, '')),
      ...property.battlerIn(game),
    }),
  parts: ownName,
  system: ({ finish }) => finish(),
})
