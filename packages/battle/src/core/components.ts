import { defineComponent } from '@tallgrass/engine'

/** On whoever fields a team: an entity with a Party, for as long as the battle lasts. */
export const Side = defineComponent('Side', {
  /** The Pokémon that is out. */
  active: 'entity',
  foe: 'entity',
  /** What it will do this turn, or `UNDECIDED`. */
  action: 'u16',
  /** For its strategy to remember something by; 0 whenever a Pokémon is sent out. */
  memory: 'u8',
})

export const Battle = defineComponent('Battle', {
  near: 'entity',
  far: 'entity',
  /** Turns completed. */
  turn: 'u32',
  /** The first side to have lost its last Pokémon. */
  loser: 'entity',
})
