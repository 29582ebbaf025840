import { type Component, defineComponent, ensure, store } from '@tallgrass/engine'

/** A Pokémon's Pokédex number and level. `level` is 0 under rules that have none. */
export const Species = defineComponent('Species', { number: 'u16', level: 'u8' })

/** The most moves that a Pokémon can hold under any rule set. */
export const MOVE_SLOTS = 6
const MOVES = { count: 'u8', id: ['u16', MOVE_SLOTS], pp: ['u8', MOVE_SLOTS] } as const

/** A Pokémon's moves and their PP. Only the rule set that made it knows what an id means. */
export const Moves: Component<typeof MOVES> = defineComponent('Moves', MOVES, {
  check(world, pokemon) {
    ensure(store(world, Moves).count[pokemon] <= MOVE_SLOTS, 'a Pokémon has too many moves')
  },
})
