import { speciesByNumber } from '@tallgrass/dex'
import { type Entity, say, store } from '@tallgrass/engine'
import { setSprite, setTerrain, setTime, timeOfDay } from '@tallgrass/overworld'
import {
  countOf,
  giveMoney,
  itemIdOf,
  moneyOf,
  nameOf,
  Species,
  takeMoney,
  trainerOf,
} from '@tallgrass/pokemon'
import { isMarked } from '../../catching/dex-record.ts'
import { speciesNamed } from '../../creatures/species-named.ts'
import { badgesOf, Journey, teamOf } from '../../journey/journey.ts'
import { restoreParty, setRespawn } from '../../party/respawn.ts'
import { isBeaten } from '../../people/beaten.ts'
import { giveBadge, hasBadge } from '../progress/badges.ts'
import { isDone, stageOf } from '../progress/quests.ts'
import { actorOf, type Somebody, spotOf } from './cast.ts'
import type { SceneContext, SceneFunction } from './define-scene-function.ts'
import * as direct from './direct.ts'
import { spriteNamed } from './sprite-named.ts'

/** A script calls the site whose scene it is "me". */
export function whoIs({ site }: SceneContext, name: string): Somebody {
  if (name !== 'me') return `${name}`
  if (site) return site as Entity
  throw new Error('This scene belongs to no site, so there is no "me".')
}

const MOVES: readonly SceneFunction[] = [
  {
    name: 'walk',
    about:
      'Walks somebody by steps, such as "north 3, east", for as far as the way is open; or to an anchor or another\'s side.',
    parameters: { who: 'who', route: 'route' },
    run: (scene, who, route) => direct.walk(scene.world, whoIs(scene, who), whoIs(scene, route)),
  },
  {
    name: 'face',
    about: 'Turns somebody in a direction, or towards another.',
    parameters: { who: 'who', towards: 'facing' },
    run: (scene, who, to) => direct.face(scene.world, whoIs(scene, who), whoIs(scene, to)),
  },
  {
    name: 'go',
    about: 'Takes the player to "house", or to "house#back".',
    parameters: { place: 'place' },
    run: ({ world }, place) => direct.go(world, place),
  },
  {
    name: 'dress',
    about: 'Gives somebody another sprite, or the look of a species, for good.',
    parameters: { who: 'who', sprite: 'sprite' },
    run(scene, who, sprite) {
      const actor = actorOf(scene.world, whoIs(scene, who))
      if (actor) setSprite(scene.world, actor, spriteNamed(scene.world, sprite))
    },
  },
  {
    name: 'setTerrain',
    about: 'Changes the terrain at an anchor, for good.',
    parameters: { anchor: 'spot', terrain: 'terrain' },
    run: (scene, spot, terrain) =>
      setTerrain(scene.world, spotOf(scene.world, whoIs(scene, spot)), terrain),
  },
  {
    name: 'setTime',
    about: 'Moves the clock on to the next "morning", "day", "evening" or "night".',
    parameters: { time: 'time' },
    run: ({ world }, time) => setTime(world, time),
  },
  {
    name: 'heal',
    about: 'Heals the party.',
    run: ({ world }) => restoreParty(world),
  },
  {
    name: 'setRespawn',
    about: 'Makes this the place that the player returns to after losing.',
    run: ({ world }) => setRespawn(world),
  },
]

const SHOWS: readonly SceneFunction[] = [
  {
    name: 'emote',
    about: 'Pops a bubble over somebody: "alert", "heart" or "question".',
    parameters: { who: 'who', bubble: 'emote' },
    run: (scene, who, bubble) => direct.emote(scene.world, whoIs(scene, who), bubble),
  },
  {
    name: 'wait',
    about: 'Holds the picture, for up to ten seconds.',
    parameters: { seconds: 'number' },
    run: ({ world }, seconds) => direct.wait(world, seconds),
  },
  {
    name: 'camera',
    about: 'Pans to somebody or to an anchor. "player" brings it back.',
    parameters: { to: 'spot' },
    run: (scene, spot) => direct.camera(scene.world, whoIs(scene, spot)),
  },
  {
    name: 'shake',
    about: 'Shakes the picture.',
    parameters: { seconds: 'number' },
    run: ({ world }, seconds) => direct.shake(world, seconds),
  },
  {
    name: 'fade',
    about: 'Fades to "black" or "white", or back "in".',
    parameters: { to: 'shade' },
    run: ({ world }, to) => direct.fade(world, to),
  },
  {
    name: 'sound',
    about: 'Plays a sound or a jingle.',
    parameters: { name: 'sound' },
    run: ({ world }, name) => direct.sound(world, name),
  },
  {
    name: 'music',
    about: 'Plays a tune until the scene ends. "none" is silence, and "" the place\'s own.',
    parameters: { name: 'tune' },
    run: ({ world }, name) => direct.music(world, name),
  },
]

