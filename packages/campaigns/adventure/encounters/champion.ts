import { findStrategy } from 'tallgrass/battle'
import {
  badgesOf,
  type Choices,
  defineEncounter,
  emit,
  faceEachOther,
  Journey,
  nameOf,
  ownName,
  PURSE,
  property,
  restoreParty,
  settleTrainerBattle,
  startTrainerBattle,
  store,
  teamOf,
} from 'tallgrass/campaign'

const GYM_COUNT = 4
const CHAMPION_STRATEGY = 'expert'

/** The end of the story. Play goes on afterwards. */
export const champion = defineEncounter({
  id: 'champion',
  sprite: 'champion',
  solid: true,
  properties: (game) =>
    property.shape({ name: property.text, ...property.OPPONENT, team: property.teamIn(game) }),
  parts: ownName,
  system(context) {
    const { world, trainer, properties, answer, ask, say, finish } = context
    const { name, team, intro, defeat } = properties
    if (answer === 'battle') {
      return startTrainerBattle(context, team, {
        strategy: findStrategy(CHAMPION_STRATEGY),
        music: 'gym',
        theme: 'arena',
      })
    }
    if (!answer) faceEachOther(context)
    if (!answer && badgesOf(world) <= GYM_COUNT) {
      const hint = `${team.length} Pokémon, up to level ${Math.max(...team.map(({ level }) => level))}`
      const choices: Choices = {
        battle: {
          label: 'Battle for the title',
          hint,
          irreversible: true,
          means: { type: 'battle' },
        },
        leave: { label: 'Not yet', means: { type: 'back' } },
      }
      return ask(intro, choices, { kind: 'challenge', speaker: name, back: 'leave' })
    }
    if (settleTrainerBattle(context, team, defeat, PURSE.leader)) {
      store(world, Journey).badges[trainer] = GYM_COUNT + 1
      const heroes = teamOf(world).map((pokemon) => nameOf(world, pokemon))
      say(`${nameOf(world, trainer)} is the new champion, with ${heroes.join(', ')}!`)
      emit(world, { type: 'won' })
      restoreParty(world)
      say('The story ends here, but the road does not: the Frontier is open to you.')
    } else if (!answer) say('The Frontier has no end, champion. Tell me what you find.', name)
    finish()
  },
})
