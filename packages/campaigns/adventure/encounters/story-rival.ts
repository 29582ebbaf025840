import {
  CHALLENGER,
  challengeOnSight,
  defineEncounter,
  faceEachOther,
  Journey,
  LONGEST_SIGHT,
  Name,
  Post,
  PURSE,
  property,
  returnToPost,
  settleTrainerBattle,
  startTrainerBattle,
  store,
  wildPokemon,
} from 'tallgrass/campaign'
import * as v from 'valibot'
import { counterTo } from '../starters.ts'

const RIVAL = 'Sorrel'

/** The story's rival, who raises the starter that has the edge on the player's. */
export const storyRival = defineEncounter({
  // Saves and maps know it by this id.
  id: 'rematch',
  sprite: 'rival',
  solid: true,
  state: CHALLENGER,
  stepRange: LONGEST_SIGHT,
  properties: (game) =>
    property.shape({
      ...property.OPPONENT,
      ...property.WATCH,
      // It may be empty, since the starter is added.
      team: v.lazy((given) => (Array.isArray(given) ? property.members : property.teamIn(game))),
      meeting: property.optional(property.wholeNumber(0)),
      level: property.level,
    }),
  components: [Post],
  parts: ({ cell }) => [Name.with({ text: RIVAL }), Post.with(cell)],
  stepsBefore: [wildPokemon],
  onStep: challengeOnSight,
  system(context) {
    const { world, trainer, properties: meeting, answer, say, finish } = context
    const species = counterTo(store(world, Journey).starter[trainer], meeting.level)
    const team = [...meeting.team, { species, level: meeting.level }]
    if (!answer) {
      faceEachOther(context)
      say(meeting.intro, RIVAL)
      return startTrainerBattle(context, team, { music: 'gym' })
    }
    const beaten = settleTrainerBattle(context, team, meeting.defeat, PURSE.rival)
    if (!beaten) returnToPost(context)
    finish({ remove: beaten })
  },
})
