// Everything here loads on demand, as the first battle opens.
export { AURAS, terastallization } from './auras.ts'
export { chooseFamily } from './choose-family.ts'
export { coatFor } from './coats.ts'
export { FAMILIES } from './families/index.ts'
export { paintPicture } from './paint-picture.ts'
export { authoredMovesIn, sketchMove } from './sketch-move.ts'
