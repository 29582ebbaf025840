import { MOVE_SLOTS } from '@tallgrass/pokemon'

/** What a side does with its turn: a move's slot, `STRUGGLE`, `PASS`, or `SWITCH` plus an index. */
export type Action = number

/** The move of a Pokémon that can use none of its own. */
export const STRUGGLE: Action = MOVE_SLOTS
/** The turn was spent on something else, such as an item. */
export const PASS: Action = STRUGGLE + 1
/** `SWITCH + n` sends out the Pokémon at index n of the party. */
export const SWITCH: Action = PASS + 1
/** In place of an action: the side has not chosen yet. */
export const UNDECIDED: Action = 0xffff
