// Fixed luck cannot see two draws that share a roll, so these count outcomes with real dice.
import { expect, it } from 'vitest'
import { createBattle } from '../program/create-battle.ts'
import { copyPosition } from '../program/scratch.ts'

const TRIALS = 3000
const MOST_STANDARD_ERRORS = 4

function paste({ species = 'Mew', ability = 'Ball Fetch', item, moves = ['Splash'] }) {
  const head = item ? `${species} @ ${item}` : species
  return [head, `Ability: ${ability}`, ...moves.map((move) => `- ${move}`)].join('\n')
}

/** The events of so many turns, again and again. The near side is faster, and goes through its moves. */
function trials(near, far = {}, turns = 1) {
  const start = createBattle({
    teams: [paste(near), paste({ species: 'Chansey', ...far })],
    seed: 1,
  })
  const battle = start.copy()
  const lastMove = near.moves?.length ?? 1
  return Array.from({ length: TRIALS }, () => {
    copyPosition(start.state, battle.state, true)
    return Array.from({ length: turns }, (_, turn) => {
      if (battle.isOver) return []
      const wanted = `move ${Math.min(turn + 1, lastMove)}`
      return battle.step([battle.choices(0).includes(wanted) ? wanted : 'auto', 'move 1'])
    }).flat()
  })
}

/** `expected` is the chance of each outcome. No other outcome may occur. */
function expectOdds(outcomes, expected) {
  const names = outcomes.map(String)
  expect([...new Set(names)].sort()).toEqual(Object.keys(expected).sort())
  for (const [outcome, chance] of Object.entries(expected)) {
    const share = names.filter((name) => name === outcome).length / names.length
    const error = Math.sqrt((chance * (1 - chance)) / names.length)
    expect(Math.abs(share - chance), outcome).toBeLessThanOrEqual(MOST_STANDARD_ERRORS * error)
  }
}

const count =
  (type, fits = () => true) =>
  (events) =>
    events.filter((event) => event.type === type && fits(event)).length
const has = (type, fits) => (events) => count(type, fits)(events) > 0
const by =
  (side) =>
  ({ who }) =>
    who.side === side
const because = (name) => (event) => event.because?.name === name
const crit = has('struck', ({ critical }) => critical)
const missed = has('missed')
const ailed = (side) => has('ailed', by(side))
const stopped = (name) => has('stopped', because(name))
const NO_GUARD = 'No Guard'

it.each([
  [
    'a critical hit and a burn',
    { moves: ['Blaze Kick'], item: 'Scope Lens', ability: NO_GUARD },
    { species: 'Shuckle' },
    crit,
    1 / 2,
    ailed(1),
    0.1,
  ],
  [
    'the two side effects of Fire Fang',
    { moves: ['Fire Fang'], ability: 'Serene Grace', item: 'Wide Lens' },
    {},
    ailed(1),
    0.2,
    has('stopped'),
    0.2,
  ],
  [
    'a side effect and Static',
    { moves: ['Body Slam'] },
    { species: 'Shuckle', ability: 'Static' },
    ailed(1),
    0.3,
    ailed(0),
    0.3,
  ],
  [
    'a side effect and Poison Touch',
    { moves: ['Rock Smash'], ability: 'Poison Touch' },
    { species: 'Shuckle' },
    has('stage'),
    0.5,
    ailed(1),
    0.3,
  ],
  [
    "the two sides' misses",
    { moves: ['Inferno'] },
    { moves: ['Blizzard'], species: 'Shuckle' },
    has('missed', by(0)),
    0.5,
    has('missed', by(1)),
    0.3,
  ],
  [
    'Quick Claw and a miss',
    {},
    { item: 'Quick Claw', moves: ['Hypnosis'] },
    has('acted', because('Quick Claw')),
    0.2,
    missed,
    0.4,
  ],
])('rolls apart for %s', (_, near, far, first, p, second, q) => {
  const outcomes = trials(near, far).map((events) => [first(events), second(events)])
  expectOdds(outcomes, {
    'true,true': p * q,
    'true,false': p * (1 - q),
    'false,true': (1 - p) * q,
    'false,false': (1 - p) * (1 - q),
  })
})

