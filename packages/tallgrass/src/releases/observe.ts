// What is noted of a game: by a release when it is frozen, and by today's code to compare.
import {
  type Area,
  COMPASS,
  type Command,
  cellsAround,
  type Game,
  keyOf,
  Moves,
  neighbour,
  ownerOf,
  place,
  reveal,
  Species,
  select,
  stepFrom,
  store,
  thingsAt,
  trainerOf,
  travel,
  viewPokemon,
  type World,
} from 'tallgrass'

const NO_MAP = { x: 0, y: 0, width: 0, height: 0 }
const WHOLE_MAP = { x: 0, y: 0, width: 512, height: 512 }
const MOVE_SLOTS = 6

/** Every Pokémon that someone holds: in the party, the box, the day care or a foe's team. */
function heldPokemon(world: World): object[] {
  const { count, id, pp } = store(world, Moves)
  return select(world, Species)
    .filter((pokemon) => ownerOf(world, pokemon))
    .map((pokemon) => {
      const slots = Array.from({ length: count[pokemon] }, (_, slot) => pokemon * MOVE_SLOTS + slot)
      const moves = slots.map((slot) => ({ id: id[slot], pp: pp[slot] }))
      return { ...viewPokemon(world, pokemon), owner: keyOf(world, ownerOf(world, pokemon)), moves }
    })
}

export function stateOf(game: Game): object {
  return { view: game.view(), pokemon: game.edit(heldPokemon) }
}

/** Sends a command, and notes what came of it. */
export function resultOf(game: Game, command: Command): object {
  const result = game.send(command)
  if (!result.ok) return { outcome: `refused: ${result.reason}` }
  const { area, journal, ...view } = game.view(NO_MAP)
  const events = result.events.filter(({ type }) => type !== 'said')
  return { outcome: 'played', events, prompt: game.prompt(), view, place: area?.id }
}

/** Walks into a trainer from a free cell beside them, and returns whether a battle begins. */
function wantsBattle(game: Game, trainer: { x: number; y: number }): boolean {
  const way = game.edit((world) => {
    const side = COMPASS.findIndex(
      (side) =>
        stepFrom(world, trainer, side) && thingsAt(world, neighbour(trainer, side)).length === 0,
    )
    place(world, trainerOf(world), neighbour(trainer, COMPASS[side]))
    // The compass lists opposites in pairs.
    return COMPASS[side ^ 1]
  })
  game.send(way)
  return game.view(NO_MAP).battle !== undefined
}

/** Goes back to an area of a saved Adventure: what was seen, what is left, and who is unbeaten. */
export function revisit(open: () => Game, area: Area): object {
  function arrive(): Game {
    const game = open()
    game.edit((world) => travel(world, area))
    return game
  }
  let game = arrive()
  const seen = game.view(WHOLE_MAP).area?.terrain
  game.edit((world) => reveal(world, cellsAround(world, area.start, WHOLE_MAP.width)))
  const sites = game.view(WHOLE_MAP).area?.things.filter(({ type }) => type) ?? []
  const trainers = sites
    .filter(({ type }) => type === 'trainer')
    .map((trainer) => {
      const unbeaten = wantsBattle(game, trainer)
      if (game.prompt().kind !== 'map') game = arrive()
      return { key: trainer.key, unbeaten }
    })
  return { seen, sites, trainers }
}
