import { limb, oval, overlap, placed, polygon } from '@tallgrass/art/shapes'
import type { ElementName } from '@tallgrass/engine'
import { BODY_PLANS, type BodyPlan, CREATURE_UNITS, EARS } from './body-plans.ts'
import { Clay, type Ramp } from './clay.ts'
import { ELEMENT_RAMPS } from './element-ramps.ts'
import { TRAITS } from './traits.ts'

const INK = '#241c34'
const CREAM = '#fcf0d4'
const BLUSH = '#f89098'

/** Counting in mixed bases gives neighbouring numbers, which often share types, different looks. */
function choicesFor(species: number): { plan: BodyPlan; ear: number; face: number } {
  const number = Math.abs(Math.trunc(species)) || 0
  return { plan: BODY_PLANS[number % BODY_PLANS.length], ear: number % 7, face: number % 3 }
}

function drawFace(clay: Clay, plan: BodyPlan, face: number, skin: Ramp, iris: Ramp): void {
  const [headX, headY] = plan.head
  const middle = headX - 2.5
  if (face === 1) clay.mark(oval(middle, headY + 5, 5.5, 3.8), CREAM)
  for (const side of [-1, 1]) {
    const eyeX = middle + side * 5.5
    const eye = oval(eyeX, headY, 2.5, 3.4)
    clay.mark(eye, INK)
    clay.mark(overlap(eye, oval(eyeX, headY + 2, 1.6, 1.1)), iris[2])
    clay.mark(oval(eyeX - 0.6, headY - 1.1, 1.2), '#ffffff')
    if (face === 0) clay.mark(oval(eyeX + side * 2.5, headY + 5, 2, 1.2), BLUSH)
    if (face === 2)
      clay.mark(limb([eyeX - side * 2, headY - 3, eyeX + side * 3, headY - 5], 0.7), skin[3])
  }
  if (face === 1) clay.mark(oval(middle, headY + 3.2, 1.5, 1), INK)
  const mouth = overlap(oval(middle, headY + 5, 2.5, 2.6), (_, y) => y > headY + 5)
  clay.mark(mouth, '#882c40')
  if (face === 2) clay.mark(placed(polygon(0, 0, 2.2, 0, 1, 2.4), middle, headY + 5), '#ffffff')
}

/** An original creature, `size` pixels square and facing left, that is always the same for a species. */
export function drawCreature(
  species: number,
  elements: readonly ElementName[],
  size: number,
  view: 'front' | 'back' = 'front',
): Clay {
  const first = elements[0] ?? 'Normal'
  const second = elements[1] ?? first
  const skin = ELEMENT_RAMPS[first]
  const trim = ELEMENT_RAMPS[second === first ? TRAITS[first].tint : second]
  const wing = TRAITS[second].wing ?? TRAITS[first].wing
  const crest = TRAITS[first].crest ?? TRAITS[second].crest
  const { plan, ear, face } = choicesFor(species)
  const [headX, headY, radiusX, radiusY] = plan.head
  const clay = new Clay(CREATURE_UNITS, size)

  const drawRear = (): void => {
    if (wing) clay.part(placed(wing, ...plan.shoulder), trim)
    clay.part(placed(TRAITS[second].tail, ...plan.rump), wing ? skin : trim)
  }

  if (view === 'front') drawRear()
  clay.part(plan.farLimbs, [skin[1], skin[2], skin[2], skin[3]])
  clay.part(plan.trunk, skin)
  if (view === 'front') clay.mark(overlap(plan.belly, plan.trunk), CREAM)
  // Some of the seven choices are past the end of the list, and leave the creature without ears.
  const ears = EARS.at(ear)
  for (const side of [-1, 1]) {
    if (!ears) break
    const [earX, earY] = [headX + side * radiusX * 0.62, headY - radiusY * 0.7]
    clay.part(placed(ears.outer, earX, earY, side), skin)
    if (view === 'front') clay.mark(placed(ears.inner, earX, earY, side), trim[1])
  }
  clay.part(oval(headX, headY, radiusX, radiusY), skin)
  if (crest) clay.part(placed(crest, headX, headY - radiusY), trim)
  clay.part(plan.nearLimbs, skin)
  if (view === 'front') drawFace(clay, plan, face, skin, trim)
  else drawRear()
  return clay
}
