export { drawArea, drawSprite, type PlacedSprite } from './draw-area.ts'
export { drawTile } from './draw-tile.ts'
export { Raster } from './raster.ts'
