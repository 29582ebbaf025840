import { add, defineEncounter, Name, store } from '@tallgrass/engine'
import * as v from 'valibot'
import { PURSE, settleDuel, startDuel } from '../battle/duel.ts'
import { Journey } from '../journey.ts'
import { counterTo } from '../starters.ts'
import { challengeOnSight, LONGEST_SIGHT, LOOKOUT, returnToPost, takePost } from './lookout.ts'
import { faceOff } from './people.ts'
import { level, members, OPPONENT, WATCH } from './properties.ts'

const RIVAL = 'Sorrel'

/** The story's rival, who raises the starter that has the edge on the player's. */
export const rematch = defineEncounter({
  id: 'rematch',
  sprite: 'rival',
  solid: true,
  state: LOOKOUT,
  stepRange: LONGEST_SIGHT,
  properties: v.object({ ...OPPONENT, ...WATCH, team: members, level }),
  setup(context) {
    takePost(context)
    add(context.world, context.self, Name.with({ text: RIVAL }))
  },
  onStep: challengeOnSight,
  system(context) {
    const { world, trainer, properties: meeting, answer, say, finish } = context
    const species = counterTo(store(world, Journey).starter[trainer], meeting.level)
    const team = [...meeting.team, { species, level: meeting.level }]
    if (!answer) {
      faceOff(context)
      say(meeting.intro, RIVAL)
      return startDuel(context, team, { music: 'gym' })
    }
    const beaten = settleDuel(context, team, meeting.defeat, PURSE.rival)
    if (!beaten) returnToPost(context)
    finish({ remove: beaten })
  },
})
