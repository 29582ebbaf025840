import { defineTerrain } from 'tallgrass/campaign'

/** The lake behind the dam, which a Surfboard may not cross. */
export const reservoir = defineTerrain({ id: 'reservoir', looksLike: '~', blocks: true })

export const damFace = defineTerrain({
  id: 'dam-face',
  name: 'face of the dam',
  looksLike: '_',
  sprite: 'dam-face',
  blocks: true,
})

export const reef = defineTerrain({ id: 'reef', looksLike: '~', sprite: 'reef', blocks: true })
