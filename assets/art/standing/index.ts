import { Bitmap, type Frames } from '../../../packages/art/src/bitmap.ts'
import { limb, oval } from '../../../packages/art/src/shapes.ts'
import { inSkin, LOOKS } from '../people.ts'
import { BUILDS, drawArm, drawLegs, jointsOf, SHOULDERS } from './bodies.ts'
import { CHARACTERS, type Character } from './characters.ts'
import { Cloth, rampOf } from './cloth.ts'
import { EXPRESSIONS, FACE, FACE_EXTRAS, HAIR, HATS } from './heads.ts'
import { BACKS, type Colors, OUTFITS } from './outfits.ts'
import { PROPS } from './props.ts'

function drawHead({ head: [expression, hair, hat], face }: Character, colors: Colors): Bitmap {
  const head = new Bitmap(24, 24).stamp(FACE, 5, 8).stamp(EXPRESSIONS[expression], 5, 10)
  if (face) head.stamp(FACE_EXTRAS[face], 5, 10)
  head.stamp(HAIR[hair], 1, 0)
  if (hat) head.stamp(HATS[hat], 1, 0)
  const shades = rampOf(colors.hair).slice(0, 3) + rampOf(colors.hat).slice(0, 3) + colors.trim
  return head.swapped('1234568', shades)
}

function drawFigure(character: Character, colors: Colors): Bitmap {
  const [buildName, outfit, sleeve] = character.body
  const [left, right, prop] = character.arms
  const [stance, shoes, cut] = character.feet
  const build = BUILDS[buildName]
  const cloth = new Cloth(build.soles + 1)
  const arms = [jointsOf(build, left, -1), jointsOf(build, right, 1)]
  for (const back of character.back ?? []) BACKS[back](cloth, build, colors)
  const legs = { colors: colors.legs, shoes, stance }
  drawLegs(cloth, build, { ...legs, shorts: cut === 'shorts', boots: cut === 'boots' })
  cloth.part(limb([0, SHOULDERS - 6, 0, SHOULDERS], 2), 'S')
  OUTFITS[outfit](cloth, build, colors)
  for (const joints of arms) drawArm(cloth, build, joints, sleeve, colors.top)
  const head = drawHead(character, colors)
  const edge = rampOf(colors.hair)[3]
  const chinLine = head.outlined((x, y) => {
    if (cloth.bitmap.at(x + 12, y + 1) === '.') return '.'
    return y > 17 ? 'u' : edge
  })
  cloth.stamp(chinLine, -12, 1)
  if (prop) PROPS[prop](cloth, arms[0][4], arms[0][5])
  for (const [index, [, , , , x, y]] of arms.entries()) {
    if (sleeve === 'long' || (prop && index === 0)) cloth.part(oval(x, y, 2.1), 'S')
  }
  return cloth.bitmap.outlined()
}

/** Everyone at full height, for dialogue and battle. */
export function drawStanding(characters = CHARACTERS, looks = LOOKS): Frames {
  const entries = Object.entries(characters).map(([name, character]) => {
    const [hair, hat, top, legs, trim] = looks[name].colors.split(' ')
    return [
      `${name}/standing`,
      inSkin(drawFigure(character, { hair, hat, top, legs, trim }), looks[name]),
    ]
  })
  return Object.fromEntries(entries)
}
