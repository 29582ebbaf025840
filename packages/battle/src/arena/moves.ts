import {
  type AilmentName,
  type Circumstance,
  createMove,
  type Effect,
  hasTrait,
  type Move,
  moveById,
  Trait,
} from '@tallgrass/dex'
import { ELEMENTS } from '@tallgrass/pokemon'
import { ATK, DEF, SPA, SPD, SPE } from '../effects/components.ts'
import { STRUGGLE_ID } from '../effects/mechanics.ts'

const AILMENT_BY_TYPE: Readonly<Record<string, AilmentName>> = {
  Fire: 'burn',
  Poison: 'poison',
  Electric: 'paralysis',
}
const STATIC: Partial<Effect> = { kind: 'ailment', chance: 10, ailments: ['paralysis'] }
/** Nobody sleeps or hides here. */
const IMPOSSIBLE: readonly (Circumstance | '')[] = ['target-asleep', 'user-asleep', 'target-hidden']
/** Arena's moves take no notice of who uses them, or of the move before. */
const IGNORED: readonly (Circumstance | '')[] = ['own-species', 'answers-move', 'answers-twin']
const SHIELD_TRAITS = Trait.protects | Trait.stopsAttacksOnly | Trait.piercing
const KEPT_TRAITS = Trait.contact | Trait.awkward | SHIELD_TRAITS

function translateEffect(move: Move, effect: Effect): Partial<Effect>[] {
  const { kind, stages } = effect
  if (kind === 'protect' || kind === 'sting') return [effect]
  if (kind === 'heal' || kind === 'regenerate') return [{ ...effect, kind: 'regenerate' }]
  if (kind === 'stages' || kind === 'maximise') {
    const merged = [stages[ATK] + stages[SPA], stages[DEF] + stages[SPD], 0, 0, stages[SPE]]
    return merged.some(Boolean) ? [{ ...effect, kind: 'stages', stages: merged }] : []
  }
  const ailment = AILMENT_BY_TYPE[ELEMENTS[move.type]]
  const given = effect.ailments.some((name) => (name === 'toxic' ? 'poison' : name) === ailment)
  return given ? [{ ...effect, ailments: [ailment] }] : []
}

function isBarred(move: Move): boolean {
  const faints = hasTrait(move, Trait.explodes) || move.effects.some(({ kind }) => kind === 'faint')
  const slow = move.timing === 'charge' || move.timing === 'recharge'
  const unplayable = move.support === 'unsupported' || IMPOSSIBLE.includes(move.needs)
  return faints || slow || unplayable || move.fixed !== ''
}

function translate(move: Move): Move {
  const attack = move.category !== 'status'
  const effects = move.effects.flatMap((effect) => translateEffect(move, effect))
  const electric = attack && ELEMENTS[move.type] === 'Electric'
  if (electric && !effects.some(({ kind }) => kind === 'ailment')) effects.push(STATIC)
  // An attack that costs HP in the games, such as Steel Beam, counts as a recoil move.
  const costly = attack && move.cost > 0 && move.id !== STRUGGLE_ID
  return createMove({
    ...move,
    support: isBarred(move) || (!attack && effects.length === 0) ? 'unsupported' : 'full',
    lacks: '',
    power: 0,
    powerRule: '',
    accuracy: 0,
    timing: '',
    drain: move.drain > 0 ? 50 : 0,
    recoil: move.recoil > 0 || costly ? 3 : 0,
    cost: costly ? 0 : move.cost,
    bonus: [...IMPOSSIBLE, ...IGNORED].includes(move.bonus) ? '' : move.bonus,
    needs: IGNORED.includes(move.needs) ? '' : move.needs,
    traits: move.traits & KEPT_TRAITS,
    effects,
    backlash: move.backlash.flatMap((effect) => translateEffect(move, effect)),
  })
}

const translated: Move[] = []

/** A move cut down to a type and the properties that Arena knows. */
export function arenaMove(id: number): Move {
  translated[id] ??= translate(moveById(id))
  return translated[id]
}

export function arenaLikeness(move: Move): string {
  const { minHits, maxHits, critStage, drain, recoil, cost, bonus, needs, priority, effects } = move
  const type = move.category === 'status' ? 'status' : move.type
  const hits = [minHits, maxHits, critStage]
  return JSON.stringify([type, hits, drain, recoil, cost, bonus, needs, priority, effects])
}
