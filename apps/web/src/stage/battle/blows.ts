import type { ElementName } from '@tallgrass/pokemon'
import type { Side } from '../scene.ts'
import type { Cast } from './cast.ts'
import { AURAS, impactSpray, SPARKS, travelSpray } from './sprays.ts'

const LUNGES = { physical: 44, special: 10, status: 0 }

export async function attack(
  { corners, particles, timeline }: Cast,
  side: Side,
  element: ElementName,
  style: keyof typeof LUNGES,
): Promise<void> {
  const [own, other] = [corners[side], corners[1 - side]]
  await Promise.all([own.fillIn(), other.fillIn()])
  const { pose, centre } = own.fighter
  const target = other.fighter.centre
  const reach = timeline.reducedMotion ? 0 : LUNGES[style] * own.forward
  const hop = style === 'status' && !timeline.reducedMotion ? 8 : 0
  const lunge = timeline.animate(260, (progress) => {
    const swing = Math.min(progress / 0.35, (1 - progress) / 0.65)
    pose.x = swing * reach
    pose.y = -swing * (reach / 3 + hop)
  })
  const travel = travelSpray(element)
  const count = style === 'special' ? travel.count : Math.ceil(travel.count / 2)
  const crossing = particles.emit(
    { ...travel, count },
    style === 'physical' ? 240 : 380,
    centre,
    target,
  )
  await timeline.wait(170)
  const impact = style === 'status' ? undefined : particles.emit(impactSpray(element), 290, target)
  await Promise.all([lunge, crossing, impact])
}

export async function hit(
  { corners, particles, timeline }: Cast,
  side: Side,
  force: number,
): Promise<void> {
  const corner = corners[side]
  await corner.fillIn()
  if (force <= 0) return
  const { pose, centre } = corner.fighter
  const strength = Math.max(0.5, Math.min(2, force))
  const sparks = particles.emit({ ...SPARKS, count: Math.round(strength * 5) }, 220, centre)
  await timeline.animate(200 + strength * 60, (progress) => {
    if (timeline.reducedMotion) return
    pose.x = -corner.forward * Math.sin(progress * Math.PI * 5) * (1 - progress) * 7 * strength
    pose.hidden = Math.floor(progress * 4) % 2 === 1
  })
  await sparks
}

export async function aura(
  { corners, particles }: Cast,
  side: Side,
  effect: string,
): Promise<void> {
  const spray = AURAS.get(effect)
  if (spray) await particles.emit(spray, 480, corners[side].fighter.centre)
}

export async function faint({ corners, timeline }: Cast, side: Side): Promise<void> {
  const corner = corners[side]
  const actor = corner.fighter
  await timeline.animate(340, (progress) => {
    actor.pose.sunk = progress * progress
  })
  if (actor === corner.pokemon) corner.dismiss()
  else actor.clear()
}
