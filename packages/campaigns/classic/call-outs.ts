import { diceOf, type World } from 'tallgrass/campaign'

/** What the trainer shouts; POKEMON and MOVE are filled in. */
export const CALL_OUTS: readonly string[] = [
  'POKEMON, use MOVE!',
  'Now, POKEMON! MOVE!',
  'Just like we practised, POKEMON: MOVE!',
  'There is our opening! MOVE!',
  'Show them your MOVE, POKEMON!',
  'Steady... steady... MOVE!',
  'POKEMON, give it everything! MOVE!',
  'Quick, POKEMON, MOVE!',
  'They will never expect MOVE!',
  'I believe in you, POKEMON! MOVE!',
  'Keep your eyes on it, and MOVE!',
  'Dig in, POKEMON! MOVE!',
  'How about a little MOVE?',
  'POKEMON, circle round and use MOVE!',
  'This calls for MOVE!',
  'No holding back! MOVE!',
  'Deep breath, POKEMON. MOVE!',
  'Make the professor proud! MOVE!',
  'On three, POKEMON. Three! MOVE!',
  'Rustle some grass, POKEMON! MOVE!',
  'Dinner is on me if this lands. MOVE!',
  'You know what to do, POKEMON. MOVE!',
  'From the left this time! MOVE!',
  'One good MOVE, POKEMON, that is all I ask!',
]

export function callOut(world: World, pokemon: string, move: string): string {
  const line = diceOf(world, 'flavour').pick(CALL_OUTS)
  return line.replace(/POKEMON|MOVE/g, (slot) => (slot === 'MOVE' ? move : pokemon))
}
