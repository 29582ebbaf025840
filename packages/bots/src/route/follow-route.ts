import type { Cell } from '@tallgrass/areas'
import { Dice } from '@tallgrass/engine'
import { readTeam, type Team } from '@tallgrass/gameplay'
import { findForm } from '@tallgrass/gameplay/coach'
import { holds } from '@tallgrass/gameplay/story'
import { areaOf, distance, findArea, positionOf } from '@tallgrass/overworld'
import { itemIdOf, itemKind, trainerOf } from '@tallgrass/pokemon'
import type { Step } from '../explore/walk.ts'
import { Clearing } from './clear-map.ts'
import { DETOUR, fitnessOf, rest, shop } from './errands.ts'
import { WayFinder } from './find-way.ts'
import { checkRoute, objectsMeant } from './fit-route.ts'
import { type Destination, goTo, takeStep } from './go-to.ts'
import { needsBox } from './pick-team.ts'
import type { Doing, Player } from './player.ts'
import type { Foe } from './ratings.ts'
import { type Instruction, type Leg, type Route, RouteError } from './read-route.ts'
import { recruit } from './recruit.ts'
import { remind } from './remind.ts'
import { settle } from './settle.ts'
import { doctor, pickLead, tend, useItem } from './tend-party.ts'
import { train } from './train.ts'

/** It gives up after being wiped out so many times with no trainer beaten in between. */
const MOST_LOSSES = 8
/** Below these shares of the party's HP it heals: if that is handy, and wherever it is. */
const FITNESS = { tired: 0.75, worn: 0.55 }
/** Whoever has less of their HP gets medicine before a meeting, which may be a battle. */
const FIT_TO_MEET = 0.8
/** For the sake of its PP. */
const BATTLES_A_REST = 12
const MOST_FUMBLES = 80

/** Ends the leg's instructions: its goal holds, or it must begin again. */
class Interruption {}

/** An instruction that cannot be carried out as things stand. */
class Misfit extends Error {}

/** Plays a route leg by leg. */
export class RouteFollower {
  /** The leg that it gave up on. */
  lostAt: Leg | undefined
  private readonly player: Player
  private readonly route: Route
  private readonly clearing = new Clearing()
  private readonly cleared = new Set<Instruction>()
  private wipeOuts = 0

  constructor(player: Player, route: Route) {
    this.player = player
    this.route = route
  }

  *play(): Doing {
    const { player, route } = this
    checkRoute(player.world, route)
    player.healers = route.healers.flatMap(({ map, site }) =>
      objectsMeant(player.world, findArea(player.world, map), site).map(({ id }) => id),
    )
    let isResumed = !!player.world.grid
    for (const [index, leg] of route.legs.entries()) {
      if (holds(player.world, leg.goal)) continue
      player.answers = leg.answers
      player.setbacks = 0
      const instructions = route.legs.slice(index).flatMap((one) => one.instructions)
      player.ahead =
        instructions.map((one) => this.teamAt(one)).find((team) => team.length > 0) ?? []
      yield* settle(player)
      yield* this.playLeg(leg, isResumed)
      if (this.lostAt) return
      isResumed = false
    }
  }

  private *playLeg(leg: Leg, isResumed: boolean): Doing {
    const { player } = this
    const dice = new Dice(Dice.stateFor(player.seed, 'fumbles'))
    for (let [fumbles, losses, tries] = [0, 0, 0]; !holds(player.world, leg.goal); ) {
      const { trainersBeaten } = player.scorecard
      try {
        yield* this.attempt(leg)
      } catch (error) {
        if (player.scorecard.trainersBeaten > trainersBeaten) losses = 0
        if (player.wipeOuts > this.wipeOuts && ++losses === MOST_LOSSES) {
          this.lostAt = leg
          return
        }
        if (player.wipeOuts > this.wipeOuts)
          yield* player.isCompetent ? recruit(player) : train(player)
        if (error instanceof Interruption) continue
        if (error instanceof RouteError && ++tries < leg.tries) continue
        if (!(error instanceof RouteError) || !isResumed || ++fumbles > MOST_FUMBLES) throw error
        yield* this.fumble(leg, dice)
      }
    }
  }

  private *attempt(leg: Leg): Doing {
    const { player, route } = this
    yield* this.runErrands()
    this.wipeOuts = player.wipeOuts
    for (const instruction of leg.instructions) {
      try {
        yield* this.watch(leg)
        if (!this.cleared.has(instruction)) yield* this.carryOut(instruction, leg)
      } catch (error) {
        if (!(error instanceof Misfit)) throw error
        const text = `"${instruction.text}": ${error.message} ${this.whereabouts()}`
        throw new RouteError(route.file, instruction.line, text)
      }
    }
    yield* this.watch(leg)
    const text = `all of this leg was done, and ${leg.goal} does not hold. ${this.whereabouts()}`
    throw new RouteError(route.file, leg.line, text)
  }

