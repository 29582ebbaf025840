import { noise, pick } from '@tallgrass/art'
import { oval, overlap, placed, polygon, type Shape, union } from '@tallgrass/art/shapes'
import type { ElementName } from '@tallgrass/pokemon'
import { type Body, bodyOf, CREATURE_UNITS, type Plan } from './body-plans.ts'
import { ELEMENT_RAMPS } from './element-ramps.ts'
import { type Coat, drawHead, type Head } from './heads.ts'
import { lineageOf } from './lineage.ts'
import { type Ramp, ShadedCanvas } from './shaded-canvas.ts'
import { TRAITS } from './traits.ts'

const CREAM: Ramp = ['#fffcf0', '#fcf0d4', '#e0c4a0', '#584030']
const JAWS: readonly Head['jaw'][] = ['tufted', 'snout']
const PLAN_JAWS: Partial<Record<Plan, Head['jaw']>> = { bird: 'beak', wisp: 'flat' }
const ANY_EARS: readonly Head['ears'][] = ['pointed', 'round', 'long', 'leaf', 'frill']
const PLAN_EARS: Partial<Record<Plan, Head['ears'][]>> = {
  serpent: ['frill', 'leaf'],
  wisp: ['leaf', 'frill', 'long', 'leaf', 'pointed', 'leaf'],
}
const RUFF = polygon(
  -9,
  -4,
  9,
  -6,
  15,
  -1,
  11,
  1,
  13,
  6,
  7,
  5,
  5,
  11,
  0,
  7,
  -4,
  11,
  -6,
  5,
  -11,
  5,
  -9,
  1,
)

const MARKINGS: readonly Shape[] = [
  (x, y) => (x + y * 0.7) % 8 < 2.6,
  (x, y) => ((x % 8) - 4) ** 2 + (((y + Math.floor(x / 8) * 4) % 8) - 4) ** 2 < 4,
  (x, y) => (y + Math.abs((x % 8) - 4)) % 9 < 2.6,
]

/** The same for a whole evolution line. */
export function planOf(species: number, elements: readonly ElementName[]): Plan {
  if (elements.includes('Flying')) return 'bird'
  const { plans } = TRAITS[elements[0] ?? 'Normal']
  return plans[lineageOf(species).founder % plans.length]
}

/** The second colour of a creature with one type. It sets apart lines that have the same features. */
function accentOf(element: ElementName, founder: number): ElementName {
  const { tint } = TRAITS[element]
  const accent = ([tint, 'Electric', 'Fairy'] as const)[Math.floor(founder / 25) % 3]
  return accent && accent !== element ? accent : tint
}

function drawTrunk(
  canvas: ShadedCanvas,
  body: Body,
  { skin, trim, belly }: Coat,
  front: boolean,
): void {
  const shaded = ([, base, shade, outline]: Ramp): Ramp => [base, shade, shade, outline]
  canvas.part(body.farLimbs, shaded(skin))
  canvas.part(body.trunk, skin)
  if (front) canvas.dye(overlap(body.belly, body.trunk), skin, belly)
  canvas.part(body.nearLimbs, skin, body.seam)
  canvas.dye(body.tips, skin, trim)
}

/** An original creature, `size` pixels square and facing left, that is always the same for a species. */
export function drawCreature(
  species: number,
  elements: readonly ElementName[],
  size: number,
  view: 'front' | 'back' = 'front',
): ShadedCanvas {
  const first = elements[0] ?? 'Normal'
  const second = elements[1] ?? first
  const { founder, growth } = lineageOf(species)
  const plan = planOf(species, elements)
  const body = bodyOf(plan, growth)
  const skin = ELEMENT_RAMPS[first]
  const trim = ELEMENT_RAMPS[second === first ? accentOf(first, founder) : second]
  const coat = { skin, trim, belly: CREAM }
  const front = view === 'front'
  const canvas = new ShadedCanvas(CREATURE_UNITS, size)
  const zoom = 0.7 + growth * 0.35

  const drawRear = (): void => {
    const wing = TRAITS[second].wing ?? TRAITS[first].wing
    if (wing && growth > 0 && plan !== 'bird')
      canvas.part(placed(wing, ...body.shoulder, 1, 0.5 + growth * 0.8), trim)
    const tail = placed(TRAITS[first].tail, ...body.rump, 1, zoom * 0.88)
    canvas.part(tail, skin, front ? undefined : oval(...body.rump, 4))
    canvas.dye(overlap(tail, placed(oval(15, -12, 12), ...body.rump, 1, zoom)), skin, trim)
  }

  if (front) drawRear()
  drawTrunk(canvas, body, coat, front)
  const marking = pick(MARKINGS, founder, 1)
  if (body.shell) {
    canvas.part(body.shell, trim)
    canvas.dye(overlap(body.shell, marking), trim, CREAM)
  } else if (growth > 0 || !front) {
    const spine = union(oval(...body.shoulder, 11, 6), oval(...body.rump, 9, 6))
    canvas.dye(overlap(overlap(spine, body.trunk), marking), skin, [
      skin[2],
      skin[2],
      skin[2],
      skin[3],
    ])
  }
  const [headX, headY, radius] = body.head
  if (growth > 0.3 && !body.shell && founder % 4 !== 0) {
    const ruff = placed(
      RUFF,
      headX + 2,
      headY + radius * 0.85,
      1,
      (radius / 10) * (0.5 + growth * 0.5),
    )
    canvas.part(ruff, noise(founder, 2) % 2 ? trim : CREAM)
  }
  const ears = PLAN_EARS[plan]
  const head: Head = {
    jaw: PLAN_JAWS[plan] ?? pick(JAWS, founder, 3),
    ears: ears ? ears[founder % ears.length] : pick(ANY_EARS, founder, 4),
    crest: TRAITS[first].crest ?? TRAITS[second].crest,
    growth,
  }
  drawHead(canvas, body.head, head, coat, front)
  if (!front) drawRear()
  return canvas
}
