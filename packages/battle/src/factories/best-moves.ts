import {
  type Capability,
  type DexSpecies,
  hasTrait,
  learnset,
  type Move,
  Trait,
  TYPELESS,
} from '@tallgrass/dex'
import type { DexRules } from '../effects/dex-rules.ts'
import { STRUGGLE_ID } from '../effects/mechanics.ts'
import { buildSet, isAttack, isOffered, MOST_MOVES } from './build.ts'
import { faceOff } from './scratch-battle.ts'

export const CAPABILITIES: readonly Capability[] = ['heal', 'boost', 'guard']

const MIDDLING_STATS = { hp: 80, atk: 80, def: 80, spa: 80, spd: 80, spe: 80 }
/** Raichu lends the neutral target its middling weight. */
const STAND_IN = 'Raichu'

function weakensUser(move: Move): boolean {
  return move.effects.some(({ onUser, stages }) => onUser && stages.some((stage) => stage < 0))
}

/** Strongest first, against a typeless target of the same level with middling stats. */
function rankAttacks(
  rules: DexRules,
  species: DexSpecies,
  level: number,
  attacks: readonly Move[],
): Move[] {
  const { mechanics } = rules
  const standIn = buildSet(rules, { species: STAND_IN, level, moves: [] })
  const neutral = { ...standIn.species, baseStats: MIDDLING_STATS }
  const { fight, near, far } = faceOff(
    rules,
    buildSet(rules, { species: species.name, level, moves: [] }),
    {
      ...standIn,
      primary: TYPELESS,
      secondary: TYPELESS,
      ...mechanics.statsOf(neutral, level),
    },
  )
  const rated = attacks.map((move) => {
    const strength = mechanics.strength(fight, near[0], far[0], move)
    // A move that halves HP meets, over a whole fight, a target with half of it left.
    return { move, strength: move.fixed === 'half' ? strength / 2 : strength }
  })
  return rated
    .sort((a, b) => b.strength - a.strength || +weakensUser(a.move) - +weakensUser(b.move))
    .map(({ move }) => move)
}

/**
 * The best four of what a species has learned by a level, or of all it learns if the rules have no
 * levels: two attacks of different types, its latest heal, boost and guard, then further attacks.
 */
export function bestMoves(rules: DexRules, species: DexSpecies, level: number): Move[] {
  const { mechanics } = rules
  const latestFirst = learnset(species)
    .filter((lesson) => !mechanics.hasLevels || lesson.level <= level)
    .filter(({ move }) => isOffered(rules, move))
    .map(({ move }) => mechanics.move(move.id))
    .reverse()
  const attacks = latestFirst.filter(isAttack)
  const handy = attacks.filter((move) => !hasTrait(move, Trait.awkward))
  const ranked = rankAttacks(rules, species, level, handy.length > 0 ? handy : attacks)
  if (ranked.length === 0 && mechanics.grantsStruggle) ranked.push(mechanics.move(STRUGGLE_ID))
  const wishes = [
    ranked[0],
    ranked.find((move) => move.type !== ranked[0].type),
    ...CAPABILITIES.map((wanted) => latestFirst.find((move) => move.capabilities.includes(wanted))),
    ...ranked,
  ]
  const chosen = new Map<string, Move>()
  for (const move of wishes) {
    if (!move || chosen.size === MOST_MOVES) continue
    const likeness = mechanics.likeness(move)
    if (!chosen.has(likeness)) chosen.set(likeness, move)
  }
  return [...chosen.values()]
}
