import { COMPASS, definePlugin, defineTerrain } from 'tallgrass/campaign'

/** The terrains `belt-north`, `belt-east`, `belt-south` and `belt-west`. */
export default definePlugin({
  id: 'belts',
  uses: COMPASS.map((way) =>
    defineTerrain({ id: `belt-${way}`, looksLike: ';', sprite: `belt-${way}`, pushes: way }),
  ),
})
