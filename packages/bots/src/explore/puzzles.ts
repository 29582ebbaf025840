// A puzzle is tried out on copies of the game, so that no wrong push spoils the game itself.
import {
  type Command,
  checksumOf,
  type Game,
  type LoadOptions,
  type SaveData,
} from '@tallgrass/engine'
import { areaOf, distance, loadGame } from '@tallgrass/overworld'
import type { Chart, Thing } from './chart.ts'
import type { Memory } from './memory.ts'
import { planPushes } from './plan-pushes.ts'
import { isSceneLike, isUnknown } from './roles.ts'
import { type Sighting, sightPuzzle } from './sighting.ts'
import { routeTo, type Step, stepChoice } from './walk.ts'

/** Tries on copies: in one search, and in one area in all. */
const TRIES_A_SEARCH = 400
const TRIES_AN_AREA = 800
const MOST_QUESTIONS = 2

/** A state of the puzzle, the commands that lead to it, and what can be tried from there. */
interface Position {
  readonly save: SaveData
  readonly commands: readonly Command[]
  readonly tries: readonly Command[][]
  readonly questions: number
}

/** A copy needs none of the past, which is most of a long game's save. */
function saveOf(game: Game): SaveData {
  const { recording: _, ...data } = game.saveData()
  const save = { ...data, history: '' }
  return { ...save, checksum: checksumOf(save) }
}

/** Finds what to push, press or step on in an area so that something new comes of it. */
export class Puzzles {
  private readonly memory: Memory
  private readonly game: Game
  private readonly code: LoadOptions
  private readonly spent = new Map<Chart, number>()
  private scenes = false
  private start!: Sighting

  constructor(memory: Memory, game: Game, code: LoadOptions) {
    this.memory = memory
    this.game = game
    this.code = code
  }

  /** With `scenes`, those and their like count as pieces too, since a lever may be written in ink. */
  solve(scenes: boolean): Command[] | undefined {
    this.scenes = scenes
    this.start = this.sight(this.game)
    const { touches } = this.start
    if (touches.length === 0) return undefined
    const position = this.positionOf(this.game, [], this.start)
    // The first round shows which of the pieces move.
    return (
      this.search(position, touches.length) ??
      this.pushOntoPlates(position.save) ??
      this.search(position, TRIES_A_SEARCH)
    )
  }

  private search(start: Position, most: number): Command[] | undefined {
    const { chart } = this.memory.here
    const limit = Math.min((this.spent.get(chart) ?? 0) + most, TRIES_AN_AREA)
    const nameOf = ({ facts, corner }: Sighting): string => `${corner} ${facts.toSorted()}`
    const [states, facts] = [new Set([nameOf(this.start)]), new Set(this.start.facts)]
    // States in which some piece is where it has never been come first.
    const [novel, others] = [[start], [] as Position[]]
    for (let from = novel.shift(); from; from = novel.shift() ?? others.shift()) {
      for (const tried of from.tries) {
        const spent = this.spent.get(chart) ?? 0
        if (spent >= limit) return undefined
        this.spent.set(chart, spent + 1)
        const copy = loadGame(from.save, this.code)
        if (!this.play(copy, tried)) continue
        const commands = [...from.commands, ...tried]
        const { kind, choices } = copy.prompt()
        if (kind !== 'map') {
          const tries = choices.flatMap(({ id, disabled }) => (disabled ? [] : [[id]]))
          const questions = from.questions + 1
          if (questions <= MOST_QUESTIONS)
            novel.unshift({ save: saveOf(copy), commands, tries, questions })
          continue
        }
        const seen = this.sight(copy)
        if (this.isProgress(copy, seen)) return commands
        if (states.has(nameOf(seen))) continue
        states.add(nameOf(seen))
        const queue = seen.facts.some((fact) => !facts.has(fact)) ? novel : others
        for (const fact of seen.facts) facts.add(fact)
        queue.push(this.positionOf(copy, commands, seen))
      }
    }
    return undefined
  }

  /** Whatever it does not know and that lies on the floor may be a plate. */
  private pushOntoPlates(save: SaveData): Command[] | undefined {
    const { memory } = this
    const { here } = memory
    const pieces = here.chart.things.filter(({ type }) => memory.mayBePiece(type))
    const loose = pieces.filter((one) => memory.of(one).isLoose).map(({ type }) => type)
    const boulders = pieces.filter(({ type }) => loose.includes(type))
    const plates = [...pieces.filter(({ solid }) => !solid), ...here.chart.ownTerrainCells()]
    if (boulders.length === 0 || plates.length === 0) return undefined
    const copy = loadGame(save, this.code)
    const commands: Command[] = []
    for (const { at, direction } of planPushes(here.chart, here, boulders, plates) ?? []) {
      const step = this.sight(copy, true).touches.find(
        (one) => one.direction === direction && one.thing && distance(one.thing, at) === 0,
      )
      const walk = step && this.commandsFor(step)
      if (!walk || !this.play(copy, walk)) return undefined
      commands.push(...walk)
    }
    return commands.length > 0 && this.isProgress(copy, this.sight(copy)) ? commands : undefined
  }

  private isProgress(copy: Game, { within }: Sighting): boolean {
    const { memory, start } = this
    const isNew = (thing: Thing): boolean =>
      !memory.of(thing).metAt && !start.within.some(({ id }) => id === thing.id)
    return within.some(isNew) || copy.edit((world) => memory.changes.newsIn(world).length > 0)
  }

  /** False if the commands lead away from the puzzle. One that throws is left for the game to meet. */
  private play(copy: Game, commands: readonly Command[]): boolean {
    const { chart } = this.memory.here
    for (const command of commands) {
      const { ok, events } = copy.send(command)
      if (!ok || events.some(({ type }) => type === 'battleStarted')) return false
      const met = events.flatMap((event) => (event.type === 'met' ? event.thing.key : []))
      for (const event of events) {
        const pushed = event.type === 'moved' && met.includes(event.who)
        const thing = pushed ? chart.thingWith(event.who) : undefined
        if (thing && isUnknown(thing.type)) this.memory.of(thing).isLoose = true
      }
    }
    return copy.edit(areaOf).id === chart.area.id
  }

  private sight(game: Game, crosses = false): Sighting {
    const isPiece = ({ type }: Thing): boolean =>
      this.memory.mayBePiece(type) || (this.scenes && isSceneLike(type))
    return game.edit((world) => sightPuzzle(world, this.memory, isPiece, crosses))
  }

  private positionOf(game: Game, commands: readonly Command[], { touches }: Sighting): Position {
    const tries = touches.map((step) => this.commandsFor(step))
    return { save: saveOf(game), commands, tries, questions: 0 }
  }

  private commandsFor(last: Step): Command[] {
    const prompt = this.game.prompt()
    return routeTo(last)
      .reverse()
      .map(({ direction }) => stepChoice(prompt, direction).id)
  }
}
