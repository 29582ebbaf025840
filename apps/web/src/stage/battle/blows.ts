import type { ElementName } from '@tallgrass/pokemon'
import type { Side } from '../scene.ts'
import type { Battlefield } from './battlefield.ts'
import { AURAS, impactSpray, SPARKS, travelSpray } from './sprays.ts'

const LUNGES = { physical: 44, special: 10, status: 0 }

export async function attack(
  { platforms, particles, timeline }: Battlefield,
  side: Side,
  element: ElementName,
  style: keyof typeof LUNGES,
): Promise<void> {
  const [own, other] = [platforms[side], platforms[1 - side]]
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
  { platforms, particles, timeline }: Battlefield,
  side: Side,
  effectiveness: number,
): Promise<void> {
  const platform = platforms[side]
  await platform.fillIn()
  if (effectiveness <= 0) return
  const { pose, centre } = platform.fighter
  const strength = Math.max(0.5, Math.min(2, effectiveness))
  const sparks = particles.emit({ ...SPARKS, count: Math.round(strength * 5) }, 220, centre)
  await timeline.animate(200 + strength * 60, (progress) => {
    if (timeline.reducedMotion) return
    pose.x = -platform.forward * Math.sin(progress * Math.PI * 5) * (1 - progress) * 7 * strength
    pose.hidden = Math.floor(progress * 4) % 2 === 1
  })
  await sparks
}

export async function aura(
  { platforms, particles }: Battlefield,
  side: Side,
  effect: string,
): Promise<void> {
  const spray = AURAS.get(effect)
  if (spray) await particles.emit(spray, 480, platforms[side].fighter.centre)
}

export async function faint({ platforms, timeline }: Battlefield, side: Side): Promise<void> {
  const platform = platforms[side]
  const actor = platform.fighter
  await timeline.animate(340, (progress) => {
    actor.pose.sunk = progress * progress
  })
  if (actor === platform.pokemon) platform.dismiss()
  else actor.clear()
}
