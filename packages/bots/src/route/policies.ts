import type { Game } from '@tallgrass/engine'
import { foesOf } from '@tallgrass/gameplay/coach'
import { holds } from '@tallgrass/gameplay/story'
import type { Tour, TourPolicy } from '../autoplay/policy.ts'
import { RouteFollower } from './follow-route.ts'
import { Player } from './player.ts'
import type { Route } from './read-route.ts'
import type { Bout } from './scorecard.ts'

export const ROUTE_POLICIES = ['competent', 'starter'] as const

/** How a game along a route went. */
export interface RouteReport {
  /** It came to the route's end. */
  readonly finished: boolean
  /** It stopped because the condition `until` held. */
  readonly stopped: boolean
  /** The line of the leg on which it lost too often. */
  readonly gaveUpAt?: number
  readonly wipeOuts: number
  readonly wildBattles: number
  readonly bouts: readonly Bout[]
}

export interface RouteOptions {
  /** `starter` only presses its strongest attack, with its starter. */
  readonly name: (typeof ROUTE_POLICIES)[number]
  readonly route: Route
  /** It stops once this condition holds and the trainer is free. */
  readonly until?: string
}

function startOn(game: Game, seed: number, { name, route, until }: RouteOptions): Tour {
  // The world is replaced only when a command throws, and that ends the game.
  const world = game.edit((current) => current)
  const player = new Player(world, seed, name === 'competent')
  const follower = new RouteFollower(player, route)
  const doing = follower.play()
  if (foesOf(world).owner) player.scorecard.begin()
  let isOver = false
  let stopped = false
  return {
    next(sight) {
      player.look(sight)
      stopped = !!until && sight.prompt.kind === 'map' && holds(world, until)
      if (stopped) return undefined
      const { done, value } = doing.next()
      isOver = done === true
      return value?.id
    },
    routeReport: () => ({
      finished: isOver && !follower.lostAt,
      stopped,
      gaveUpAt: follower.lostAt?.line,
      wipeOuts: player.wipeOuts,
      wildBattles: player.scorecard.wildBattles,
      bouts: player.scorecard.bouts,
    }),
  }
}

/** Plays a Standard journey along a route. It knows the maps and the leaders' teams, as from a guide. */
export function alongRoute(options: RouteOptions): TourPolicy {
  return {
    name: options.name,
    steps: 300_000,
    createTour: (game, _code, seed) => startOn(game, seed, options),
  }
}
