import { MOVE_FACTS, type MoveFacts, type MoveFlag, type TypeName } from '@tallgrass/dex/standard'
import { names, type Plan } from './plan.ts'

/** They need something first, cost too much, or are weaker than their power says. */
const AWKWARD =
  names(`Belch, Burn Up, Chloroblast, Double Shock, Dragon Energy, Dream Eater, Eruption,
  Fake Out, False Swipe, First Impression, Focus Punch, Foul Play, Hidden Power, Ice Ball, Last Resort,
  Mind Blown, Petal Dance, Rollout, Shell Trap, Sky Drop, Snore, Steel Beam, Steel Roller, Synchronoise,
  Tera Blast, Thrash, Upper Hand, Uproar, Water Spout`)
const SLOW: readonly MoveFlag[] = ['charges', 'recharges', 'delayed']

/** They take their type from the user's form or item. */
const OF_FIRST_TYPE = names('Judgment, Multi-Attack, Revelation Dance')
const OF_LAST_TYPE = names('Ivy Cudgel, Raging Bull')
const NORMAL_BECOMES: Readonly<Record<string, TypeName>> = {
  Aerilate: 'Flying',
  Galvanize: 'Electric',
  Pixilate: 'Fairy',
  Refrigerate: 'Ice',
}
const FAVOURED_FLAG: Readonly<Record<string, MoveFlag>> = {
  'Iron Fist': 'punch',
  'Mega Launcher': 'pulse',
  'Punk Rock': 'sound',
  Sharpness: 'slicing',
  'Strong Jaw': 'bite',
  'Tough Claws': 'contact',
}

export interface Attack {
  readonly name: string
  readonly type: TypeName
  /** Roughly its mean power in this Pokémon's hands, less what it costs. */
  readonly worth: number
}

type User = Pick<Plan, 'form' | 'ability' | 'category' | 'learnable'>

function typeOf(name: string, { form, ability }: User): TypeName {
  const { type } = MOVE_FACTS[name]
  if (OF_FIRST_TYPE.includes(name)) return form.types[0]
  if (OF_LAST_TYPE.includes(name)) return form.types[form.types.length - 1]
  return type === 'Normal' ? (NORMAL_BECOMES[ability] ?? type) : type
}

function typeFactor(type: TypeName, { form }: User): number {
  if (form.types.includes(type)) return 1.5
  // Nothing is weak to Normal, so it is poor coverage.
  return type === 'Normal' ? 0.6 : 1
}

function abilityFactor(move: MoveFacts, ability: string): number {
  if (ability === 'Technician') return (move.power ?? 0) <= 60 ? 1.5 : 1
  if (ability === 'Sheer Force') return move.sideEffects ? 1.3 : 1
  if (ability === 'Skill Link') return move.hits === '2-5' ? 1.6 : 1
  return move.flags?.includes(FAVOURED_FLAG[ability]) ? 1.35 : 1
}

function extrasFactor(move: MoveFacts, ability: string): number {
  const changes = Object.values({ ...move.user?.stages, ...move.userAfterwards?.stages })
  const lowersUser = changes.some((change) => change < 0)
  const priority = move.priority ?? 0
  let factor = 1
  if (lowersUser) factor *= ability === 'Contrary' ? 1.4 : 0.85
  if (move.recoil && ability !== 'Rock Head') factor *= 1 - move.recoil / 2
  if (move.user?.condition || move.flags?.includes('notTwice')) factor *= 0.8
  if (move.drain || move.switches === 'user') factor *= 1.2
  if (move.sideEffects) factor *= 1.05
  if (priority !== 0) factor *= priority > 0 ? 1.25 : 0.7
  return factor
}

function suits(name: string, { form, category }: User): boolean {
  const move = MOVE_FACTS[name]
  if (move.category !== category || !move.power || move.sacrifice || move.attackStat) return false
  if (name === 'Hyperspace Fury') return form.name === 'Hoopa-Unbound'
  return !AWKWARD.includes(name) && !SLOW.some((flag) => move.flags?.includes(flag))
}

/** The dependable attacks that it learns in its category. */
export function attacksOf(user: User): Attack[] {
  const { ability } = user
  return user.learnable
    .filter((name) => suits(name, user))
    .map((name) => {
      const move = MOVE_FACTS[name]
      const type = typeOf(name, user)
      const hits = move.hits === '2-5' ? 3 : Math.min(move.hits ?? 1, 6)
      // A miss costs more than the damage lost, so accuracy counts twice.
      const sureness = ability === 'No Guard' ? 1 : ((move.accuracy ?? 100) / 100) ** 2
      const power = (move.power ?? 0) * hits * sureness * typeFactor(type, user)
      return {
        name,
        type,
        worth: power * abilityFactor(move, ability) * extrasFactor(move, ability),
      }
    })
}
