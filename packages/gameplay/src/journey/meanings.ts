import type {} from '@tallgrass/engine'

declare module '@tallgrass/engine' {
  interface MeaningKinds {
    /** Does without a move, which is one that it holds or the new one. `move` is its id in the dex. */
    forget: { move: number }
    /** Into the choice's species. */
    evolve: Record<never, never>
    /** Moves the Pokémon that is on show to this index of the party. */
    reorder: { to: number }
    /** Gives the item to the choice's Pokémon to hold. */
    hold: { item: string }
    /** Takes back the item that the Pokémon on show holds. */
    unhold: Record<never, never>
    /** Lets the choice's Pokémon go for good. */
    release: Record<never, never>
    /** Has the Pokémon on show learn a move, by its id. */
    learn: { move: number }
    /** Takes the trainer to the map of this id. A prompt of kind `travel` shows it on the region map. */
    travel: { area: string }
  }
}
