// A puzzle is tried out on copies of the game, so that no wrong push spoils the game itself.
import {
  type Command,
  checksumOf,
  flagsOf,
  type Game,
  has,
  keyOf,
  type LoadOptions,
  type SaveData,
  setupOf,
  store,
  type World,
} from '@tallgrass/engine'
import {
  areaOf,
  Encounter,
  encounterTypesOf,
  loadGame,
  positionOf,
  spriteOf,
} from '@tallgrass/overworld'
import { trainerOf } from '@tallgrass/pokemon'
import { Chart, type Thing } from './chart.ts'
import type { Memory } from './memory.ts'
import { isUnknown, WILD } from './roles.ts'
import { routeTo, type Step, stepChoice, type Ways, walkFrom } from './walk.ts'

/** Tries on copies: in one search, and in one area in all. */
const TRIES_A_SEARCH = 1500
const TRIES_AN_AREA = 3000
const MOST_QUESTIONS = 2

/** A state of the puzzle, the commands that lead to it, and the walks that it allows. */
interface Position {
  readonly save: SaveData
  readonly commands: readonly Command[]
  readonly tries: Command[][]
  readonly questions: number
}

interface Sighting {
  /** Each is a piece's place and state, a changed cell or a flag. */
  readonly facts: readonly string[]
  /** The first of the cells within reach, which tells one side of a boulder from the other. */
  readonly corner: number
  readonly within: readonly Thing[]
  readonly tries: Command[][]
}

function pieceFacts(world: World): string[] {
  const types = encounterTypesOf(setupOf(world))
  return [...(world.grid?.occupants ?? [])].flatMap((site) => {
    const type = has(world, site, Encounter) && types.get(store(world, Encounter).type[site])
    if (!type || !isUnknown(type.id)) return []
    const state = Object.values(store(world, type.component)).map((column) => column[site])
    const name = type.solid ? type.id : keyOf(world, site)
    return JSON.stringify([name, positionOf(world, site), state, spriteOf(world, site)])
  })
}

/** Finds what to push, press or step on in an area so that something new comes of it. */
export class Puzzles {
  private readonly memory: Memory
  private readonly game: Game
  private readonly code: LoadOptions
  private readonly spent = new Map<Chart, number>()

  constructor(memory: Memory, game: Game, code: LoadOptions) {
    this.memory = memory
    this.game = game
    this.code = code
  }

  /** With `scenes`, those count as pieces too, since a lever may be written in ink. */
  solve(scenes: boolean): Command[] | undefined {
    const { chart } = this.memory.here
    const start = this.look(this.memory.world, scenes)
    if (start.tries.length === 0) return undefined
    const spent = this.spent.get(chart) ?? 0
    const budget = { left: Math.min(TRIES_A_SEARCH, TRIES_AN_AREA - spent) }
    const before = budget.left
    const solution = this.search(start, scenes, budget)
    this.spent.set(chart, spent + before - budget.left)
    return solution
  }

  private search(
    start: Sighting,
    scenes: boolean,
    budget: { left: number },
  ): Command[] | undefined {
    const nameOf = ({ facts, corner }: Sighting): string => `${corner} ${facts.toSorted()}`
    const [states, facts] = [new Set([nameOf(start)]), new Set(start.facts)]
    const old = new Set(start.within.map(({ id }) => id))
    const isNew = (thing: Thing): boolean => !old.has(thing.id) && !this.memory.of(thing).metAt
    // States in which some piece is where it has never been come first.
    const novel: Position[] = [
      { save: this.saveOf(this.game), commands: [], tries: start.tries, questions: 0 },
    ]
    const others: Position[] = []
    for (let from = novel.shift(); from; from = novel.shift() ?? others.shift()) {
      for (const tried of from.tries) {
        if (budget.left <= 0) return undefined
        budget.left--
        const copy = loadGame(from.save, this.code)
        if (!this.play(copy, tried)) continue
        const commands = [...from.commands, ...tried]
        const { kind, choices } = copy.prompt()
        if (kind !== 'map') {
          const tries = choices.flatMap(({ id, disabled }) => (disabled ? [] : [[id]]))
          const questions = from.questions + 1
          if (questions <= MOST_QUESTIONS)
            novel.unshift({ save: this.saveOf(copy), commands, tries, questions })
          continue
        }
        const world = copy.edit((own) => own)
        const seen = this.look(world, scenes)
        if (seen.within.some(isNew) || this.memory.changes.newsIn(world).length > 0) return commands
        if (states.has(nameOf(seen))) continue
        states.add(nameOf(seen))
        const queue = seen.facts.some((fact) => !facts.has(fact)) ? novel : others
        for (const fact of seen.facts) facts.add(fact)
        queue.push({ save: this.saveOf(copy), commands, tries: seen.tries, questions: 0 })
      }
    }
    return undefined
  }

  /** A copy needs none of the past, which is most of a long game's save. */
  private saveOf(game: Game): SaveData {
    const { recording: _, ...data } = game.saveData()
    const save = { ...data, history: '' }
    return { ...save, checksum: checksumOf(save) }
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

  private look(world: World, scenes: boolean): Sighting {
    const { memory } = this
    const chart = new Chart(world)
    const here = { chart, ...positionOf(world, trainerOf(world)) }
    const isPiece = ({ type }: Thing): boolean => isUnknown(type) || (scenes && type === 'scene')
    const stopsAt = (thing: Thing): boolean =>
      isPiece(thing) || thing.solid || memory.leadsOut(thing)
    const ways: Ways = (_from, _direction, { thing, to }) =>
      (thing ? stopsAt(thing) : chart.terrainAt(to)?.onStep) ? [] : undefined
    const prompt = this.game.prompt()
    const commandFor = ({ direction }: Step): Command => stepChoice(prompt, direction).id
    const [within, tries] = [new Set<Thing>(), [] as Command[][]]
    let corner = chart.indexOf(here)
    for (const step of walkFrom(here, ways)) {
      const { thing, to } = step
      if (to) corner = Math.min(corner, chart.indexOf(to))
      else if (!thing || isPiece(thing)) tries.push(routeTo(step).reverse().map(commandFor))
      if (thing && !WILD.has(thing.type) && !isUnknown(thing.type)) within.add(thing)
    }
    const flags = Object.entries(flagsOf(world)).map((flag) => flag.join('='))
    const facts = [...pieceFacts(world), ...flags, ...chart.differencesFrom(memory.here.chart)]
    return { facts, corner, within: [...within], tries }
  }
}
