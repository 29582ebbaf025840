import type { Form } from '@tallgrass/dex/standard'
import type { Dice } from '@tallgrass/engine'
import { type Category, names } from './plan.ts'

const STRONG =
  names(`Adaptability, Contrary, Drizzle, Drought, Electric Surge, Fur Coat, Grassy Surge,
  Guts, Huge Power, Ice Scales, Intimidate, Libero, Magic Bounce, Magic Guard, Moxie, Multiscale,
  Pixilate, Poison Heal, Protean, Psychic Surge, Pure Power, Refrigerate, Regenerator, Sand Stream,
  Sharpness, Sheer Force, Snow Warning, Speed Boost, Technician, Tinted Lens, Tough Claws, Unaware,
  Water Bubble`)

/** They need an ally or a weather, do next to nothing in a battle, or do harm. */
const WEAK = names(`Anticipation, Ball Fetch, Battery, Big Pecks, Chlorophyll, Commander, Costar,
  Curious Medicine, Damp, Flower Veil, Forewarn, Friend Guard, Gluttony, Healer, Honey Gather,
  Hospitality, Hydration, Ice Body, Illuminate, Keen Eye, Klutz, Leaf Guard, Light Metal, Minus,
  Normalize, Pickup, Plus, Power of Alchemy, Power Spot, Propeller Tail, Rain Dish, Receiver, Rivalry,
  Run Away, Sand Force, Sand Rush, Sand Veil, Slush Rush, Snow Cloak, Solar Power, Stall, Stalwart,
  Suction Cups, Swift Swim, Symbiosis, Tangled Feet, Telepathy, Truant, Zen Mode`)

const PHYSICAL_ONLY =
  names(`Gorilla Tactics, Guts, Huge Power, Hustle, Iron Fist, Moxie, Pure Power,
  Reckless, Rock Head, Skill Link, Strong Jaw, Tough Claws, Toxic Boost, Defiant`)
const SPECIAL_ONLY = names('Berserk, Competitive, Flare Boost, Mega Launcher')

export function doublesAttack(ability: string): boolean {
  return ability === 'Huge Power' || ability === 'Pure Power'
}

function worthOf(ability: string, category: Category): number {
  const wasted = category === 'physical' ? SPECIAL_ONLY : PHYSICAL_ONLY
  if (WEAK.includes(ability) || wasted.includes(ability)) return 0
  if (doublesAttack(ability)) return 3
  return STRONG.includes(ability) ? 2 : 1
}

/** One of the best that the form has in the games. */
export function pickAbility(form: Form, category: Category, dice: Dice): string {
  const best = Math.max(...form.abilities.map((ability) => worthOf(ability, category)))
  return dice.pick(form.abilities.filter((ability) => worthOf(ability, category) === best))
}
