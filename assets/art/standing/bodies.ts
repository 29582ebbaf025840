import {
  limb,
  oval,
  overlap,
  polygon,
  type Shape,
  union,
} from '../../../packages/art/src/shapes.ts'
import { band, type Cloth, rampOf } from './cloth.ts'

export const SHOULDERS = 24

/** Half widths, then the y of the hips and of the soles. */
export interface Build {
  readonly chest: number
  readonly waist: number
  readonly arm: number
  readonly hips: number
  readonly soles: number
}

export const BUILDS = {
  toddler: { chest: 4.5, waist: 4.5, arm: 1.7, hips: 33, soles: 46 },
  child: { chest: 5, waist: 5, arm: 1.8, hips: 36, soles: 53 },
  youth: { chest: 6, waist: 5, arm: 2, hips: 38, soles: 59 },
  slim: { chest: 5.5, waist: 4, arm: 1.8, hips: 38, soles: 63 },
  tall: { chest: 7, waist: 5.5, arm: 2.2, hips: 40, soles: 65 },
  stout: { chest: 8, waist: 9, arm: 2.7, hips: 43, soles: 61 },
} satisfies Record<string, Build>

/** The elbow and then the hand, outwards and down from the shoulder. */
export const ARMS = {
  down: [2, 7, 3, 14],
  hip: [6, 6, 1, 12],
  offer: [3, 7, 9, 5],
  hold: [3, 7, 9, 8],
  raise: [6, 2, 9, -6],
  salute: [8, -2, 3, -11],
  chest: [2, 8, -5, 6],
  lap: [1, 7, -5, 12],
} satisfies Record<string, readonly [number, number, number, number]>

export type Side = -1 | 1

export function jointsOf(build: Build, pose: keyof typeof ARMS, side: Side): number[] {
  const [elbowX, elbowY, handX, handY] = ARMS[pose]
  const reach = Math.min((build.soles - SHOULDERS) / 36, 1)
  const [x, y] = [build.chest, SHOULDERS + 1]
  const hand = [Math.round(x + handX * reach) * side, y + handY * reach]
  return [x * side, y, (x + elbowX * reach) * side, y + elbowY * reach, ...hand]
}

export function drawArm(
  cloth: Cloth,
  { arm }: Build,
  [x, y, elbowX, elbowY, handX, handY]: number[],
  sleeve: 'none' | 'short' | 'long',
  colors: string,
): void {
  const towardsHand = (share: number): [number, number] => [
    elbowX + (handX - elbowX) * share,
    elbowY + (handY - elbowY) * share,
  ]
  const upper = limb([x, y, elbowX, elbowY], arm + 0.3, arm)
  if (sleeve === 'long') {
    cloth.part(union(upper, limb([elbowX, elbowY, ...towardsHand(0.7)], arm)), colors)
    return
  }
  const forearm = limb([elbowX, elbowY, handX, handY], arm - 0.2, arm - 0.6)
  cloth.part(union(limb([x, y, elbowX, elbowY], arm), forearm, oval(handX, handY, 2.1)), 'S')
  if (sleeve === 'none') return
  cloth.part(limb([x, y, (x + elbowX) / 2, (y + elbowY) / 2 - 0.5], arm + 0.5), colors)
}

export interface Legs {
  readonly colors: string
  readonly shoes: string
  /** How far each foot is from the middle. */
  readonly stance: number
  readonly shorts?: boolean
  readonly boots?: boolean
}

export function drawLegs(cloth: Cloth, { waist, hips, soles }: Build, legs: Legs): void {
  const { colors, shoes, stance } = legs
  const thigh = Math.min(waist / 2 + 0.5, 4.4) - (colors === 'S' ? 0.3 : 0)
  const knee = (hips + soles) / 2 - 1
  const seat = waist / 2 + 0.2
  const leg = (side: Side, slack: number): Shape => {
    const kneeX = side * (seat * 0.4 + stance * 0.6) - 0.6
    const calf = thigh - 0.6 + slack
    return union(
      limb([side * seat, hips, kneeX, knee], thigh + slack, calf),
      limb([kneeX, knee, side * stance, soles - 4], calf, calf - 0.4),
    )
  }
  for (const side of [1, -1] as const) {
    const x = side * stance
    const toe = side === 1 ? 1.5 : -3
    const foot = overlap(limb([x, soles - 2.6, x + toe, soles - 1.4], 2.5, 2.2), band(0, soles))
    if (legs.shorts) cloth.part(leg(side, -0.4), 'S')
    if (!legs.boots) cloth.part(foot, shoes)
    cloth.part(overlap(leg(side, 0), band(0, legs.shorts ? knee - 1 : soles - 3)), colors)
    if (legs.boots) cloth.part(union(foot, overlap(leg(side, 0.2), band(knee + 3, soles))), shoes)
  }
  cloth.mark(overlap(oval(0, hips, 2, 3), band(hips - 3, hips + 3)), rampOf(colors)[1])
}

export function torsoOf({ chest, waist, hips }: Build): Shape {
  const [neck, middle] = [SHOULDERS - 3, hips - 4]
  const side = [3, neck, chest + 1, neck + 2, chest, neck + 7, waist, middle, waist + 1, hips]
  return symmetric(...side)
}

/** A polygon from the corners of its right half, top to bottom. */
export function symmetric(...corners: number[]): Shape {
  const half = polygon(0, corners[1], ...corners, 0, corners[corners.length - 1])
  return (x, y) => half(Math.abs(x), y)
}
