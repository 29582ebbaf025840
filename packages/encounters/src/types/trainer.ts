import * as v from 'valibot'
import {
  CHALLENGER,
  challengeOnSight,
  defineEncounter,
  faceEachOther,
  LONGEST_SIGHT,
  ownName,
  Post,
  PURSE,
  property,
  returnToPost,
  settleTrainerBattle,
  startTrainerBattle,
  wildPokemon,
} from '../kit.ts'

/** Challenges on sight, until beaten once. */
export const trainer = defineEncounter({
  id: 'trainer',
  sprite: 'person',
  solid: true,
  state: CHALLENGER,
  stepRange: LONGEST_SIGHT,
  properties: v.object({ name: property.text, ...property.OPPONENT, ...property.WATCH }),
  components: [Post],
  parts: (context) => [...ownName(context), Post.with(context.cell)],
  // A challenge on sight comes before a chase.
  stepsBefore: [wildPokemon],
  onStep: challengeOnSight,
  system(context) {
    const { self, state, properties, answer, say, finish } = context
    const { name, team, intro, defeat } = properties
    if (answer) {
      state.beaten[self] = Number(settleTrainerBattle(context, team, defeat, PURSE.trainer))
      returnToPost(context)
      return finish()
    }
    faceEachOther(context)
    say(state.beaten[self] ? defeat : intro, name)
    if (state.beaten[self]) finish()
    else startTrainerBattle(context, team)
  },
})
