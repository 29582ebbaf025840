import { createGame, type Game } from 'tallgrass'

/** A Standard battle in which the player, who is much the faster, has just this move. */
export function battleWith(
  species: string,
  move: string,
  foe = 'Slowbro',
  reply = 'Splash',
  ability = 'No Ability',
): Game {
  const own = { species, moves: [move], ability, evs: { spe: 252 } }
  const other = { species: foe, moves: [reply], ability: 'No Ability', ivs: { spe: 0 } }
  const sides = [
    { name: 'Robin', strategy: 'human', team: [own] },
    { name: 'Rival', strategy: 'random', team: [other] },
  ]
  return createGame({ campaign: 'duel', seed: 3, options: { rules: 'standard', sides } })
}
