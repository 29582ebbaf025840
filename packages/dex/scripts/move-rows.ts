import { Dex, type HitEffect, type Move as Source } from '@pkmn/dex'
import type { MoveRow } from '../src/create-move.ts'
import { type AilmentName, type Capability, type Effect, Trait } from '../src/move-shape.ts'
import { PARTIAL, UNSUPPORTED } from './move-gaps.ts'
import { MOVE_RULES, stagesOf } from './move-rules.ts'
import { TYPE_ORDER } from './type-order.ts'

export const AILMENTS: Readonly<Record<string, AilmentName>> = {
  brn: 'burn',
  psn: 'poison',
  tox: 'toxic',
  par: 'paralysis',
  slp: 'sleep',
  frz: 'freeze',
}
const OWN_SIDE = ['self', 'allies', 'adjacentAllyOrSelf']
const ALWAYS_CRITICAL = 3

function lists(ids: string, move: Source): boolean {
  return ids.split(' ').includes(move.id)
}

function effectsIn(hit: HitEffect | undefined, onUser: boolean, chance = 100): Partial<Effect>[] {
  const effects: Partial<Effect>[] = []
  if (hit?.boosts) effects.push({ stages: stagesOf(hit.boosts) })
  if (hit?.status) effects.push({ kind: 'ailment', ailments: [AILMENTS[hit.status]] })
  if (hit?.volatileStatus === 'confusion') effects.push({ kind: 'confuse' })
  if (hit?.volatileStatus === 'flinch') effects.push({ kind: 'flinch' })
  return effects.map((effect) => ({
    ...effect,
    ...(onUser && { onUser }),
    ...(chance < 100 && { chance }),
  }))
}

function effectsOf(move: Source): Partial<Effect>[] {
  // Each hit, as of Twineedle, has its own chance of the side effect.
  const hits = typeof move.multihit === 'number' ? move.multihit : 1
  const secondaries = Array.from({ length: hits }, () => move.secondaries ?? []).flat()
  return [
    ...effectsIn(move, OWN_SIDE.includes(move.target)),
    ...effectsIn(move.self ?? undefined, true, (move.self as { chance?: number })?.chance),
    ...effectsIn(move.selfBoost, true),
    ...secondaries.flatMap((secondary) => [
      ...effectsIn(secondary, false, secondary.chance),
      ...effectsIn(secondary.self, true, secondary.chance),
    ]),
  ]
}

function traitsOf(move: Source): number {
  const present: Partial<Record<keyof typeof Trait, unknown>> = {
    contact: move.flags.contact,
    powder: move.flags.powder,
    piercing: !move.flags.protect,
    breaksShields: move.breaksProtect,
    thaws: move.flags.defrost,
    explodes: move.selfdestruct === 'always',
    awkward: move.selfdestruct,
    crashes: move.hasCrashDamage,
    tiring: 'cantusetwice' in move.flags,
    ignoresStages: move.ignoreDefensive,
    usesDefence: move.overrideOffensiveStat === 'def',
    usesTargetAttack: move.overrideOffensivePokemon === 'target',
    hitsDefence: move.overrideDefensiveStat === 'def',
    heedsChart: move.category === 'Status' && !move.ignoreImmunity,
  }
  const names = Object.keys(Trait) as (keyof typeof Trait)[]
  return names.reduce((traits, name) => (present[name] ? traits | Trait[name] : traits), 0)
}

function timingOf(move: Source): MoveRow['timing'] {
  if (move.flags.charge) return 'charge'
  if (move.flags.recharge) return 'recharge'
  return move.self?.volatileStatus === 'lockedmove' ? 'rampage' : undefined
}

function readData(move: Source): MoveRow {
  const hits = [move.multihit ?? []].flat()
  return {
    id: move.num,
    name: move.name,
    type: TYPE_ORDER.indexOf(move.type),
    category: move.category.toLowerCase() as MoveRow['category'],
    power: typeof move.damage === 'number' ? move.damage : move.basePower,
    accuracy: move.accuracy === true ? 0 : move.accuracy,
    pp: move.pp,
    priority: move.priority,
    aimed: [...OWN_SIDE, 'all'].includes(move.target) ? false : undefined,
    minHits: hits[0],
    maxHits: hits.at(-1),
    critStage: move.willCrit ? ALWAYS_CRITICAL : (move.critRatio ?? 1) - 1,
    drain: move.drain && (100 * move.drain[0]) / move.drain[1],
    recoil: move.recoil && Math.round(move.recoil[1] / move.recoil[0]),
    fixed: move.damage === 'level' ? 'level' : move.damage ? 'constant' : undefined,
    timing: timingOf(move),
    traits: traitsOf(move),
    effects: effectsOf(move),
  }
}

function addRule(row: MoveRow, rule: MoveRow): MoveRow {
  const waits = rule.needs && rule.needs !== 'own-species'
  return {
    ...row,
    ...rule,
    traits: (row.traits ?? 0) | (rule.traits ?? 0) | (waits ? Trait.awkward : 0),
    effects: [...(row.effects ?? []), ...(rule.effects ?? [])],
  }
}

function capabilitiesOf({ category, effects = [] }: MoveRow): Capability[] {
  const own = category === 'status' ? effects.filter((effect) => effect.onUser) : []
  const does = (kind: Effect['kind']): boolean => own.some((effect) => effect.kind === kind)
  const raises = (stat: number): boolean => own.some(({ stages = [] }) => stages[stat] > 0)
  const capabilities: Capability[] = []
  if (does('heal')) capabilities.push('heal')
  if (raises(0) || raises(2)) capabilities.push('boost')
  if (raises(1) || raises(3) || does('protect')) capabilities.push('guard')
  return capabilities
}

function isPlayable(move: Source, row: MoveRow): boolean {
  if (lists(UNSUPPORTED, move)) return false
  if (row.category === 'status') return Boolean(row.effects?.length)
  return Boolean(row.power || row.powerRule || row.fixed)
}

function withoutDefaults(row: MoveRow): MoveRow {
  const kept = Object.entries(row).filter(([, value]) =>
    Array.isArray(value) ? value.length > 0 : value !== 0,
  )
  return Object.fromEntries(kept)
}

function moveRow(move: Source): MoveRow {
  const rules = MOVE_RULES.filter(([ids]) => lists(ids, move)).map(([, rule]) => rule)
  const row = rules.reduce(addRule, readData(move))
  if (!isPlayable(move, row)) {
    const { id, name, type, category, pp } = row
    return { id, name, type, category, pp, support: 'unsupported' }
  }
  const lacks = PARTIAL.find(([ids]) => lists(ids, move))?.[1]
  return { ...row, capabilities: capabilitiesOf(row), ...(lacks && { support: 'partial', lacks }) }
}

function isOfMainGames(move: Source): boolean {
  const variant = move.name.startsWith('Hidden Power ')
  const standard = !move.isNonstandard || ['Past', 'Unobtainable'].includes(move.isNonstandard)
  return move.num > 0 && standard && !variant && !move.isZ && !move.isMax
}

export function moveRows(): MoveRow[] {
  const moves = Dex.moves.all().filter(isOfMainGames)
  return moves
    .sort((a, b) => a.num - b.num)
    .map(moveRow)
    .map(withoutDefaults)
}
