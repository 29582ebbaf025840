import type { Entity } from '@tallgrass/engine'
import { forgottenMoves } from '@tallgrass/gameplay'
import { moveNamed } from '@tallgrass/gameplay/coach'
import { best, first, offered } from '../competent/choices.ts'
import type { Step } from '../explore/walk.ts'
import { goTo } from './go-to.ts'
import type { Doing, Player } from './player.ts'
import { gainFrom, WORTH_LEARNING } from './ratings.ts'

/** The move that this Pokémon would do best to remember, if any is worth it. */
function moveFor({ world }: Player, pokemon: Entity): number | undefined {
  const gainOf = (id: number): number => gainFrom(world, pokemon, moveNamed(world, id))
  const ids = forgottenMoves(world, pokemon).map(({ id }) => id)
  return best(
    ids.filter((id) => gainOf(id) > WORTH_LEARNING),
    gainOf,
  )
}

/** Takes to a move reminder within so many steps whoever would gain by it. */
export function* remind(player: Player, longest: number): Doing {
  if (!player.isCompetent) return
  const isGoal = ({ thing }: Step): boolean => thing?.type === 'move-reminder'
  for (const pokemon of player.party) {
    const wanted = moveFor(player, pokemon)
    if (wanted === undefined) continue
    const onMeeting = function* (): Doing {
      yield* player.take((prompt) => player.showing(pokemon, offered(prompt, 'open')))
      yield* player.take((prompt) => first(prompt, 'learn', ({ move }) => move === wanted))
    }
    if (!(yield* goTo(player, { isGoal, longest, onMeeting }))) return
  }
}
