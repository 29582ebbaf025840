// The start and the end of each condition that is not secret.
import { type EventOf, isCarried, isSame, lookUp, sameFor } from './sentence.ts'

/** An end is `''` if the condition lasts only for its turn, or if what ends it has been told. */
type Span = readonly [begins: string, ends: string]

const SHIELDS = ['Protect', 'Spiky Shield', 'Baneful Bunker', 'Burning Bulwark', "King's Shield"]

const ON_A_POKEMON: Readonly<Record<string, Span>> = {
  ...sameFor<Span>([...SHIELDS, 'Obstruct', 'Silk Trap'], ['{who} puts up its guard', '']),
  ...sameFor<Span>(
    ['Protosynthesis', 'Quark Drive'],
    ["{who}'s {condition} lifts its best stat", "{who}'s {condition} winds down"],
  ),
  ...sameFor<Span>(
    ['Foresight', 'Miracle Eye'],
    ['{who} has been seen through', '{who} is hard to make out again'],
  ),
  confusion: ['{who} grows confused', "{who}'s head clears"],
  trapped: ['{who} has its way out cut off', '{who} is free to leave'],
  bound: ['{who} is caught, and held tight', '{who} is no longer held'],
  'Aqua Ring': ['Healing water circles {who}', 'The water around {who} drains away'],
  Attract: ['{who} is smitten', '{who} is no longer smitten'],
  'Beak Blast': ["{who}'s beak begins to glow with heat", ''],
  Bide: ['{who} bides its time', '{who} has finished biding its time'],
  Charge: ['{who} stores power for its next Electric move', ''],
  Curse: ['A curse settles on {who}', 'The curse on {who} lifts'],
  'Destiny Bond': ['{who} ties its fate to that of its attacker', ''],
  Disable: ["{who}'s last move is disabled", '{who} has all its moves back'],
  Electrify: ["{who}'s next move will be Electric", ''],
  Embargo: ["{who}'s item is put out of use", "{who}'s item works again"],
  Encore: ['{who} has to repeat its last move', '{who} may choose its moves again'],
  Endure: ['{who} gets ready to outlast any hit', ''],
  'Flash Fire': ["{who}'s Flash Fire stokes its own Fire moves", ''],
  'Focus Energy': ['{who} looks for an opening for a critical hit', ''],
  'Focus Punch': ['{who} begins to concentrate', ''],
  'Gastro Acid': ["{who}'s ability stops working", "{who}'s ability works again"],
  Grudge: ['{who} will hold a grudge if it falls', ''],
  'Heal Block': ['{who} is barred from healing', '{who} can heal again'],
  Imprison: ['{who} forbids its foe the moves that both know', "{who}'s Imprison ends"],
  Ingrain: ['{who} takes root', '{who} is uprooted'],
  'Laser Focus': ["{who}'s next hit will be critical", ''],
  'Leech Seed': ['Seeds take hold on {who}', '{who} shakes off the seeds'],
  'Lock-On': ['{who} has its foe in its sights', ''],
  'Magic Coat': ['{who} gets ready to send status moves back', ''],
  'Magnet Rise': ['{who} lifts off the ground', '{who} sinks back to the ground'],
  Nightmare: ['{who} sinks into a nightmare', "{who}'s nightmare is over"],
  'No Retreat': ['{who} will stay and fight to the end', '{who} is free to leave'],
  Octolock: ['{who} is wrapped in tentacles', 'The tentacles let go of {who}'],
  'Perish Song': ['{who} has three turns left before it faints', ''],
  Powder: ['{who} is dusted with a powder that fire will set off', ''],
  'Power Trick': ['{who} swaps its Attack and Defense', '{who} swaps its Attack and Defense back'],
  'Salt Cure': ['Salt crusts over {who}', 'The salt falls off {who}'],
  'Shell Trap': ['{who} primes its shell', ''],
  'Smack Down': ['{who} is brought to the ground', '{who} can leave the ground again'],
  Snatch: ['{who} gets ready to steal a move', ''],
  Stockpile: ['{who} adds to its stockpile', "{who}'s stockpile is gone"],
  Substitute: ['{who} hides behind a substitute', "{who}'s substitute is gone"],
  'Syrup Bomb': ['Syrup clings to {who}', '{who} is rid of the syrup'],
  'Tar Shot': ['Tar leaves {who} open to fire', '{who} is rid of the tar'],
  Taunt: ['{who} is riled, and will only attack', '{who} calms down'],
  Telekinesis: ['{who} is lifted helplessly off the ground', '{who} drops to the ground'],
  'Throat Chop': ['{who} loses its voice', '{who} has its voice back'],
  Torment: ['{who} cannot use a move twice running', '{who} may repeat its moves again'],
  Uproar: ['{who} makes too much noise for anyone to sleep', '{who} quietens down'],
  Yawn: ["{who}'s eyelids begin to droop", ''],
}