const DEEDS: readonly SceneFunction[] = [
  {
    name: 'give',
    about: 'Gives the player so many of an item.',
    parameters: { item: 'item', count: 'number' },
    run: ({ world }, item, count) => direct.give(world, item, count),
  },
  {
    name: 'take',
    about: 'Takes so many of an item and is true, or takes none and is false.',
    parameters: { item: 'item', count: 'number' },
    run: ({ world }, item, count) => direct.take(world, item, count),
  },
  {
    name: 'giveMoney',
    about: 'Gives the player money.',
    parameters: { amount: 'number' },
    run({ world }, amount) {
      giveMoney(world, trainerOf(world), amount)
      say(world, `You receive $${amount}!`)
    },
  },
  {
    name: 'takeMoney',
    about: 'Takes so much money and is true, or takes none and is false.',
    parameters: { amount: 'number' },
    run({ world }, amount) {
      const isPaid = takeMoney(world, trainerOf(world), amount)
      if (isPaid) say(world, `You pay $${amount}.`)
      return isPaid
    },
  },
  {
    name: 'giveBadge',
    about: 'Gives a badge, unless the player has it.',
    parameters: { name: 'text' },
    run: ({ world }, name) => giveBadge(world, name),
  },
  {
    name: 'quest',
    about: 'Moves a quest to a stage.',
    parameters: { quest: 'quest', stage: 'stage' },
    run: ({ world }, quest, stage) => direct.quest(world, quest, stage),
  },
  {
    name: 'theEnd',
    about: 'Wins the game and rolls the credits. Play goes on afterwards.',
    run: ({ world }) => direct.theEnd(world),
  },
]

const QUESTIONS: readonly SceneFunction[] = [
  {
    name: 'player',
    about: "The player's name.",
    run: ({ world }) => nameOf(world, trainerOf(world)),
  },
  {
    name: 'lead',
    about: "The name of the party's first Pokémon.",
    run: ({ world }) => teamOf(world).map((pokemon) => nameOf(world, pokemon))[0] ?? '',
  },
  {
    name: 'starter',
    about: 'The species that the player started with.',
    run: ({ world }) =>
      speciesByNumber(store(world, Journey).starter[trainerOf(world)])?.name ?? '',
  },
  {
    name: 'has',
    about: 'How many of an item the player has.',
    parameters: { item: 'item' },
    run: ({ world }, item) => countOf(world, trainerOf(world), itemIdOf(world, item)),
  },
  {
    name: 'money',
    about: "The player's money.",
    run: ({ world }) => moneyOf(world, trainerOf(world)),
  },
  {
    name: 'partySize',
    about: 'How many are in the party.',
    run: ({ world }) => teamOf(world).length,
  },
  {
    name: 'inParty',
    about: 'Whether the party holds a species.',
    parameters: { species: 'pokemon' },
    run: ({ world }, name) =>
      teamOf(world).some((one) => store(world, Species).number[one] === speciesNamed(name).number),
  },
  {
    name: 'caught',
    about: 'Whether the player has ever owned a species.',
    parameters: { species: 'pokemon' },
    run: ({ world }, name) => isMarked(world, 'caught', speciesNamed(name).number),
  },
  { name: 'badges', about: 'How many badges the player has.', run: ({ world }) => badgesOf(world) },
  {
    name: 'hasBadge',
    about: 'Whether the player has a badge.',
    parameters: { name: 'badge' },
    run: ({ world }, name) => hasBadge(world, name),
  },
  {
    name: 'beaten',
    about: 'Whether the player has beaten the trainer of this name.',
    parameters: { name: 'opponent' },
    run: ({ world }, name) => isBeaten(world, name),
  },
  {
    name: 'stage',
    about: 'The stage that a quest is at, or "" before it begins.',
    parameters: { quest: 'quest' },
    run: ({ world }, quest) => stageOf(world, quest),
  },
  {
    name: 'done',
    about: 'Whether a quest is at its last stage.',
    parameters: { quest: 'quest' },
    run: ({ world }, quest) => isDone(world, quest),
  },
  {
    name: 'time',
    about: '"morning", "day", "evening" or "night".',
    run: ({ world }) => timeOfDay(world),
  },
]

export const STAGE_FUNCTIONS: readonly SceneFunction[] = [
  ...MOVES.map((one) => ({ ...one, kind: 'move' as const })),
  ...SHOWS.map((one) => ({ ...one, kind: 'show' as const })),
  ...DEEDS,
  ...QUESTIONS.map((one) => ({ ...one, kind: 'question' as const })),
]
