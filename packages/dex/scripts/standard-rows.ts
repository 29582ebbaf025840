import { Dex, type Item, type Species } from '@pkmn/dex'
import type { SpeciesRow } from '../src/species.ts'
import type { FormRow, StoredForm } from '../src/standard/forms.ts'
import type { AbilityFlag, ItemFacts } from '../src/standard/shapes.ts'
import { TYPE_ORDER } from './type-order.ts'

const ABILITY_FLAGS: Readonly<Record<string, AbilityFlag>> = {
  breakable: 'breakable',
  cantsuppress: 'permanent',
  notransform: 'notWhenTransformed',
  noentrain: 'notByEntrainment',
  failroleplay: 'notByRolePlay',
  failskillswap: 'notBySkillSwap',
  notrace: 'notByTrace',
}

const forms = Dex.species
  .all()
  .filter(({ num, forme }) => num > 0 && !/Mega|Gmax|Eternamax/.test(forme))
  .filter(({ isNonstandard }) => !['Custom', 'CAP', 'Future'].includes(isNonstandard ?? ''))
  .sort((a, b) => a.num - b.num || Number(a.forme !== '') - Number(b.forme !== ''))

function wholeRow(form: Species): Record<keyof FormRow, unknown> {
  const { hp, atk, def, spa, spd, spe } = form.baseStats
  return {
    number: form.num,
    types: form.types.map((type) => TYPE_ORDER.indexOf(type)),
    stats: [hp, atk, def, spa, spd, spe],
    weight: form.weighthg,
    abilities: Object.values(form.abilities),
    gender: form.gender,
    canEvolve: form.nfe,
    paradox: form.tags.includes('Paradox'),
    outOfBattle: [form.battleOnly].flat()[0],
    item: form.requiredItems?.find((name) => !name.endsWith(' Z')),
    teraType: form.requiredTeraType ?? '',
  }
}

function formRow(form: Species): Partial<FormRow> {
  const usual: Record<string, unknown> = form.forme
    ? wholeRow(Dex.species.get(form.baseSpecies))
    : { gender: '', canEvolve: false, paradox: false, teraType: '' }
  const own = Object.entries(wholeRow(form)).filter(
    ([key, value]) => key === 'number' || JSON.stringify(value) !== JSON.stringify(usual[key]),
  )
  return Object.fromEntries(own)
}

export function standardFormRows(): Record<string, Partial<FormRow>> {
  const rows = forms.flatMap((form) => [
    [form.name, formRow(form)] as const,
    ...(form.cosmeticFormes ?? []).map((name) => [name, { number: form.num }] as const),
  ])
  return Object.fromEntries(rows.map(([name, row]) => [name.normalize('NFC'), row]))
}

/** Every page that has the forms has the Pokédex too, so what that says is left out. */
export function storedForms(
  rows: Readonly<Record<string, Partial<FormRow>>>,
  species: readonly SpeciesRow[],
): StoredForm[] {
  let number = 0
  return Object.entries(rows).map(([formName, row]) => {
    const whole = { name: formName, ...row }
    if (row.number !== number + 1) return whole
    const [name, types, stats, weight] = species[number++]
    const known: Record<string, unknown> = { name, number, types, stats, weight }
    const own = Object.entries(whole).filter(
      ([key, value]) => JSON.stringify(value) !== JSON.stringify(known[key]),
    )
    return Object.fromEntries(own)
  })
}

export function standardAbilityRows(): Record<string, AbilityFlag[]> {
  const current = Dex.abilities.all().filter(({ isNonstandard }) => !isNonstandard)
  return Object.fromEntries(
    current.map(({ name, flags }) => [
      name,
      Object.keys(flags).flatMap((flag) => ABILITY_FLAGS[flag] ?? []),
    ]),
  )
}

function itemRow(item: Item): ItemFacts {
  const { naturalGift } = item
  return {
    fling: item.fling?.basePower,
    berry: item.isBerry || undefined,
    gift: naturalGift && [naturalGift.type, naturalGift.basePower],
    plate: item.onPlate,
    memory: item.onMemory,
    drive: item.onDrive,
  } as ItemFacts
}

/** The current items, and the older ones that a form needs. */
export function standardItemRows(): Record<string, ItemFacts> {
  const needed = new Set(forms.map((form) => wholeRow(form).item))
  const items = Dex.items.all().filter((item) => !item.isNonstandard || needed.has(item.name))
  return Object.fromEntries(items.map((item) => [item.name, itemRow(item)]))
}
