export { drawArea, drawSprite, type PlacedSprite } from './draw-area.ts'
export { Raster } from './raster.ts'
