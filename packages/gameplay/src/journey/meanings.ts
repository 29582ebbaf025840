import type {} from '@tallgrass/engine'

declare module '@tallgrass/engine' {
  interface MeaningKinds {
    /** Does without a move, which is one that it holds or the new one. `move` is its id in the dex. */
    forget: { move: number }
    /** Into the choice's species. */
    evolve: Record<never, never>
    /** Moves the Pokémon that is on show to this index of the party. */
    reorder: { to: number }
  }
}
