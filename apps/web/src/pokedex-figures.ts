import { lookUpSpecies, speciesByNumber } from '@tallgrass/dex'
import { ELEMENTS, type ElementName } from '@tallgrass/pokemon'
import { setSpeciesNames } from './battle/species-names.ts'
import { setElementsLookup } from './stage/sprite-urls.ts'

export function typesOf(species: number): ElementName[] {
  return speciesByNumber(species).types.map((type) => ELEMENTS[type])
}

// Once the Pokédex is loaded, a drawn figure can take its colours and features from its types.
setElementsLookup(typesOf)
setSpeciesNames((species) => lookUpSpecies(species)?.name)
