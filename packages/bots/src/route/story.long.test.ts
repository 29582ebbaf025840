import { createGame } from '@tallgrass/overworld'
import { expect, test } from 'vitest'
import { playGame } from '../autoplay/play-game.ts'
import { campaign, mainRoute, open } from './fixtures/story.ts'
import { alongRoute } from './policies.ts'

const LEADERS = [
  'Bramley',
  'Bryn',
  'Gritt',
  'Horace',
  'Matron Isolde',
  'Tolland',
  'Dyna',
  'Brother Compline',
]

function play(game, seed, options) {
  return playGame(game, { policy: alongRoute({ route: mainRoute, ...options }), seed })
}

/** The goal of the leg before the one that meets this leader. */
function eveOf(leader) {
  const { legs } = mainRoute
  const at = legs.findIndex(({ instructions }) => instructions.some(({ site }) => site === leader))
  return legs[at - 1].goal
}

/** The bot boxes all but the first of the party, and stops after one battle with a leader. */
function firstTryAlone(game, seed) {
  const policy = alongRoute({ name: 'starter', route: mainRoute })
  const createTour = (...args) => {
    const tour = policy.createTour(...args)
    const hasTried = () =>
      tour.routeReport().bouts.some(({ isLeader, tries }) => isLeader && tries > 0)
    return { ...tour, next: (sight) => (hasTried() ? undefined : tour.next(sight)) }
  }
  const { fault, route } = playGame(game, { policy: { ...policy, createTour }, seed })
  expect(fault?.reason).toBeUndefined()
  return route.bouts.find(({ isLeader }) => isLeader)
}

test.each([1, 2, 3])(
  'on Normal with seed %i a team wins Story, and one Pokémon alone loses to most leaders',
  (seed) => {
    const game = createGame({ campaign, seed, options: { difficulty: 'normal' } })
    const alone = LEADERS.map((leader) => {
      expect(play(game, seed, { name: 'competent', until: eveOf(leader) }).route.stopped).toBe(true)
      return firstTryAlone(open(game.save()), seed)
    })
    const { fault, outcome, route } = play(game, seed, { name: 'competent' })
    expect([fault?.reason, outcome, route.finished]).toEqual([undefined, 'won', true])

    const lines = alone.map(
      (bout, at) => `${LEADERS[at]}: ${bout?.party} ${bout?.wonFirstTry ? 'won' : 'lost'}`,
    )
    console.log(lines.join('\n'))
    const losses = alone.filter((bout) => bout?.party.length === 1 && !bout.wonFirstTry)
    expect(losses.length).toBeGreaterThanOrEqual(LEADERS.length / 2)
  },
)

test.each([1, 2, 3])('on Hard with seed %i the starter alone does not finish', (seed) => {
  const game = createGame({ campaign, seed, options: { difficulty: 'hard' } })
  const { fault, outcome } = play(game, seed, { name: 'starter' })
  expect([fault?.reason, outcome]).toEqual([undefined, 'lost'])
})
