import { Dex, type Species } from '@pkmn/dex'
import type { EvolutionRule } from '../src/standard/journey.ts'

type Needs = Omit<EvolutionRule, 'into'>

const CONDITIONS: Readonly<Record<string, Needs>> = {
  'at night': { time: 'night' },
  'during the day': { time: 'day' },
  'from a special Rockruff during the evening': { time: 'evening' },
  'with an Atk stat > its Def stat': { higher: 'atk' },
  'with an Atk stat < its Def stat': { higher: 'def' },
  'with an Atk stat equal to its Def stat': { higher: 'neither' },
  'with a Remoraid in party': { beside: 'Remoraid' },
  'with a Shelmet': { beside: 'Shelmet' },
  'with a Karrablast': { beside: 'Karrablast' },
  'with a Dark-type in the party': { besideType: 'Dark' },
}

/** By the species that it becomes: in place of what needs a place, a gesture or a tally. */
const STAND_INS: Readonly<Record<string, Needs>> = {
  Shedinja: { isShed: true },
  Probopass: { use: 'Thunder Stone' },
  Sylveon: { friendship: true, moveType: 'Fairy' },
  Malamar: {},
  Goodra: {},
  'Sirfetch’d': { level: 30 },
  Runerigus: { level: 34 },
  Alcremie: { use: 'Strawberry Sweet' },
  Urshifu: { level: 40 },
  Wyrdeer: { move: 'Psyshield Bash' },
  Ursaluna: { use: 'Peat Block' },
  Kleavor: { use: 'Black Augurite' },
  Basculegion: { move: 'Wave Crash' },
  Overqwil: { move: 'Barb Barrage' },
  Annihilape: { move: 'Rage Fist' },
  Pawmot: { friendship: true },
  Brambleghast: { friendship: true },
  Rabsca: { friendship: true },
  Kingambit: { level: 60 },
  Gholdengo: { level: 45 },
}

function oddNeeds({ name, baseSpecies, evoCondition }: Species): Needs {
  const needs = STAND_INS[baseSpecies] ?? (evoCondition ? CONDITIONS[evoCondition] : {})
  if (!needs) throw new Error(`${name} evolves "${evoCondition}", which needs a stand-in.`)
  return needs
}

function needsOf(form: Species): Needs {
  const { evoType, evoItem, gender, prevo = '' } = form
  const isUsed = evoType === 'useItem'
  return {
    level: form.evoLevel,
    use: evoType === 'trade' ? 'Linking Cord' : isUsed ? evoItem : undefined,
    holds: isUsed ? undefined : evoItem,
    friendship: evoType === 'levelFriendship' || undefined,
    move: form.evoMove,
    gender:
      (gender === 'M' || gender === 'F') && !Dex.species.get(prevo).gender ? gender : undefined,
    ...oddNeeds(form),
  }
}

/** Showdown has every look of Gastrodon come from the usual Shellos. Here each keeps its look. */
function sourcesOf(name: string, names: readonly string[]): string[] {
  const { prevo, baseSpecies, otherFormes, cosmeticFormes } = Dex.species.get(name)
  if (!prevo) return []
  const namesake = prevo + name.slice(baseSpecies.length)
  const looks: readonly string[] = Dex.species.get(prevo).cosmeticFormes ?? []
  if (looks.includes(namesake)) return [namesake]
  if (name !== baseSpecies || otherFormes || cosmeticFormes) return [prevo]
  const leadsHere = (other: string): boolean =>
    !!Dex.species.get(other).evos?.some((to) => to === name)
  return [...new Set([prevo, ...names.filter(leadsHere)])]
}

/** By the form that evolves. */
export function evolutionRows(forms: object): Record<string, EvolutionRule[]> {
  const names = Object.keys(forms)
  const rows: Record<string, EvolutionRule[]> = {}
  for (const into of names) {
    for (const source of sourcesOf(into, names)) {
      const from = source.normalize('NFC')
      rows[from] = [...(rows[from] ?? []), { into, ...needsOf(Dex.species.get(into)) }]
    }
  }
  return rows
}
