import type { Meaning } from '@tallgrass/engine'
import type { Action } from './actions.ts'

declare module '@tallgrass/engine' {
  interface MeaningKinds {
    /** `move` is its id in the dex. `damage` is the range of one hit, if the menu shows that. */
    move: {
      action: Action
      move?: number
      damage?: readonly [least: number, most: number]
      /** The Pokémon terastallizes first. */
      terastallize?: boolean
      /** It has no other move to choose: it is bound to this one, or must struggle. */
      forced?: boolean
    }
    /** A `free` one does not spend the turn. One that `revives` leaves the Pokémon on the bench. */
    switch: { action: Action; free?: boolean; revives?: boolean }
    /** Opens a list of moves or switches, by way of which these actions can be reached. */
    list: { of: 'moves' | 'switches'; actions: readonly Action[] }
    /** Throws a ball, or opens a list of them. `percent` is the catch chance that is shown. */
    catch: { item: string; percent: number }
    toss: { item: string }
    flee: Record<never, never>
    forfeit: Record<never, never>
    /** Starts a battle, with money on it if there is a `stake`. */
    battle: { stake?: number }
    /** Heals the whole party. */
    heal: Record<never, never>
    /** Uses the item on the choice's Pokémon. */
    treat: { item: string }
    /** Makes the choice's Pokémon or species a member of the party. */
    take: Record<never, never>
    /** Has the choice's Pokémon leave the party. */
    give: Record<never, never>
  }
}

/** The moves and switches that a choice makes, or leads to. */
export function actionsOf(means: Meaning | undefined): readonly Action[] {
  if (means?.type === 'list') return means.actions
  return means?.type === 'move' || means?.type === 'switch' ? [means.action] : []
}

/** Whether taking a choice settles what its side does with the turn. */
export function decidesTurn(means: Meaning | undefined): boolean {
  return means?.type === 'move' || (means?.type === 'switch' && !means.free)
}
