// Where the calculator and the rules part. docs/cli.md lists the same kinds.
import { BUILT_IN } from '../../built-in.ts'
import type { DamageSide, StandardDamageCase } from '../damage-rolls.ts'

type Test = (given: StandardDamageCase) => boolean

function moveAmong(...names: string[]): Test {
  return ({ move }) => names.includes(move)
}

function either(test: (side: DamageSide) => boolean): Test {
  return ({ attacker, defender }) => test(attacker) || test(defender)
}

function abilityAmong(...names: string[]): Test {
  return either(({ set }) => names.includes(set.ability ?? ''))
}

function isStaged({ stages = {} }: DamageSide): boolean {
  return Object.keys(stages).length > 0
}

const weighsStats = abilityAmong('Download', 'Protosynthesis', 'Quark Drive')

const KINDS: Readonly<Record<string, Test>> = {
  'a move that the calculator leaves at 0': moveAmong(
    ...['Fissure', 'Guillotine', 'Horn Drill', 'Sheer Cold', 'Super Fang', 'Ruination'],
    ...['Endeavor', 'Psywave', 'Magnitude', 'Present', 'Beat Up', 'Trump Card'],
  ),
  'a move that would fail': moveAmong(
    ...['Aura Wheel', 'Hyperspace Fury', 'Burn Up', 'Double Shock', 'Snore', 'Sky Drop'],
  ),
  'a move that goes by happiness or IVs': moveAmong('Return', 'Frustration', 'Hidden Power'),
  'Fling and Synchronoise': moveAmong('Fling', 'Synchronoise'),
  'a critical hit on a disguise': (given) =>
    Boolean(given.critical) && abilityAmong('Disguise', 'Ice Face')(given),
  'who goes first, for a move with priority': (given) =>
    abilityAmong('Analytic')(given) && BUILT_IN.moves.find(given.move).priority !== 0,
  'a change of form or type': abilityAmong(
    ...['Stance Change', 'Schooling', 'Shields Down', 'Forecast', 'Tera Shift', 'Mimicry'],
  ),
  "Ogerpon's and Terapagos's Terastallization": either(
    ({ set, terastallized }) => Boolean(terastallized) && /^(Ogerpon|Terapagos)/.test(set.species),
  ),
  'their abilities on another species': either(({ set }) =>
    /^(Embody Aspect|Tera Shell)/.test(set.ability ?? ''),
  ),
  'stats that are weighed before the stages': (given) =>
    weighsStats(given) && either(isStaged)(given),
}

/** Why the two may give different rolls for a case, or undefined if they must agree. */
export function knownDifference(given: StandardDamageCase): string | undefined {
  return Object.keys(KINDS).find((kind) => KINDS[kind](given))
}
