import type { Attack, Side } from '../scene.ts'
import type { Battlefield } from './battlefield.ts'
import type { Picture } from './effects/picture.ts'
import { comeBack } from './hiding.ts'
import { moveTime, PACE, sizeOf } from './pace.ts'

const DODGE = 52
const NUDGE = 12
/** Where in its motion a dive has left the canvas. */
const ALOFT = 0.3

/** Out of the way before the move lands, and back as it fades. */
function sidestep(t: number): number {
  return Math.max(0, Math.min(1, (t - 0.3) / 0.15, (1 - t) / 0.15))
}

export async function attack(battlefield: Battlefield, side: Side, move: Attack): Promise<void> {
  const { platforms, effects, timeline, authored } = battlefield
  const [own, other] = [platforms[side], platforms[1 - side]]
  const { art } = effects
  const sketch = art?.sketchMove(move, authored)
  const family = move.outcome === 'charges' ? 'gather' : sketch && art?.chooseFamily(sketch)
  const isAloft = family === 'dive' && own.bearing.hideout === 'sky'
  await Promise.all([own.fillIn(), other.fillIn(), comeBack(battlefield, side, isAloft)])
  const [user, target, { forward }] = [own.fighter, other.fighter, own]
  const picture: Picture | undefined = family && art?.FAMILIES[family]
  const size = sizeOf(sketch?.power)
  const { element } = move
  const cue = { picture, ms: moveTime(size), user, target, forward, size, element, isMove: true }
  const dodges = move.outcome === 'misses' && !other.bearing.hideout
  await effects.play(cue, (t) => {
    if (timeline.reducedMotion) return
    const plain = { x: picture ? 0 : Math.sin(t * Math.PI) * NUDGE * forward, y: 0 }
    const offset = picture?.motion?.(effects.castOf(cue), isAloft ? Math.max(ALOFT, t) : t)
    Object.assign(user.pose, offset ?? plain)
    if (dodges) target.pose.x = sidestep(t) * DODGE * forward
  })
  for (const { pose } of [user, target]) Object.assign(pose, { x: 0, y: 0 })
}

export async function hit(
  { platforms, effects, timeline }: Battlefield,
  side: Side,
  effectiveness: number,
): Promise<void> {
  const platform = platforms[side]
  await platform.fillIn()
  if (effectiveness <= 0) return
  const target = platform.fighter
  const size = 1 + Math.sign(effectiveness - 1) * 0.35
  await effects.play({ picture: effects.art?.AURAS.hit, ms: PACE.hit, target, size }, (t) => {
    if (timeline.reducedMotion) return
    target.pose.x = -platform.forward * Math.sin(t * Math.PI * 3) * (1 - t) * 10 * size * size
  })
}

export function aura(
  { platforms, effects }: Battlefield,
  side: Side,
  effect: string,
): Promise<void> {
  const auras: Partial<Record<string, Picture>> = effects.art?.AURAS ?? {}
  const { fighter: target, forward } = platforms[side]
  const ms = effect === 'miss' ? PACE.miss : PACE.aura
  return effects.play({ picture: auras[effect], ms, target, forward })
}

export function terastallize(
  { platforms, effects }: Battlefield,
  side: Side,
  teraType: string,
): Promise<void> {
  const platform = platforms[side]
  const picture = effects.art?.terastallization(teraType)
  const cue = { picture, ms: PACE.crystal, target: platform.fighter, isMove: true }
  return effects.play({ ...cue, element: 'Dragon' }, (t) => {
    if (t >= 0.5 && !platform.bearing.teraType) platform.dress({ teraType }, effects.art)
  })
}

export async function faint(
  { platforms, effects, timeline }: Battlefield,
  side: Side,
): Promise<void> {
  const platform = platforms[side]
  const target = platform.fighter
  await effects.play({ picture: effects.art?.AURAS.faint, ms: PACE.faint, target }, (t) => {
    if (timeline.reducedMotion) target.pose.opacity = 1 - t
    else target.pose.sunk = t * t
  })
  if (target === platform.pokemon) platform.dismiss()
  else target.clear()
}
