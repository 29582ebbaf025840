import { Dex } from '@pkmn/dex'
import type { EvolutionRule } from '../src/standard/journey.ts'
import { learnsetRow } from './species-rows.ts'
import { learnedBy } from './standard-learnset-rows.ts'

const NO_EGGS = 'Undiscovered'

/** By Pokédex number: how many in eight are female, and then its egg groups. */
export function breedingRows(names: readonly string[]): (number | string)[][] {
  return names.map((name) => {
    const { genderRatio, eggGroups } = Dex.species.get(name)
    return [genderRatio.F * 8, ...eggGroups.filter((group) => group !== NO_EGGS)]
  })
}

/** The learnsets by level of the forms whose species has another. */
export async function formLearnsetRows(forms: object): Promise<Record<string, number[]>> {
  const rows: Record<string, number[]> = {}
  for (const name of Object.keys(forms)) {
    const form = Dex.species.get(name)
    const own = await learnsetRow(form)
    const usual = await learnsetRow(Dex.species.get(form.baseSpecies))
    if (own.length > 0 && own.join() !== usual.join()) rows[name] = own
  }
  return rows
}

/**
 * In the order of the forms: the gaps between the numbers of the moves that each learns, less those
 * that it learns by level or as an earlier form. A form that learns as its species does has null.
 */
export async function machineRows(
  forms: object,
  moves: object,
  evolutions: Readonly<Record<string, readonly EvolutionRule[]>>,
): Promise<(number[] | null)[]> {
  const rows: (number[] | null)[] = []
  for (const name of Object.keys(forms)) {
    const form = Dex.species.get(name)
    const from = Object.keys(evolutions).find((one) =>
      evolutions[one].some(({ into }) => into === name),
    )
    const byLevel = (await learnsetRow(form)).filter((_, index) => index % 2 === 1)
    const known = [...byLevel, ...(from ? await learnedBy(from, moves) : [])]
    const all = await learnedBy(name, moves)
    const isUsual = all.join() === (await learnedBy(form.baseSpecies, moves)).join()
    const numbers = all.filter((number) => !known.includes(number))
    const gaps = numbers.map((number, index) => number - (numbers[index - 1] ?? 0))
    rows.push(isUsual && name !== form.baseSpecies.normalize('NFC') ? null : gaps)
  }
  return rows
}
