import type { Area } from '@tallgrass/areas'
import { givePokemon } from '@tallgrass/battle'
import { despawn, type Entity, type GameEvent, store, type World } from '@tallgrass/engine'
import { HP } from '@tallgrass/pokemon'
import { createGame, loadGame } from '../games.ts'
import { EncounterTest, skipOpening } from '../testing.ts'
import { teamOf } from './journey.ts'
import { spawnSpecies } from './pokemon.ts'

// Shorthands for Adventure's tests.

export interface BenchOptions extends Partial<Pick<Area, 'objects' | 'terrain' | 'properties'>> {
  /** Levels by species, in place of the starter. */
  readonly party?: Readonly<Record<string, number>>
  readonly seed?: number
}

/** An Adventure in a field of 20 x 9, with the trainer at x 2, y 4. */
export function bench({ party, seed, properties, ...rest }: BenchOptions = {}): EncounterTest {
  const field: Area = {
    id: 'field',
    name: 'Field',
    width: 20,
    height: 9,
    start: { x: 2, y: 4 },
    style: 'tiles',
    theme: 'meadow',
    objects: [],
    properties: { scatter: false, ...properties },
    ...rest,
  }
  const game = skipOpening(createGame({ campaign: 'adventure', seed, areas: [field] }))
  game.edit((world) => {
    for (const starter of party ? teamOf(world) : []) despawn(world, starter)
    for (const [species, level] of Object.entries(party ?? {})) {
      givePokemon(world, spawnSpecies(world, species, level))
    }
  })
  return new EncounterTest(game, [])
}

export function setHp(world: World, pokemon: Entity, hp: number): void {
  store(world, HP).hp[pokemon] = hp
}

export function send(test: EncounterTest, ...commands: readonly string[]): GameEvent[] {
  return commands.flatMap((command) => test.answer(command))
}

/** Takes the first open choice for as long as the battle lasts. */
export function fightOn(test: EncounterTest): void {
  while (test.game.prompt().kind === 'battle') test.answer(test.choices[0])
}

/** Goes on from one of the saves in `fixtures`. */
export function resume(save: object): EncounterTest {
  return new EncounterTest(loadGame(JSON.stringify(save)), [])
}
