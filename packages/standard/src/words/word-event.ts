import type { StandardEvent } from '../events/events.ts'
import { acted } from './acted.ts'
import { ailed, cured } from './ailments.ts'
import { began, ended } from './conditions.ts'
import { damaged, healed } from './health.ts'
import { formChanged, itemGained, itemLost, typesChanged } from './identity.ts'
import { blocked, charging, stopped, struck } from './moves.ts'
import { type BattleNames, type EventOf, fillIn, isCarried } from './sentence.ts'
import { stage, stagesSet } from './stages.ts'

type Wording = {
  readonly [Type in StandardEvent['type']]: string | ((event: EventOf<Type>) => string)
}

const WORDING: Wording = {
  turn: 'Turn {turn}',
  sentOut: ({ dragged }) =>
    dragged ? '{who} is pulled into the battle.' : '{name} comes out for {trainer}.',
  recalled: '{name} goes back to {trainer}.',
  fainted: '{who} faints.',
  revived: '{who} is back on its feet, and can battle again.',
  terastallized: '{who} terastallizes. Its Tera type is {teraType}!',
  stopped,
  used: '{who} uses {move}.',
  charging,
  failed: 'Nothing comes of it.',
  noTarget: 'There is nobody to aim it at.',
  missed: 'It misses {other}.',
  immune: 'It has no effect on {who}.',
  blocked,
  struck,
  absorbed: "{who}'s substitute takes the hit.",
  hits: ({ hits }) => (hits === 1 ? 'That was one hit.' : 'That was {hits} hits.'),
  damaged,
  healed,
  stage,
  stagesSet,
  ailed,
  cured,
  began,
  ended,
  itemLost,
  itemGained,
  abilityChanged: ({ because, ability }) =>
    isCarried(because) && because?.name !== ability
      ? '{who} now has the ability {ability}, through {cause}.'
      : '{who} now has the ability {ability}.',
  typesChanged,
  formChanged,
  transformed: '{who} becomes a copy of {other}.',
  unmasked: 'The Illusion breaks. It was {who} all along!',
  acted,
  said: '{text}',
  over: ({ winner }) =>
    winner === undefined ? 'The battle ends in a draw.' : 'The battle goes to {trainer}!',
}

/**
 * An event of a Standard battle in English. It is `''` where the events around it say all there
 * is to say, as for an ordinary hit, whose damage comes next.
 * @example
 * const names = { pokemon: ({ side, member }) => teams[side][member].species, trainer: (side) => ['Ash', 'Robin'][side] }
 * for (const event of battle.events) console.log(wordEvent(event, names))
 */
export function wordEvent(event: StandardEvent, names: BattleNames): string {
  const wording = WORDING[event.type] as string | ((event: StandardEvent) => string)
  return fillIn(typeof wording === 'string' ? wording : wording(event), event, names)
}
