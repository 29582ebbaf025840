import { fetchDescriptions } from '../descriptions.ts'
import { stage } from '../media.ts'
import { loadAllScreens } from '../screens/load-screens.ts'
import type { AwaitedGame } from './awaited-game.ts'
import { fetchMoments } from './moment-director.ts'
import { fetchStandardScreen } from './standard-screen.ts'

/**
 * Downloads what the first step could do without, the soonest needed first. Whatever fails here is
 * asked for again when it is needed.
 */
export function loadAhead(game: AwaitedGame): void {
  const { journal, trainer } = game.view({ x: 0, y: 0, width: 0, height: 0 })
  stage.graphics?.atlas.fetchAhead()
  game.fetchStory()
  // Only a Standard journey's Pokémon have a gender.
  const isStandard = trainer.party.some(({ gender }) => gender)
  void Promise.allSettled([
    import('../stage/overworld/daylight.ts'),
    import('../stage/overworld/weather.ts'),
    import('../stage/battle/effects/index.ts'),
    ...(isStandard ? [fetchStandardScreen(), fetchDescriptions()] : []),
  ])
  if (journal) void fetchMoments()
  loadAllScreens()
}
