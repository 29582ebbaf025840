import { definePlugin, defineTerrain } from 'tallgrass/campaign'

const ON_THE_ROAD = ['chain-across', 'chain-along', 'chain-pin'].map((id) =>
  defineTerrain({ id, name: 'chain', looksLike: ':', sprite: id }),
)

/** The chain that lies along the road to Datum, and over its square. */
export default definePlugin({
  id: 'chain',
  uses: [
    ...ON_THE_ROAD,
    defineTerrain({ id: 'chain-paved', name: 'chain', looksLike: '_', sprite: 'chain-across' }),
  ],
})
