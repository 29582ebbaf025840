import { Dex, type HitEffect, type Move, type SecondaryEffect } from '@pkmn/dex'
import type { Impact, MoveFacts, MoveFlag, MoveTarget } from '../src/standard/shapes.ts'
import { AILMENTS } from './move-rows.ts'

const FLAGS: Readonly<Record<string, MoveFlag>> = {
  contact: 'contact',
  protect: 'blockable',
  reflectable: 'reflectable',
  snatch: 'snatchable',
  mirror: 'mirrorable',
  bypasssub: 'passesSubstitute',
  sound: 'sound',
  punch: 'punch',
  bite: 'bite',
  pulse: 'pulse',
  bullet: 'bullet',
  slicing: 'slicing',
  wind: 'wind',
  powder: 'powder',
  dance: 'dance',
  heal: 'healing',
  defrost: 'thawsUser',
  thawsTarget: 'thawsTarget',
  charge: 'charges',
  recharge: 'recharges',
  futuremove: 'delayed',
  gravity: 'airborne',
  minimize: 'tramples',
  cantusetwice: 'notTwice',
  mustpressure: 'alwaysPressured',
  callsMove: 'callsMove',
  sleepUsable: 'usableAsleep',
  breaksProtect: 'breaksProtection',
  ignoreAbility: 'ignoresAbility',
  ignoreDefensive: 'ignoresStages',
  willCrit: 'alwaysCritical',
  multiaccuracy: 'rollsEachHit',
  hasCrashDamage: 'crashes',
  hasSheerForceBoost: 'suitsSheerForce',
  noPPBoosts: 'noPpUps',
  metronome: 'byMetronome',
  noassist: 'notByAssist',
  failcopycat: 'notByCopycat',
  failencore: 'notByEncore',
  failinstruct: 'notByInstruct',
  failmefirst: 'notByMeFirst',
  failmimic: 'notByMimic',
  noparentalbond: 'notByParentalBond',
  nosketch: 'notBySketch',
  nosleeptalk: 'notBySleepTalk',
}

const TARGETS: Readonly<Record<string, MoveTarget>> = {
  allAdjacent: 'all foes',
  allAdjacentFoes: 'all foes',
  self: 'self',
  adjacentAllyOrSelf: 'self',
  allies: 'self',
  adjacentAlly: 'ally',
  allySide: 'own side',
  foeSide: 'foe side',
  allyTeam: 'team',
  all: 'field',
}

/** Any other condition has the name of the move that starts it. */
const CONDITIONS: Readonly<Record<string, string>> = {
  confusion: 'confusion',
  flinch: 'flinch',
  partiallytrapped: 'bound',
  mustrecharge: 'recharge',
  lockedmove: 'rampage',
  raindance: 'rain',
  sunnyday: 'sun',
  sandstorm: 'sandstorm',
  snowscape: 'snow',
  hail: 'hail',
}

function conditionOf(id: string | undefined): string | undefined {
  return id && (CONDITIONS[id.toLowerCase()] ?? Dex.moves.get(id).name)
}

function impactOf(hit: (HitEffect & { chance?: number }) | null | undefined): Impact | undefined {
  if (!hit?.boosts && !hit?.status && !hit?.volatileStatus) return undefined
  return {
    chance: hit.chance,
    stages: hit.boosts ?? undefined,
    ailment: hit.status && AILMENTS[hit.status],
    condition: conditionOf(hit.volatileStatus),
  }
}

function sideEffectOf(secondary: SecondaryEffect): object {
  const { chance, self } = secondary
  return { ...impactOf(self ?? secondary), chance, onUser: self ? true : undefined }
}

function flagsOf(move: Move): MoveFlag[] {
  const facts: Record<string, unknown> = { ...move, heal: false, ...move.flags }
  // Metronome calls no move that the games have retired.
  if (move.isNonstandard === 'Past') facts.metronome = false
  return Object.keys(FLAGS).flatMap((key) => (facts[key] ? [FLAGS[key]] : []))
}

function shareOf(fraction: readonly number[] | null | undefined): number | undefined {
  return fraction ? fraction[0] / fraction[1] : undefined
}

function rowOf(move: Move): MoveFacts & { number: number } {
  const sacrifice = move.selfdestruct === 'always' ? 'always' : 'if it hits'
  const switches = move.selfSwitch ? 'user' : 'target'
  return {
    number: move.num,
    type: move.type,
    category: move.category.toLowerCase(),
    pp: move.pp,
    power: move.basePower || undefined,
    accuracy: move.accuracy === true ? undefined : move.accuracy,
    priority: move.priority || undefined,
    target: TARGETS[move.target],
    flags: flagsOf(move),
    critStage: (move.critRatio ?? 1) - 1 || undefined,
    hits: Array.isArray(move.multihit) ? '2-5' : move.multihit,
    drain: shareOf(move.drain),
    recoil: shareOf(move.recoil),
    heal: shareOf(move.heal),
    ...impactOf(move),
    user: impactOf(move.self),
    userAfterwards: impactOf(move.selfBoost),
    sideEffects: move.secondaries?.map(sideEffectOf),
    sideCondition: conditionOf(move.sideCondition ?? move.slotCondition),
    fieldCondition: conditionOf(move.weather ?? move.terrain ?? move.pseudoWeather),
    switches: move.selfSwitch || move.forceSwitch ? switches : undefined,
    sacrifice: move.selfdestruct ? sacrifice : undefined,
    attackStat: move.overrideOffensiveStat,
    defenceStat: move.overrideDefensiveStat,
  } as MoveFacts & { number: number }
}

async function learnedByLevel(): Promise<Set<string>> {
  const species = Dex.species.all().filter(({ num }) => num > 0)
  const learnsets = await Promise.all(species.map(({ id }) => Dex.learnsets.get(id)))
  const lessons = learnsets.flatMap(({ learnset = {} }) => Object.entries(learnset))
  return new Set(lessons.flatMap(([id, how]) => (how.some((way) => way[1] === 'L') ? [id] : [])))
}

function isOnlyCalled(move: Move): boolean {
  return move.isNonstandard === 'Unobtainable' && Boolean(move.flags.metronome)
}

/** The current moves, those that Metronome calls, and every older one that is learned by level. */
export async function standardMoveRows(): Promise<Record<string, MoveFacts>> {
  const learned = await learnedByLevel()
  const moves = Dex.moves
    .all()
    .filter((move) => !move.isNonstandard || learned.has(move.id) || isOnlyCalled(move))
    .filter(({ name }) => !name.startsWith('Hidden Power '))
    .sort((a, b) => a.num - b.num)
  return Object.fromEntries(moves.map((move) => [move.name, rowOf(move)]))
}
