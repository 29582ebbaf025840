// The values on a Pokémon's lines. Each reader throws a `DexError` for one that makes no sense.
import { DexError, quote, type StatTable } from '@tallgrass/dex'
import {
  type Gender,
  NATURES,
  NameIndex,
  suggestion,
  TYPE_NAMES,
  type TypeName,
} from '@tallgrass/dex/standard'
import { STANDARD_ALIASES } from '@tallgrass/dex/standard/aliases'

const STAT_WORDS: Readonly<Record<keyof StatTable, string>> = {
  hp: 'HP',
  atk: 'Atk,Attack',
  def: 'Def,Defense,Defence',
  spa: 'SpA,SpAtk,SAtk,Special Attack,Special,Spc',
  spd: 'SpD,SpDef,SDef,Special Defense,Special Defence',
  spe: 'Spe,Speed',
}
const STATS = Object.entries(STAT_WORDS).flatMap(([stat, words]) =>
  words.split(',').map((name) => ({ name, stat: stat as keyof StatTable })),
)
const STAT_INDEX = new NameIndex(STATS)
/** Spelt just so, `Spd` is Speed, as in old pastes. In any other case it is Sp. Def. */
const EXACT_STATS = new Map<string, keyof StatTable>([
  ...STATS.map(({ name, stat }) => [name, stat] as const),
  ['Spd', 'spe'],
])
/** Showdown's newer client marks the nature here: `252+ Atk / - SpA (Adamant)`. */
const AMOUNT = /^(-?\d+)?([+-])? ?(\p{L}[\p{L}. ]*)$/u

function oneOf<Name extends string>(noun: string, names: readonly Name[]): (text: string) => Name {
  const index = new NameIndex(names.map((name) => ({ name })))
  return (text) => {
    const name = names.includes(text as Name) ? (text as Name) : index.get(text)?.name
    if (name) return name
    throw new DexError(`${quote(text)} is not ${noun}. ${suggestion(index.nearest(text))}`)
  }
}

export const TERA_TYPES: readonly TypeName[] = TYPE_NAMES.filter((name) => name !== 'Typeless')
export const HIDDEN_POWER_TYPES: readonly TypeName[] = TYPE_NAMES.filter(
  (name) => name in STANDARD_ALIASES.hiddenPowerIvs,
)

export const readNature = oneOf(
  'a nature',
  NATURES.map(({ name }) => name),
)
export const readTeraType = oneOf('a Tera type', TERA_TYPES)
export const readHiddenPower = oneOf('a type that Hidden Power can have', HIDDEN_POWER_TYPES)

export function readGender(text: string): Gender {
  if (/^(m|male|f|female|n|none)$/i.test(text)) return text[0].toUpperCase() as Gender
  throw new DexError(`${quote(text)} is not a gender. Give M or F.`)
}

export function readYesOrNo(text: string): boolean {
  if (/^(yes|true|no|false)?$/i.test(text)) return !/^[nf]/i.test(text)
  throw new DexError(`${quote(text)} is neither Yes nor No.`)
}

/** As in Showdown, a number beyond the range becomes the nearest within it. */
export function readAmount(text: string, most: number, say: (text: string) => void): number {
  if (!/^-?\d+$/.test(text))
    throw new DexError(`${quote(text)} is not a whole number from 0 to ${most}.`)
  const amount = Math.max(0, Math.min(most, Number(text)))
  if (amount !== Number(text)) say(`${quote(text)} is outside 0 to ${most}, and becomes ${amount}.`)
  return amount
}

/** Reads `252 Atk / 4 SpD`. */
export function readSpread(
  text: string,
  most: number,
  say: (text: string) => void,
): Partial<StatTable> {
  const spread: { -readonly [Stat in keyof StatTable]?: number } = {}
  for (const piece of text.split(/[/,]/)) {
    const part = piece.trim()
    if (part === '') continue
    const [, amount, mark, word = ''] = AMOUNT.exec(part) ?? []
    const stat = EXACT_STATS.get(word) ?? STAT_INDEX.get(word)?.stat
    if (!stat || !(amount || mark)) {
      const stats = 'HP, Atk, Def, SpA, SpD and Spe'
      throw new DexError(
        `${quote(part)} is not a number and a stat, as in "30 Atk". The stats are ${stats}.`,
      )
    }
    if (!amount) continue
    if (stat in spread) say(`${quote(part)} replaces the earlier ${spread[stat]} for that stat.`)
    spread[stat] = readAmount(amount, most, say)
  }
  return spread
}

/** The nature that a line of EVs marks with a plus and a minus, if it does. */
export function natureMarkedIn(text: string): string | undefined {
  if (!text.includes('+')) return undefined
  const parts = text.split(/[/,]/).map((part) => AMOUNT.exec(part.trim()) ?? [])
  const [raised, lowered] = ['+', '-'].map((sign) => {
    const word = parts.find(([, , mark]) => mark === sign)?.[3] ?? ''
    return EXACT_STATS.get(word) ?? STAT_INDEX.get(word)?.stat
  })
  return NATURES.find(({ raises, lowers }) => raises && raises === raised && lowers === lowered)
    ?.name
}
