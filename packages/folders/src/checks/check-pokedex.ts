import { baseOfForm, type DexSpecies, findSpecies, lookUpSpecies, quote } from '@tallgrass/dex'
import { wildSpeciesOf } from '@tallgrass/gameplay'
import { unobtainable } from '../obtaining/unobtainable.ts'
import type { Survey } from './survey.ts'

function speciesOf(name: string): DexSpecies {
  const base = lookUpSpecies(name) ? undefined : baseOfForm(name)
  if (base) throw new Error(`${quote(name)} is a form. List ${base.name}, which covers them all.`)
  return findSpecies(name)
}

export function checkPokedex({ definition, manifest, maps, report }: Survey): void {
  if (!definition.pokedex) return
  const listed = new Set<DexSpecies>()
  for (const name of definition.pokedex) {
    const species = report.expect(manifest, '"pokedex"', () => speciesOf(name))
    if (!species) continue
    if (listed.has(species)) report.error(manifest, `"pokedex" lists ${species.name} twice.`)
    listed.add(species)
  }
  for (const [id, { area }] of maps) {
    const strays = wildSpeciesOf(area).filter((species) => !listed.has(species))
    if (strays.length === 0) continue
    const names = strays.map(({ name }) => name).join(', ')
    report.notice(manifest, `"pokedex" leaves out ${names}, wild in the map ${quote(id)}.`)
  }
}

/** It reads all else as sound, so it waits until there is no error. */
export function checkObtainable(survey: Survey): void {
  const { definition, manifest, report } = survey
  const isStandard = !definition.rules || definition.rules.id === 'standard'
  if (!definition.pokedex || !isStandard || report.errors.size > 0) return
  const missing = unobtainable(survey)
  if (missing.length === 0) return
  report.notice(manifest, `"pokedex" lists ${missing.join(', ')}, which one game cannot obtain.`)
}
