// `@smogon/calc` as an oracle for `standardDamageRolls`.
import { calculate, Field, Move, Pokemon } from '@smogon/calc'
import type { DamageSide, StandardDamageCase } from '../damage-rolls.ts'

const STATUSES = {
  burn: 'brn',
  poison: 'psn',
  toxic: 'tox',
  paralysis: 'par',
  sleep: 'slp',
  freeze: 'frz',
} as const
const WEATHERS: Readonly<Record<string, string>> = {
  rain: 'Rain',
  sun: 'Sun',
  sandstorm: 'Sand',
  snow: 'Snow',
}
/** The calculator has to be told that these have been set off. */
const SET_OFF_ON_ENTRY = ['Intrepid Sword', 'Dauntless Shield', 'Slow Start']

function pokemonOf({ set, stages, ailment, terastallized }: DamageSide): Pokemon {
  const { species, level, ability, item, nature, evs, ivs, gender, teraType } = set
  return new Pokemon(9, species === 'Aegislash' ? 'Aegislash-Shield' : species, {
    ...{ level, ability, item, nature, evs, ivs, gender },
    abilityOn: SET_OFF_ON_ENTRY.includes(ability ?? ''),
    boostedStat: 'auto',
    boosts: { ...stages },
    status: ailment && STATUSES[ailment],
    teraType: terastallized ? teraType : undefined,
  } as never)
}

/** The 16 rolls of the first hit, lowest first. */
export function calculatorRolls(given: StandardDamageCase): number[] {
  const { field = [], screens = [] } = given
  const { damage } = calculate(
    9,
    pokemonOf(given.attacker),
    pokemonOf(given.defender),
    new Move(9, given.move, { isCrit: given.critical, isStellarFirstUse: true }),
    new Field({
      weather: field.map((name) => WEATHERS[name]).find(Boolean),
      terrain: field.find((name) => name.endsWith(' Terrain'))?.split(' ')[0],
      defenderSide: {
        isReflect: screens.includes('Reflect'),
        isLightScreen: screens.includes('Light Screen'),
        isAuroraVeil: screens.includes('Aurora Veil'),
      },
    } as never),
  )
  const isByHit = Array.isArray(damage) && damage.length !== 16
  const first = isByHit ? damage[0] : damage
  return typeof first === 'number' ? Array(16).fill(first) : (first as number[])
}
