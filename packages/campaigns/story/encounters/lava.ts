import { defineTerrain } from 'tallgrass/campaign'

/** The fiery themes draw water as lava, and a Surfboard would cross that. */
export default defineTerrain({ id: 'lava', looksLike: '~', blocks: true })
