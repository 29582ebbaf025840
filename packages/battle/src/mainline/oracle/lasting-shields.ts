import type { Battle, Pokemon } from '@pkmn/sim'

type ActiveMove = NonNullable<Battle['activeMove']>

/** It must see an attack before the shield itself does. */
const BEFORE_SHIELDS = { priority: 10 }

/** Has Showdown's Protect-like moves wait for the next attack, as Mainline's do. */
export function lastingShields(battle: Battle): void {
  const { format } = battle
  const shields = new Map<Pokemon, { id: string; turn: number }>()
  let met: Pokemon | undefined

  function lower(pokemon: Pokemon): void {
    const shield = shields.get(pokemon)
    if (shield) pokemon.removeVolatile(shield.id)
    shields.delete(pokemon)
  }

  function raise(move: ActiveMove, user: Pokemon): void {
    const id = move.volatileStatus as string
    move.volatileStatus = undefined
    // It need not go before the foe, since it will still be there.
    move.onPrepareHit = () => battle.runEvent('StallMove', user)
    move.onHit = () => {
      lower(user)
      user.addVolatile(id)
      user.addVolatile('stall')
      user.volatiles[id].duration = undefined
      shields.set(user, { id, turn: battle.turn })
    }
  }

  battle.onEvent('ModifyMove', format, (move: ActiveMove, user: Pokemon, target: Pokemon) => {
    const isFresh = shields.get(target)?.turn === battle.turn
    if (move.stallingMove) raise(move, user)
    else if (move.category === 'Status' && !isFresh) move.flags.protect = undefined
  })
  battle.onEvent('TryHit', format, BEFORE_SHIELDS, (target: Pokemon) => {
    if (battle.activeMove?.category !== 'Status') met = target
  })
  battle.onEvent('AfterMove', format, () => {
    if (met) lower(met)
    met = undefined
  })
}
