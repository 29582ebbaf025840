import type { Plugin } from '@tallgrass/engine'
import { askName, setRespawn, takeName } from '@tallgrass/gameplay'
import { playKnot, starterScene } from '@tallgrass/gameplay/story'
import { defineEncounter, nextArea, travel } from '@tallgrass/overworld'
import type { FolderIndex } from './contents.ts'
import type { CampaignDefinition } from './define-campaign.ts'

/** A name, a starter, the first map, and then the campaign's own opening knot. */
export function openingOf(definition: CampaignDefinition, index: FolderIndex): Plugin {
  const { start, opening, host = 'Professor' } = definition
  const greeting = definition.greeting ?? (definition.host && 'Hello there! What is your name?')
  return defineEncounter({
    id: 'campaign-opening',
    scene: true,
    sprite: definition.cast?.[host] ?? 'professor',
    state: { part: 'string' },
    system(context) {
      const { world, self, state, answer, finish } = context
      if (state.part[self] === 'knot') return finish()
      if (state.part[self] === '') {
        if (!answer) return askName(context, host, greeting)
        takeName(context, host)
        state.part[self] = 'starter'
        // On a player's own areas no scene is played, so none would offer them.
        if ((!index.givesStarter || world.origin.areas) && index.starters.length > 0) {
          return context.start(starterScene, { speaker: host })
        }
      }
      if (world.origin.areas) nextArea(world)
      else travel(world, start)
      setRespawn(world)
      // The knot directs those who stand on the campaign's own first map.
      if (typeof opening !== 'string' || world.origin.areas) return finish()
      state.part[self] = 'knot'
      playKnot(world, opening)
    },
  })
}
