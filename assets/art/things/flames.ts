import { strip } from '../../../packages/art/src/bitmap.ts'

/** Four frames of a fire, 8 x 9. */
export const FLAMES = strip(`
  ...r.... ....r... .....r.. ..r.....
  ...rr... ...rr... ....rr.. ........
  ..ryr..r ...ryr.. .r.ryr.. ...rr.r.
  ..ryyr.. r.ryyr.. ..ryyrr. ..ryrrr.
  .ryYyrr. .rryYyr. .ryyYyr. .ryyyyr.
  rryYYyyr .ryYYyrr rryYYyyr ryyYYyrr
  ryYwYYyr ryYYwYyr ryYwwYyr ryYYwYyr
  ryYwwYyr ryYwwYyr ryYwwYyr ryYwwYyr
  .ryYYyr. .ryYYyr. .ryYYyr. .ryYYyr.`)
