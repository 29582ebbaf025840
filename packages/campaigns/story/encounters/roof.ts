import { definePlugin, defineTerrain } from 'tallgrass/campaign'

const PARTS = ['north', 'west', 'east', 'slates', 'balustrade', 'eaves', 'wall', 'window']

/** A building seen from its own top: the terrains `roof-north`, `roof-eaves` and so on. */
export default definePlugin({
  id: 'roof',
  uses: PARTS.map((part) =>
    defineTerrain({
      id: `roof-${part}`,
      name: 'edge of the roof',
      looksLike: '_',
      sprite: `roof-${part}`,
      blocks: true,
    }),
  ),
})
