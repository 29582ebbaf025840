import {
  cellsAround,
  createGame,
  type Game,
  loadGame,
  positionOf,
  reveal,
  skipOpening,
  trainerOf,
  travel,
} from 'tallgrass'
import { giveBadge } from 'tallgrass/campaign'
import { type Files, manifest } from './folder.ts'

export const ADVENTURE_ROUTE = [
  ...['clover-way', 'millbrook', 'murmur-wood', 'driftwood-strand', 'gullhaven', 'glimmer-cave'],
  ...['russet-road', 'emberfall', 'windshear-ridge', 'frostmere', 'last-ascent', 'laurel-plateau'],
]

/** An Adventure that has been through these areas, and has this many badges. */
export function adventureThrough(areas: readonly string[], badges: number): Game {
  const game = skipOpening(createGame({ campaign: 'adventure', seed: 1 }))
  const names = game.view().journal?.badges.map(({ name }) => name) ?? []
  game.edit((world) => {
    for (const name of names.slice(0, badges)) giveBadge(world, name)
    for (const area of areas) travel(world, area)
    reveal(world, cellsAround(world, positionOf(world, trainerOf(world)), 28))
  })
  return loadGame(game.save())
}

const STOPS = [
  ['town', 'Saltwick', 'town', '0,1'],
  ['dunes', 'Whispering Sand Dunes', 'desert', '1,1'],
  ['fen', 'Woodhampstead Fen', 'marsh', '1.5,0'],
  ['spire', 'Old Bell Tower', 'tower', '2.5,0'],
  ['orchard', 'Cherry Orchard', 'blossom', '3,1'],
]
const ELEMENTS = ['Rock', 'Water', 'Electric', 'Grass', 'Ghost', 'Psychic', 'Fire', 'Dragon']
const QUESTS = Array.from({ length: 7 }, (_, at) => `errand${at}`)
const GYMS = ELEMENTS.map(
  (element, at) =>
    `[${at},2] gym Leader${at}\nteam: Magikarp 2\nelement: ${element}\nbadge: Everlasting ${element} Badge`,
)
const ERRAND = `{ title: 'The lighthouse keeper and the lost lens', stages: {
  asked: 'Carry the lens across the fen, and up to the bell ringer in the Cherry Orchard.',
  lit: 'The lamp is lit again.' } }`

const FLIGHT = `import { BACK, defineEncounter, journeyTo, startScene, visitedAreas } from 'tallgrass/campaign'
const flight = defineEncounter({
  id: 'flight',
  scene: true,
  actions: [{ id: 'fly', label: 'Fly', run: (world) => startScene(world, flight) }],
  system({ world, answer, ask, finish }) {
    if (answer && answer !== BACK.id) journeyTo(world, answer)
    if (answer) return finish()
    const choices = visitedAreas(world).map(({ id, name }) =>
      ({ id, label: name, means: { type: 'travel', area: id } }))
    ask('Fly where?', [...choices, BACK], { kind: 'travel', back: BACK.id })
  },
})
export default flight`

/** Sets the flags itself, which spares the tests a ceremony for each. */
const PROGRESS = `import { definePlugin, defineSystem, setFlag } from 'tallgrass/campaign'
const catchUp = defineSystem({
  name: 'catchUp',
  phase: 'cleanup',
  hears: ['entered'],
  run(world) {
    for (let at = 0; at < 7; at++) setFlag(world, 'quest:errand' + at, at < 3 ? 'lit' : 'asked')
    for (const element of ${JSON.stringify(ELEMENTS.slice(0, 6))})
      setFlag(world, 'badge:Everlasting ' + element + ' Badge')
  },
})
export default definePlugin({ id: 'progress', systems: [catchUp] })`

/** Five places, each a step east of the last, with seven quests, eight gyms and a way to fly. */
export const ERRANDS: Files = {
  'game.ts': manifest(
    'errands',
    'Errands',
    `quests: { ${QUESTS.map((id) => `${id}: ${ERRAND}`)} }`,
  ),
  'encounters/flight.ts': FLIGHT,
  'encounters/progress.ts': PROGRESS,
  ...Object.fromEntries(
    STOPS.map(([id, name, theme, place], at) => [
      `maps/${id}.map`,
      [
        `name: ${name}\ntheme: ${theme}\nplace: ${place}\n\n@a......\n........\n........\n`,
        `[a] door\nto: ${(STOPS[at + 1] ?? STOPS[at - 1])[0]}`,
        ...(at === 4 ? GYMS : []),
      ].join('\n'),
    ]),
  ),
}
