import type { Dice } from '@tallgrass/engine'
import { type Category, names, type Plan } from './plan.ts'

/** In each list of lists, the earlier is the better. */
const BOOSTS: Readonly<Record<Category, readonly string[][]>> = {
  physical: [
    names('Shell Smash, Shift Gear, Victory Dance, Dragon Dance, Tidy Up, No Retreat'),
    names('Swords Dance, Bulk Up, Coil'),
  ],
  special: [
    names('Shell Smash, Quiver Dance, Tail Glow, Take Heart'),
    names('Nasty Plot, Calm Mind'),
  ],
}
export const HEALS =
  names(`Recover, Roost, Slack Off, Soft-Boiled, Milk Drink, Shore Up, Heal Order,
  Moonlight, Morning Sun, Synthesis, Strength Sap`)
const AILMENTS = [
  names('Spore, Sleep Powder, Lovely Kiss, Glare'),
  names('Will-O-Wisp, Thunder Wave, Toxic, Leech Seed'),
  names('Yawn, Stun Spore'),
]
export const HAZARDS = names('Stealth Rock, Spikes, Sticky Web, Toxic Spikes')
const TRICKS = [
  names("King's Shield, Spiky Shield, Baneful Bunker, Burning Bulwark, Obstruct, Silk Trap"),
  names('Encore, Taunt, Defog, Haze, Reflect, Light Screen, Pain Split'),
]
export const STALLS = names('Substitute, Protect, Rest')

function bestOf(tiers: readonly string[][], learnable: readonly string[]): string[] {
  const known = tiers.map((tier) => tier.filter((name) => learnable.includes(name)))
  return known.find((tier) => tier.length > 0) ?? []
}

export function boostsOf({ category, learnable, ability }: Omit<Plan, 'role'>): string[] {
  return ability === 'Contrary' ? [] : bestOf(BOOSTS[category], learnable)
}

/** Status moves that suit the role, one of each kind, the most wanted first. */
export function pickStatusMoves(plan: Plan, taken: readonly string[], dice: Dice): string[] {
  const { role, learnable } = plan
  const heals = bestOf([HEALS], learnable)
  const ailments = bestOf(AILMENTS, learnable)
  const hazards = bestOf([HAZARDS], learnable).filter((name) => !taken.includes(name))
  const harms = dice.chance(1, 2) ? [ailments, hazards] : [hazards, ailments]
  const kinds = {
    wall: [heals, ...harms],
    sweeper: [boostsOf(plan), heals, ailments],
    attacker: [...harms, heals],
  }[role]
  const spares = role === 'wall' ? [...TRICKS, STALLS] : TRICKS
  return [...kinds, ...spares.map((tier) => bestOf([tier], learnable))]
    .filter((kind) => kind.length > 0)
    .map((kind) => dice.pick(kind))
}
