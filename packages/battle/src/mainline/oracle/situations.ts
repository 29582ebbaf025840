import { MOVES, type Move } from '@tallgrass/dex'
import type { AilmentId, Choice, Member, Script } from './script.ts'

/** Struggle is never held: it comes up in the situations that run out of PP. */
export const FULL_MOVES: readonly Move[] = MOVES.filter(
  ({ support, name }) => support === 'full' && name !== 'Struggle',
)

export interface Situation {
  readonly name: string
  /** What each side does, turn by turn: a move's name, `switch`, or `*` for the move on trial. */
  readonly plays: readonly [user: string, foe: string]
  readonly user?: Partial<Member>
  readonly foe?: Partial<Member>
  /** Neither side has a reserve. */
  readonly last?: boolean
}

/** Twice the move, then one that shows whether it counted as a failure. */
const TRIAL = '*, *, Stomping Tantrum'
const WEAK = { health: 0.01 }
const HURT = { health: 0.4 }
const SHIELDS =
  "Protect, Detect, King's Shield, Spiky Shield, Baneful Bunker, Obstruct, Silk Trap, Burning Bulwark"
const AILMENTS: readonly AilmentId[] = ['brn', 'psn', 'tox', 'par', 'slp', 'frz']
/** Between them they are immune to every type, ailment and powder that anything is immune to. */
const IMMUNE = 'Sableye, Skarmory, Stunfisk, Whimsicott, Lapras, Arcanine'

function listed(names: string): string[] {
  return names.split(', ')
}

function against(foe: string, more: Partial<Situation> = {}): Situation {
  return { name: `against ${foe}`, plays: [TRIAL, foe], ...more }
}

export const SITUATIONS: readonly Situation[] = [
  { name: 'five times running', plays: ['*, *, *, *, *, Stomping Tantrum', 'Harden'] },
  { name: 'in a mirror', plays: [TRIAL, '*'], user: HURT },
  { name: 'at full HP', plays: [TRIAL, 'Bulldoze'], user: { species: 'Tornadus' } },
  {
    name: 'when hurt',
    plays: [TRIAL, 'Bulldoze, Low Sweep'],
    user: { species: 'Tornadus', ...HURT },
  },
  { name: 'at 1 HP', plays: [TRIAL, 'False Swipe'], user: { health: 0.001 } },
  { name: 'last against last', plays: [TRIAL, 'Harden'], user: HURT, foe: WEAK, last: true },
  { name: 'for a knockout', plays: [TRIAL, 'Harden'], user: HURT, foe: WEAK },
  { name: 'as the foe faints', plays: [TRIAL, 'Double-Edge, Harden'], user: HURT, foe: WEAK },
  { name: 'as the foe faints later', plays: [TRIAL, 'Harden, Memento, Harden'], user: HURT },
  { name: 'out of PP', plays: ['*, *, *, *', 'Harden, Protect, Dig, Harden'], user: { pp: 1 } },
  {
    name: 'with raised stages',
    plays: [
      'Victory Dance, Victory Dance, Victory Dance, *, *, Stomping Tantrum',
      'Cosmic Power, Double Team',
    ],
  },
  {
    name: 'with lowered stages',
    plays: ['Harden, Harden, *, *', 'Noble Roar, Sand Attack, Scary Face'],
  },
  { name: 'when focused', plays: ['Focus Energy, *, *', 'Cosmic Power'] },
  { name: 'after a recharge', plays: ['Hyper Beam, Hyper Beam, *, *', 'Recover'] },
  { name: 'after a failure', plays: ['Snore, *, *', 'Recover'] },
  { name: 'after a switch', plays: ['*, switch, switch, *, *', 'Harden'] },
  { name: 'at a foe that switches', plays: [TRIAL, 'switch, Pound, switch'] },
  { name: 'at a shield that waits', plays: [`Harden, ${TRIAL}`, 'Spiky Shield, Harden'] },
  { name: 'at a shield raised late', plays: [TRIAL, 'Harden, Protect, Protect'] },
  {
    name: 'with seeds and poison',
    plays: ['Leech Seed, *, *', 'Leech Seed, Aqua Ring'],
    user: { ailment: 'psn', health: 0.3 },
    foe: { ailment: 'brn', ...HURT },
  },
  { name: 'confused and paralysed', plays: [TRIAL, 'Confuse Ray, Bite'], user: { ailment: 'par' } },
  ...listed('Fly, Bounce, Dig, Dive, Phantom Force').map((move) => against(move)),
  against('Fly', { name: 'from a Poison type into the air', user: { species: 'Muk' } }),
  ...listed(SHIELDS).map((shield) => against(`${shield}, Harden, ${shield}`)),
  ...listed(
    'Pound, Swift, Fake Out, Hyper Beam, Counter, Mirror Coat, Assurance, Sucker Punch',
  ).map((move) => against(move)),
  ...listed('Double-Edge, Feint, Fusion Bolt, Photon Geyser').map((move) => against(move)),
  against('Harden, Spore, Harden'),
  against('Harden', {
    name: 'as both are about to fall',
    user: { ailment: 'brn', health: 0.05 },
    foe: { ailment: 'psn', health: 0.1 },
    last: true,
  }),
  against('Roost', { foe: { species: 'Tornadus', ...HURT } }),
  ...listed(IMMUNE).map((species) =>
    against('Harden', { name: `at ${species}`, foe: { species } }),
  ),
  ...AILMENTS.flatMap((ailment) => [
    against('Harden', { name: `with ${ailment}`, user: { ailment, ...HURT } }),
    against('Harden', { name: `at a foe with ${ailment}`, foe: { ailment } }),
  ]),
]

/** A side's moves in the order of first use, and its choice on each turn. The last one repeats. */
function readPlays(plays: string, move: Move): { moves: string[]; at(turn: number): Choice } {
  const names = listed(plays).map((name) => (name === '*' ? move.name : name))
  const moves = [...new Set(names)].filter((name) => name !== 'switch')
  function at(turn: number): Choice {
    const name = names[Math.min(turn, names.length - 1)]
    const switches = names.slice(0, turn).filter((earlier) => earlier === 'switch').length
    return name === 'switch' ? `switch ${2 - (switches % 2)}` : `move ${moves.indexOf(name) + 1}`
  }
  return { moves, at }
}

/** The lucks repeat if there are more turns. The side with the higher level is the faster. */
function scriptFor(
  move: Move,
  { plays, user, foe, last }: Situation,
  isFaster: boolean,
  lucks: readonly number[],
): Script {
  const [mine, theirs] = plays.map((side) => readPlays(side, move))
  const team = (level: number, moves: string[], lead?: Partial<Member>): Member[] => [
    { species: 'Mew', level, moves, ...lead },
    ...(last ? [] : [{ species: 'Audino', level, moves }]),
  ]
  return {
    teams: [team(isFaster ? 56 : 44, mine.moves, user), team(50, theirs.moves, foe)],
    turns: listed(plays[0]).map((_, turn) => ({
      luck: lucks[turn % lucks.length],
      wishes: [mine.at(turn), theirs.at(turn)],
    })),
  }
}

/**
 * All goes right; hits without extras; all goes wrong; and a mixture. None is on the edge between
 * two outcomes, where the simulators would round apart.
 */
const LUCKS = [[0.025], [0.505], [0.975], [0.305, 0.105, 0.605]]

/** A move in a situation, under each of the lucks, as the faster Pokémon's and as the slower's. */
export function scriptsFor(move: Move, situation: Situation): Script[] {
  return [true, false].flatMap((isFaster) =>
    LUCKS.map((lucks) => scriptFor(move, situation, isFaster, lucks)),
  )
}
