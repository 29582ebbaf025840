// In a Nuzlocke, a Pokémon that faints leaves for good.
import { currentFight } from '@tallgrass/battle'
import {
  add,
  type Choice,
  currentActivity,
  defineComponent,
  definePlugin,
  defineSystem,
  despawn,
  type Entity,
  flagOf,
  has,
  keepFlag,
  keyOf,
  type Plugin,
  remove,
  say,
  type World,
} from '@tallgrass/engine'
import { defineEncounter, startScene } from '@tallgrass/overworld'
import { giveItem, nameOf, trainerOf } from '@tallgrass/pokemon'
import { isEgg, teamOf } from '../../journey/journey.ts'
import { indexIn, partyChoices } from '../../party/party-choices.ts'
import { SPARRING } from '../../people/trainer-battle.ts'
import { holding } from '../items/holding.ts'
import { FLAGS, isNuzlocke } from './difficulty.ts'

/** It has fainted, and leaves as soon as the party can do without it. */
const Fallen = defineComponent('Fallen', {})

export function isFallen(world: World, pokemon: Entity): boolean {
  return has(world, pokemon, Fallen)
}

function fallenOf(world: World): Entity[] {
  return teamOf(world).filter((pokemon) => isFallen(world, pokemon))
}

function part(world: World): void {
  for (const pokemon of fallenOf(world)) {
    const item = holding.itemOf(world, pokemon)
    if (item) giveItem(world, trainerOf(world), item.id)
    say(world, `${nameOf(world, pokemon)} has fought its last battle. Goodbye, and thank you.`)
    despawn(world, pokemon)
  }
}

const markFallen = defineSystem({
  name: 'markFallen',
  phase: 'battle',
  hears: ['fainted'],
  when: (world) => isNuzlocke(world) && !flagOf(world, SPARRING),
  run(world, { who }) {
    const pokemon = teamOf(world).find((one) => keyOf(world, one) === who)
    if (pokemon) add(world, pokemon, Fallen.with())
  },
})

/** At once, since the scene that began the battle may go on to heal the party. */
const partAfterBattle = defineSystem({
  name: 'partAfterBattle',
  phase: 'battle',
  after: ['markFallen'],
  hears: ['battleEnded'],
  when: (world) =>
    !currentFight(world) &&
    teamOf(world).some((one) => !isFallen(world, one) && !isEgg(world, one)),
  run: part,
})

const GIVE_UP: Choice = {
  id: 'give-up',
  label: 'End the Nuzlocke',
  hint: 'They all stay, and the game goes on without its rules',
  irreversible: true,
  means: { type: 'forfeit' },
}

/** The party is never left empty, and the rules can be dropped, so no run comes to a dead end. */
const reckoning = defineEncounter({
  id: 'nuzlocke-reckoning',
  scene: true,
  system({ world, trainer, answer, ask, say, finish }) {
    if (!answer) {
      const survivors = partyChoices(world, trainer, 'keep', (pokemon) =>
        isEgg(world, pokemon) ? 'An egg stays with you anyway.' : undefined,
      ).map((choice): Choice => ({ ...choice, irreversible: true, means: { type: 'take' } }))
      const text = 'Your whole party fell. To go on with the Nuzlocke, choose the one who stays.'
      return ask(text, [...survivors, GIVE_UP])
    }
    const survivor = teamOf(world)[indexIn(answer, 'keep') ?? -1]
    for (const pokemon of survivor ? [survivor] : fallenOf(world)) remove(world, pokemon, Fallen)
    part(world)
    if (survivor) say(`${nameOf(world, survivor)} pulls through. The Nuzlocke goes on.`)
    else {
      keepFlag(world, FLAGS.nuzlocke, false)
      say('The Nuzlocke is over, and the journey is not.')
    }
    finish()
  },
})

const reckonWipeOut = defineSystem({
  name: 'reckonWipeOut',
  phase: 'cleanup',
  after: ['wipeOut'],
  when: (world) => isNuzlocke(world) && !currentActivity(world) && fallenOf(world).length > 0,
  run: (world) => void startScene(world, reckoning),
})

export const partings: Plugin = definePlugin({
  id: 'core:partings',
  uses: [reckoning],
  components: [Fallen],
  systems: [markFallen, partAfterBattle, reckonWipeOut],
})
