import { Bitmap, type Frames } from '../../packages/art/src/bitmap.ts'
import { EXTRAS, HEAD, LOWER_EXTRAS, OUTFITS, STANDING, STRIDING } from './people-parts.ts'

export interface Look {
  /** Two shades each of hair, hat and top, then the legs and the trim. */
  readonly colors: string
  readonly head?: keyof typeof EXTRAS
  readonly face?: keyof typeof LOWER_EXTRAS
  readonly outfit?: keyof typeof OUTFITS
  readonly skin?: keyof typeof SKINS
}

/** What the two colours of skin become. */
const SKINS = { tan: 'Oo', dark: 'ou' }

export function inSkin(figure: Bitmap, { skin }: Look): Bitmap {
  return skin ? figure.swapped('Ss', SKINS[skin]) : figure
}

export const LOOKS: Readonly<Record<string, Look>> = {
  player: { colors: 'ou rx Bb c w', head: 'cap', outfit: 'pack' },
  professor: { colors: 'Cf ww wf o r', face: 'beard', outfit: 'coat' },
  rival: { colors: 'yo ww vc d Y', head: 'spikes' },
  boy: { colors: 'ou Yy lm b w', head: 'cap' },
  girl: { colors: 'Oo ww Rr S w', face: 'tails', outfit: 'skirt' },
  hiker: { colors: 'ou Oo yo m x', head: 'hat', face: 'beard', outfit: 'pack' },
  fisher: { colors: 'dk Pq rx c b', head: 'hat' },
  officer: { colors: 'dk bc bc c Y', head: 'cap' },
  grunt: { colors: 'vd dk dk d r', head: 'cap' },
  cyclist: { colors: 'rx wC Yy b a', head: 'band', face: 'tails' },
  nurse: { colors: 'Rr ww wC S R', head: 'nurse-cap', face: 'tails', outfit: 'skirt' },
  clerk: { colors: 'ou ww az d w', outfit: 'coat' },
  granny: { colors: 'Cf ww Vv d x', head: 'bun', outfit: 'skirt' },
  scientist: { colors: 'ed ww wf d a', face: 'glasses', outfit: 'coat' },
  ranger: { colors: 'yo lm pq m Y', head: 'hat' },
  swimmer: { colors: 'az Yy Ss r S', head: 'band' },
  'leader-1': { colors: 'Ll Yy wC S l', head: 'band', face: 'long', outfit: 'skirt' },
  'leader-2': { colors: 'Bb wC az c w', head: 'cap', face: 'long' },
  'leader-3': { colors: 'rx yo dk d y', head: 'spikes' },
  'leader-4': { colors: 'Vv Yy wC S R', head: 'tiara', face: 'long', outfit: 'skirt' },
  champion: { colors: 'wf rx cc d Y', face: 'long', outfit: 'cape' },
}

const WEST = 2

/** Step 0 stands, and steps 1 and 2 put one foot forward, which dips the body by a pixel. */
function drawPerson(look: Look, view: number, step: number): Bitmap {
  const secondStride = view === WEST ? STRIDING[3] : STRIDING[view].mirrored()
  const body = [STANDING[view], STRIDING[view], secondStride][step]
  const top = step === 0 ? 1 : 2
  const figure = new Bitmap(16, 20).stamp(body, 1, top + 11).stamp(HEAD[view], 1, top)
  if (look.outfit) figure.stamp(OUTFITS[look.outfit][view], 1, top + 11)
  if (look.face) figure.stamp(LOWER_EXTRAS[look.face][view], 1, top + 7)
  if (look.head) figure.stamp(EXTRAS[look.head][view], 1, top)
  return inSkin(figure.swapped('12345678', look.colors.replaceAll(' ', '')), look).outlined()
}

export function drawPeople(looks = LOOKS): Frames {
  const frames: Frames = {}
  for (const [name, look] of Object.entries(looks)) {
    for (const step of [0, 1, 2]) {
      frames[`${name}/south/${step}`] = drawPerson(look, 0, step)
      frames[`${name}/north/${step}`] = drawPerson(look, 1, step)
      frames[`${name}/west/${step}`] = drawPerson(look, WEST, step)
      frames[`${name}/east/${step}`] = drawPerson(look, WEST, step).mirrored()
    }
  }
  return frames
}
