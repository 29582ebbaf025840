import {
  Bitmap,
  type Frames,
  type Ink,
  picture,
  series,
  strip,
} from '../../../packages/art/src/bitmap.ts'
import { BLADES, scatter } from '../ground.ts'
import { frontBlades, swayed } from '../plants.ts'
import { drawCoverings } from './coverings.ts'
import { drawTrees } from './trees.ts'

const DUNES = strip(`
  .HHH. ..... HH... .....
  Hgggg .g... ggHH. .HHH.
  ..... ...H. ..ggg ..ggg`)

const PETALS = strip(`
  ..... .wS.. .....
  .SR.. ..... ..wS.
  ..... ...R. .....`)

const REEDS = picture(`
  ..u.......u.....
  .uOu..m..uOu....
  .uou.mLm.uou..m.
  .uou.mLm.uou.mLm
  ..l..mLm..l..mLm
  m.lm.mlm.mlm.mlm
  LmlLmmlmmLlmmLlm
  LmlLmLlmLLlmLLlm
  lmllmLlmLllmLllm
  lmlmmllmllmmllmm
  mmmmmmmmmmmmmmmm
  nmnnmnnmnnmnnmnn`)

const HEATHER = picture(`
  ..V..V..
  V.Vv.Vv.
  VvvV.vVv
  .vmVvmvv
  vmmvmmvm
  .mnmmnm.`)

const STONES = picture(`
  .OO.OOO.OO.OOO.O
  OOouOOouOOuOOouO
  OOouOOouOouOOouO
  ooouooouoouooouo
  uuuuuuuuuuuuuuuu
  OOOOouOOOouOOOou
  ooooouoooouoooou
  uuuuuuuuuuuuuuuu
  OouOOOOouOOOouOO
  oouooooouoooouoo
  oouooooouoooouoo`)

const AGAVE = picture(`
  ................
  .......L........
  ...L...Lm...l...
  ...Ll..Lm..lm...
  ...LLm.Lm.llm...
  .L..LlmLlmlm..l.
  .LL.LlmLlmlm.lm.
  ..LLmLlLlmlmllm.
  ..LLlmLLlmmllm..
  ...LllmLlmllm...
  .LLmLllmmllmmll.
  ..Lllmllllmmllm.
  ...mmmmmmmmmmm..
  ................
  ................
  ................`)

function agave(variant: number): Bitmap {
  const plant = new Bitmap(16, 16).stamp(AGAVE, 0, 1)
  if (variant === 1) plant.ball(8, 3, 2, 2, 'Yyy')
  return plant.outlined('n').shadowed(7)
}

/** Bits 0, 1 and 2 of `joins` carry the wall on to the west, east and south. */
function drystone(joins: number): Bitmap {
  const canvas = new Bitmap(16, 16)
  const [left, right] = [joins & 1 ? -8 : 3, joins & 2 ? 24 : 13]
  const mortarless: Ink = (x, y) => STONES.at(x & 15, y - 2)
  canvas.rect(left, 2, right - left, 11, mortarless)
  if (joins & 4) canvas.rect(4, 6, 8, 10, (x, y) => (y % 3 === 0 ? 'u' : x > 9 ? 'o' : 'O'))
  if (joins === 4) canvas.rect(4, 0, 8, 6, (x, y) => (y % 3 === 0 ? 'u' : x > 9 ? 'o' : 'O'))
  return new Bitmap(16, 16).rect(left + 1, 13, right - left + 1, 3, '-').stamp(canvas.outlined('u'))
}

/** The land of further climates, and what is laid over the ground anywhere. */
export function drawWilds(): Frames {
  const plain = (): Bitmap => new Bitmap(16, 16).fill('G')
  const reeds = (frame: number): Bitmap =>
    new Bitmap(16, 16).oval(8, 13, 8, 3, 'g').stamp(swayed(REEDS, frame)).stamp(frontBlades(frame))
  const heather = (index: number): Bitmap => {
    const sprig = index < 4 ? HEATHER : HEATHER.swapped('Vv', 'Yy')
    return new Bitmap(16, 16).stamp(sprig, 0, 1).stamp(sprig.mirrored(), 8, 4).stamp(sprig, 3, 10)
  }
  return {
    ...drawCoverings(),
    ...drawTrees(),
    ...series('dunes', 8, (variant) => scatter(plain(), DUNES, variant)),
    ...series('petals', 8, (variant) => scatter(plain(), [BLADES[0], ...PETALS], variant)),
    ...series('reeds', 4, reeds),
    ...series('heather', 6, heather),
    ...series('agave', 2, agave),
    ...series('drystone', 8, drystone),
  }
}
