import {
  CHALLENGER,
  canBattle,
  challengeOnSight,
  defineEncounter,
  faceEachOther,
  findStrategy,
  LONGEST_SIGHT,
  noteBeaten,
  ownName,
  Post,
  PURSE,
  playKnot,
  property,
  returnToPost,
  settleTrainerBattle,
  startTrainerBattle,
  wildPokemon,
} from '../kit.ts'

const { about, optional, text } = property

/** Battles the player until beaten. */
export const trainer = defineEncounter({
  id: 'trainer',
  about: 'Challenges the player on sight, or when spoken to, until beaten once.',
  sprite: 'person',
  solid: true,
  state: CHALLENGER,
  stepRange: LONGEST_SIGHT,
  properties: (game) =>
    property.shape({
      name: about('What the trainer is called.', text),
      team: about('`Pidgey 5, Rattata 6`, or a Showdown paste.', property.teamIn(game)),
      intro: about(
        'What is said before the battle.',
        optional(text, 'You there! Let us see what you have got.'),
      ),
      defeat: about('What is said on losing.', optional(text, 'Well fought.')),
      farewell: about(
        'What is said from then on; the same as `defeat` unless given.',
        optional(text),
      ),
      after: about('A knot to play after the win.', optional(text)),
      ...property.WATCH,
      ...property.TACTICS,
    }),
  components: [Post],
  parts: (context) => [...ownName(context), Post.with(context.cell)],
  // A challenge on sight comes before a chase.
  stepsBefore: [wildPokemon],
  onStep: challengeOnSight,
  system(context) {
    const { world, trainer, self, state, properties, answer, say, finish } = context
    const {
      name,
      team,
      intro,
      defeat,
      farewell = defeat,
      after,
      strategy,
      music,
      prize,
    } = properties
    if (answer && state.beaten[self]) return finish()
    if (answer) {
      state.beaten[self] = Number(settleTrainerBattle(context, team, defeat, PURSE.trainer, prize))
      returnToPost(context)
      if (state.beaten[self]) noteBeaten(world, self)
      return state.beaten[self] && after ? playKnot(world, after) : finish()
    }
    faceEachOther(context)
    if (state.beaten[self]) say(farewell, name)
    else if (!canBattle(world, trainer))
      say('Come back when you have a Pokémon that can fight.', name)
    else {
      say(intro, name)
      return startTrainerBattle(context, team, {
        strategy: strategy ? findStrategy(strategy) : undefined,
        music,
      })
    }
    finish()
  },
})
