import { defineTerrain } from 'tallgrass/campaign'

/** The built-in window looks out on grass. Only terrain can put a picture of our own on a wall. */
export default defineTerrain({
  id: 'snow-window',
  looksLike: 'X',
  blocks: true,
  sprite: 'snow-window',
})
