import { assembleWith, type Contents } from '@tallgrass/assembly'
import type { Campaign } from '@tallgrass/engine'
import definition from '../adventure/game.ts'
import contents from '../dist/adventure.json' with { type: 'json' }

/** The short journey: a scrolling world on the Mainline rules, with gyms, a champion and every species. */
export const adventure: Campaign = assembleWith(
  {},
  { definition, contents: contents as unknown as Contents },
)