it.each([
  ['a critical hit', 1 / 24, { moves: ['Swift'] }, {}, 1, crit],
  ['a critical hit with Slash', 1 / 8, { moves: ['Slash'] }, {}, 1, crit],
  ['a side effect of a move that may miss', 0.7 * 0.3, { moves: ['Thunder'] }, {}, 1, ailed(1)],
  ['a miss after Sand Attack', 1 / 4, { moves: ['Sand Attack'] }, { moves: ['Pound'] }, 1, missed],
  ['a one-hit knockout', 0.3, { moves: ['Fissure'] }, {}, 1, has('fainted')],
  ['full paralysis', 1 / 4, { moves: ['Glare'] }, {}, 1, stopped('paralysis')],
  ['a hit in confusion', 0.33, { moves: ['Confuse Ray'] }, {}, 1, has('damaged')],
  [
    'a second Protect in a row',
    1 / 3,
    { moves: ['Protect'] },
    { moves: ['Pound'] },
    2,
    (events) => count('blocked')(events) === 2,
  ],
  [
    'moving first at equal speed',
    1 / 2,
    {},
    { species: 'Mew' },
    1,
    (events) => events.find(({ type }) => type === 'used').who.side === 0,
  ],
  [
    'Focus Band',
    0.1,
    { moves: ['Fissure'], ability: NO_GUARD },
    { item: 'Focus Band' },
    1,
    (events) => !has('fainted')(events),
  ],
  ["King's Rock", 0.1, { moves: ['Swift'], item: "King's Rock" }, {}, 1, has('stopped')],
  ['Shed Skin', 0.33, { moves: ['Glare'] }, { ability: 'Shed Skin' }, 1, has('cured')],
])('gives the odds of %s', (_, chance, near, far, turns, happens) => {
  expectOdds(trials(near, far, turns).map(happens), { true: chance, false: 1 - chance })
})

const ailment = (events) => events.find(({ type }) => type === 'ailed')?.ailment ?? 'none'
const evenly = (...outcomes) =>
  Object.fromEntries(outcomes.map((one) => [one, 1 / outcomes.length]))

it.each([
  [
    'hits of Bullet Seed',
    { moves: ['Bullet Seed'] },
    {},
    1,
    count('struck'),
    { 2: 0.35, 3: 0.35, 4: 0.15, 5: 0.15 },
  ],
  [
    'hits with Loaded Dice',
    { moves: ['Bullet Seed'], item: 'Loaded Dice' },
    {},
    1,
    count('struck'),
    evenly(4, 5),
  ],
  [
    'hits of Triple Kick',
    { moves: ['Triple Kick'] },
    { species: 'Shuckle' },
    1,
    count('struck'),
    { 0: 0.1, 1: 0.09, 2: 0.081, 3: 0.729 },
  ],
  ['turns asleep', { moves: ['Spore', 'Splash'] }, {}, 4, count('stopped'), evenly(1, 2, 3)],
  [
    'turns bound',
    { moves: ['Infestation', 'Splash'] },
    { moves: ['Recover'] },
    6,
    count('damaged', (event) => event.because?.kind === 'condition'),
    evenly(4, 5),
  ],
  [
    "Tri Attack's ailments",
    { moves: ['Tri Attack'], ability: 'Serene Grace' },
    {},
    1,
    ailment,
    { none: 0.6, burn: 0.4 / 3, paralysis: 0.4 / 3, freeze: 0.4 / 3 },
  ],
  [
    "Effect Spore's ailments",
    { moves: ['Pound'] },
    { ability: 'Effect Spore' },
    1,
    ailment,
    { none: 0.7, sleep: 0.11, paralysis: 0.1, poison: 0.09 },
  ],
])('spreads the %s', (_, near, far, turns, outcome, odds) => {
  expectOdds(trials(near, far, turns).map(outcome), odds)
})

it('gives each hit one of sixteen even rolls of its own', () => {
  const near = { moves: ['Dual Chop'], ability: NO_GUARD, species: 'Rampardos' }
  const rolls = trials(near, { ability: 'Shell Armor', species: 'Blissey' }).map((events) =>
    events.flatMap((event) => (event.type === 'damaged' ? [event.amount] : [])),
  )
  const amounts = new Set(rolls.map(([first]) => first))
  expect(amounts.size).toBe(16)
  expectOdds(
    rolls.map(([first]) => first),
    evenly(...amounts),
  )
  expectOdds(
    rolls.map(([first, second]) => first === second),
    { true: 1 / 16, false: 15 / 16 },
  )
})
