import { boulder, nursery, plate } from '@tallgrass/encounters'
import type { Campaign } from '@tallgrass/engine'
import { inkScenes } from '@tallgrass/gameplay/ink'
import { difficultyChoice, standardJourney } from '@tallgrass/gameplay/standard'
import { assembleWith, type Folder } from './assemble.ts'

/** Puts any campaign together. It brings the Standard rules and ink, whether or not they are used. */
export function assemble(folder: Folder): Campaign {
  const standard = [standardJourney, nursery, boulder, plate]
  return assembleWith({ standard, ink: inkScenes, difficulty: difficultyChoice }, folder)
}
