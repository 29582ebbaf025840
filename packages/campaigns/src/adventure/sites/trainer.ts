import { defineEncounter } from '@tallgrass/overworld'
import * as v from 'valibot'
import { PURSE, settleDuel, startDuel } from '../battle/duel.ts'
import { wildPokemon } from '../wild/wild-pokemon.ts'
import { challengeOnSight, LONGEST_SIGHT, LOOKOUT, returnToPost } from './lookout.ts'
import { faceOff, forgetCopies, ownName, Post } from './people.ts'
import { OPPONENT, text, WATCH } from './properties.ts'

/** Challenges on sight, until beaten once. */
export const trainer = defineEncounter({
  id: 'trainer',
  sprite: 'person',
  solid: true,
  state: LOOKOUT,
  stepRange: LONGEST_SIGHT,
  properties: v.object({ name: text, ...OPPONENT, ...WATCH }),
  components: [Post],
  parts: (context) => [...ownName(context), Post.with(context.cell)],
  ...forgetCopies('trainer'),
  // A challenge on sight comes before a chase.
  stepsBefore: [wildPokemon],
  onStep: challengeOnSight,
  system(context) {
    const { self, state, properties, answer, say, finish } = context
    const { name, team, intro, defeat } = properties
    if (answer) {
      state.beaten[self] = Number(settleDuel(context, team, defeat, PURSE.trainer))
      returnToPost(context)
      return finish()
    }
    faceOff(context)
    say(state.beaten[self] ? defeat : intro, name)
    if (state.beaten[self]) finish()
    else startDuel(context, team)
  },
})