const ON_A_SIDE: Readonly<Record<string, Span>> = {
  ...sameFor<Span>(
    ['Reflect', 'Light Screen', 'Aurora Veil', 'Safeguard', 'Mist', 'Lucky Chant'],
    ['{condition} now covers {side}', '{condition} no longer covers {side}'],
  ),
  ...sameFor<Span>(
    ['Quick Guard', 'Wide Guard', 'Crafty Shield', 'Mat Block'],
    ['{condition} covers {side} for this turn', ''],
  ),
  ...sameFor<Span>(
    ['Healing Wish', 'Lunar Dance'],
    ['{condition} waits for the next Pokémon on {side}', ''],
  ),
  Tailwind: ['The wind gets behind {side}', 'The wind behind {side} drops'],
  Spikes: ['A layer of spikes lands on {side}', 'The spikes on {side} are cleared away'],
  'Toxic Spikes': [
    'A layer of toxic spikes lands on {side}',
    'The toxic spikes on {side} are cleared away',
  ],
  'Stealth Rock': ['Sharp rocks hang over {side}', 'The rocks over {side} are cleared away'],
  'Sticky Web': ['A web stretches across {side}', 'The web on {side} is cleared away'],
  'Future Sight': ['An attack will fall on {side} in two turns', ''],
  Wish: ['A wish is made for {side}', ''],
}

const ON_THE_FIELD: Readonly<Record<string, Span>> = {
  rain: ['Rain sets in', 'The rain lets up'],
  sun: ['The sun beats down', 'The sun goes in'],
  sandstorm: ['Sand whips across the field', 'The sand settles'],
  snow: ['Snow drifts down', 'The last of the snow falls'],
  hail: ['Hail rattles down', 'The hail lets up'],
  'heavy rain': ['A downpour sets in that no fire can survive', 'The downpour lets up'],
  'harsh sun': ['The sun blazes so that no water can last', 'The blazing sun goes in'],
  'strong winds': ['High winds shelter Flying types', 'The high winds drop'],
  ...sameFor<Span>(
    ['Electric Terrain', 'Grassy Terrain', 'Misty Terrain', 'Psychic Terrain'],
    ['{condition} spreads over the ground', 'The {condition} is gone'],
  ),
  'Trick Room': ['The slower Pokémon now moves first', 'Trick Room ends'],
  'Wonder Room': ['Defense and Sp. Def change places for everyone', 'Wonder Room ends'],
  'Magic Room': ['Held items stop working', 'Magic Room ends'],
  Gravity: ['Everything is pulled to the ground', 'The pull of gravity eases'],
  'Fairy Lock': ['Nobody can leave during the next turn', 'Fairy Lock ends'],
  'Ion Deluge': ['Normal moves are Electric for this turn', ''],
  'Mud Sport': ['Mud weakens Electric moves', 'The mud dries up'],
  'Water Sport': ['Spray weakens Fire moves', 'The spray dries up'],
}

export const CONDITIONS: Readonly<Record<string, Span>> = {
  ...ON_A_POKEMON,
  ...ON_A_SIDE,
  ...ON_THE_FIELD,
}

type Change = EventOf<'began' | 'ended'>

function spanOf({ condition, who, side }: Change): Span {
  const known = lookUp(CONDITIONS, condition)
  if (known) return known
  const place = who ? '{who}' : side === undefined ? 'the field' : '{side}'
  return [
    `The effect "{condition}" begins on ${place}`,
    `The effect "{condition}" on ${place} ends`,
  ]
}

/** Names an ability or item that is behind it, unless the sentence is about that already. */
function finish(clause: string, { because, condition, who }: Change): string {
  if (clause === '') return ''
  const isOwnName = because?.name === condition && isSame(because.holder, who)
  return isCarried(because) && !isOwnName ? `${clause}, because of {cause}.` : `${clause}.`
}

export function began(event: Change): string {
  return finish(spanOf(event)[0], event)
}

export function ended(event: Change): string {
  // An ability ends its weather only by leaving.
  const isLeft = !event.who && event.side === undefined
  return finish(spanOf(event)[1], isLeft ? { ...event, because: undefined } : event)
}
