import { type Action, UNDECIDED } from '@tallgrass/battle'
import type { DexFight } from '@tallgrass/battle/dex'
import { ATK, moveFor, SPA } from '@tallgrass/battle/dex'
import type { Effect, Move } from '@tallgrass/dex'
import type { Entity } from '@tallgrass/engine'

/** Keeps a ratio finite when a Pokémon can do no harm. */
const LEAST_DAMAGE = 1
/** An edge beyond this is worth no more: the foe falls at once either way. */
const GREATEST_EDGE = 9
/** What a turn costs, as a share of HP, so that of two safe choices the quicker is taken. */
const TURN_COST = 0.01

/** One Pokémon against one foe, if both use their best attack. */
export interface MatchUp {
  readonly fighter: Entity
  readonly foe: Entity
  readonly dealt: number
  readonly taken: number
  /** 1 if it is the faster, or else 0. */
  readonly headStart: number
  /** How much its HP is worth against the foes still to come. */
  readonly worth: number
  /** Its move that restores HP at once, and its move that strengthens its attack, or `UNDECIDED`. */
  readonly heal: Action
  readonly boost: Action
}

function movesOf(fight: DexFight, fighter: Entity): Move[] {
  return Array.from({ length: fight.moves.count[fighter] }, (_, slot) =>
    moveFor(fight, fighter, slot),
  )
}

function slotOf(moves: readonly Move[], does: (effect: Effect) => boolean): Action {
  const slot = moves.findIndex(
    ({ category, effects }) =>
      category === 'status' && effects.some((one) => one.onUser && does(one)),
  )
  return slot < 0 ? UNDECIDED : slot
}

/** The best attack's damage, and the stat that it comes from. */
function bestHit(fight: DexFight, user: Entity, target: Entity): { damage: number; stat: number } {
  let damage = LEAST_DAMAGE
  let stat = ATK
  for (let slot = 0; slot < fight.moves.count[user]; slot++) {
    const expected = fight.rules.expectedDamage(fight, user, target, slot)
    if (expected <= damage) continue
    damage = expected
    stat = moveFor(fight, user, slot).category === 'special' ? SPA : ATK
  }
  return { damage, stat }
}

/** A typical one of some edges, which a single great one does not swamp. */
function worthOf(edges: readonly number[]): number {
  if (edges.length === 0) return 1
  const roots = edges.map((edge) => Math.sqrt(Math.min(edge, GREATEST_EDGE)))
  const mean = roots.reduce((total, root) => total + root) / roots.length
  return mean * mean
}

/** A fighter's match-up with each of the foes, which are in the order that they will come out. */
export function matchUpsOf(fight: DexFight, fighter: Entity, foes: readonly Entity[]): MatchUp[] {
  const { max } = fight.hp
  const moves = movesOf(fight, fighter)
  const hits = foes.map((foe) => bestHit(fight, fighter, foe))
  const taken = foes.map((foe) => bestHit(fight, foe, fighter).damage)
  // An edge is how many times faster it wears a foe down than the other way round.
  const edges = foes.map((foe, i) => hits[i].damage / max[foe] / (taken[i] / max[fighter]))
  const speed = fight.mechanics.speed(fight, fighter)
  return foes.map((foe, i) => ({
    fighter,
    foe,
    dealt: hits[i].damage,
    taken: taken[i],
    headStart: speed > fight.mechanics.speed(fight, foe) ? 1 : 0,
    worth: worthOf(edges.slice(i + 1)),
    heal: slotOf(moves, ({ kind }) => kind === 'heal'),
    boost: slotOf(moves, ({ stages }) => stages[hits[i].stat] > 0),
  }))
}

/**
 * What it costs a team to have this Pokémon beat this foe from their present HP, after
 * `freeHits` for the switch. One that would fall first is charged for the whole foe at its rate.
 */
export function costOf({ hp }: DexFight, matchUp: MatchUp, freeHits: number): number {
  const { fighter, foe, dealt, taken, headStart, worth } = matchUp
  const turns = Math.ceil(hp.hp[foe] / dealt)
  const hits = turns - headStart + freeHits
  const fatalHit = Math.ceil(hp.hp[fighter] / taken)
  const lost = Math.min(hits * taken, hp.hp[fighter]) / hp.max[fighter] + TURN_COST * turns
  if (hits < fatalHit) return lost * worth
  const blows = Math.max(0.01, fatalHit - 1 + headStart - freeHits)
  return (lost * worth * hp.hp[foe]) / (blows * dealt)
}
