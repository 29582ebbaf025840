import { store } from '@tallgrass/engine'
import { defineEncounter } from '@tallgrass/overworld'
import { Name } from '@tallgrass/pokemon'
import * as v from 'valibot'
import { PURSE, settleDuel, startDuel } from '../battle/duel.ts'
import { Journey } from '../journey.ts'
import { counterTo } from '../starters.ts'
import { wildPokemon } from '../wild/wild-pokemon.ts'
import { challengeOnSight, LONGEST_SIGHT, LOOKOUT, returnToPost } from './lookout.ts'
import { faceOff, forgetCopies, Post } from './people.ts'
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
  components: [Post],
  parts: ({ cell }) => [Name.with({ text: RIVAL }), Post.with(cell)],
  ...forgetCopies('rematch'),
  stepsBefore: [wildPokemon],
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