  /** A save may have a puzzle half done. It leaves the map, or else tries one of the leg's switches. */
  private *fumble({ instructions }: Leg, dice: Dice): Doing {
    const { player } = this
    const { id } = areaOf(player.world)
    const isGoal = ({ to }: Step): boolean => !!to && to.chart.area.id !== id
    if (yield* goTo(player, { isGoal, isReached: () => areaOf(player.world).id !== id })) return
    const meetings = instructions.filter(({ verb, map }) => verb === 'meet' && map === id)
    if (meetings.length > 0 && (yield* goTo(player, this.destinationOf(dice.pick(meetings)))))
      return
    // Terrain that runs code may be a switch too, or throw it somewhere else.
    const isLive = ({ to }: Step): boolean => !!to?.chart.terrainAt(to)?.onStep && dice.chance(1, 2)
    for (const { direction } of new WayFinder(player.world).find(isLive, Infinity, true) ?? [])
      yield* takeStep(player, direction)
  }

  private whereabouts(): string {
    const { world } = this.player
    const { x, y } = positionOf(world, trainerOf(world))
    return `The bot is at ${x},${y} of ${areaOf(world).id}.`
  }

  private *runErrands(): Doing {
    const { player } = this
    if (player.battlesSinceRest > 0 || needsBox(player)) yield* rest(player, DETOUR.passing)
    yield* shop(player, DETOUR.passing)
    yield* remind(player, DETOUR.passing)
    yield* tend(player)
  }

  private *watch({ goal }: Leg, mayLeave = false): Doing {
    const { player } = this
    if (holds(player.world, goal) || player.wipeOuts > this.wipeOuts) throw new Interruption()
    if (!player.isUntended) return
    const fitness = fitnessOf(player)
    const least = player.party.length > 1 ? FITNESS.worn : FITNESS.tired
    const isWorn = fitness < least || player.battlesSinceRest >= BATTLES_A_REST
    if (mayLeave && (isWorn || fitness < FITNESS.tired))
      yield* this.retreat(isWorn ? DETOUR.needed : DETOUR.passing)
    yield* doctor(player)
    yield* tend(player)
  }

  /** Leaving may reset a puzzle, so the leg then begins again. */
  private *retreat(longest: number): Doing {
    const { player } = this
    if (player.battlesSinceRest === 0) return
    if ((yield* rest(player, longest)) || player.wipeOuts > this.wipeOuts) throw new Interruption()
  }

  /** The team of the leader whom an instruction meets, if it meets one. */
  private teamAt(instruction: Instruction): Foe[] {
    if (instruction.verb !== 'meet') return []
    const { world } = this.player
    const [{ site }] = objectsMeant(world, findArea(world, instruction.map), instruction.site)
    const given = site.type === 'gym' ? site.properties?.team : []
    const team = typeof given === 'string' ? readTeam(given) : ([given].flat() as unknown as Team)
    return team.map(({ species, level }) => ({ form: findForm(species), level }))
  }

  private destinationOf(instruction: Instruction): Destination {
    const { world } = this.player
    const { map } = instruction
    if (instruction.verb === 'meet') {
      const ids = objectsMeant(world, findArea(world, map), instruction.site).map(({ id }) => id)
      return { isGoal: ({ thing }) => ids.includes(thing?.id ?? '') }
    }
    const cell = instruction.verb === 'go' ? instruction.cell : undefined
    const isAt = (id: string, at: Cell): boolean =>
      id === map && (!cell || distance(at, cell) === 0)
    return {
      isGoal: ({ to }) => !!to && isAt(to.chart.area.id, to),
      isReached: () => isAt(areaOf(world).id, positionOf(world, trainerOf(world))),
    }
  }

  private *carryOut(instruction: Instruction, leg: Leg): Doing {
    const { player } = this
    const { world } = player
    const watch = (): Doing => this.watch(leg, true)
    if (instruction.verb === 'walk') {
      for (const [index, direction] of instruction.steps.entries()) {
        if (!(yield* takeStep(player, direction)))
          throw new Misfit(`step ${index + 1}, ${direction}, is blocked.`)
        yield* this.watch(leg)
      }
    } else if (instruction.verb === 'use') {
      const item = itemKind(world, itemIdOf(world, instruction.item))
      if (player.count(item.id) === 0) throw new Misfit('the bag holds none.')
      yield* useItem(player, item)
    } else {
      const [foe] = this.teamAt(instruction)
      if (foe) yield* this.prepareFor(foe)
      else if (instruction.verb === 'meet') yield* doctor(player, FIT_TO_MEET)
      const isThere = yield* goTo(player, { ...this.destinationOf(instruction), watch })
      if (!isThere) yield* this.watch(leg)
      if (!isThere) throw new Misfit('there is no way to it, or it is gone.')
      if (instruction.verb !== 'clear') return
      yield* this.clearing.clear(player, watch)
      yield* this.watch(leg)
      this.cleared.add(instruction)
    }
  }

  private *prepareFor(foe: Foe): Doing {
    const { player } = this
    if (fitnessOf(player) < 1 || needsBox(player)) yield* this.retreat(DETOUR.needed)
    yield* doctor(player, FIT_TO_MEET)
    yield* pickLead(player, foe)
  }
}
