import {
  diceOf,
  type FlagValue,
  flagOf,
  hashText,
  type Json,
  say,
  setFlag,
  setupOf,
  type World,
} from '@tallgrass/engine'
import { updatePresence } from '@tallgrass/overworld'
import { type Script, StoryBook } from '../book.ts'
import {
  callFunction,
  type SceneContext,
  type SceneFunction,
  sceneFunctionsOf,
} from '../directions/define-scene-function.ts'
import type { InkMachine } from './ink-machine.ts'
import { OUTCOME, START_PREFIX, WAIT_MARKER } from './markers.ts'
import { type LogData, SceneLog, signatureOf } from './scene-log.ts'
import { speechOf } from './speech.ts'
import { unfinishedDeeds, visitsFor } from './story-memory.ts'

type Flags = Readonly<Record<string, FlagValue>>

/** A scene that is waiting, as a save holds it. */
export type Progress = {
  /** Of the script that `ink` belongs to. */
  readonly hash: number
  readonly ink: Json
  readonly seed: number
  /** The story's flags as the scene began, and as it stopped. */
  readonly before: Flags
  readonly paused: Flags
  readonly log: LogData
  /** The line that asks, or the call that has started a battle or another scene. */
  readonly question: string
  readonly call?: readonly [name: string, values: readonly FlagValue[]]
  /** What that call came to, while the party grows up before the scene goes on. */
  readonly settled?: FlagValue
}

export interface Offer {
  readonly id: string
  readonly label: string
}

/** More lines than this without a question is taken for a loop. */
const MOST_LINES = 2000

/** Plays a scene from one question to the next. It lasts for one command. */
export class SceneRun {
  log: SceneLog
  question = ''
  call: Progress['call']
  private readonly scene: SceneContext
  private readonly world: World
  private readonly script: Script
  private readonly machine: InkMachine
  private readonly names: readonly string[]
  private readonly seed: number
  private readonly before: Flags
  /** Ink's variables, as they were last passed on to the game. */
  private passed: Flags = {}
  /** The last line may turn out to be a question, so lines wait here. */
  private lines: string[] = []
  private outcome: FlagValue = false

  constructor(scene: SceneContext, machine: InkMachine, knot: string, saved?: Progress) {
    const { world } = scene
    this.scene = scene
    this.world = world
    this.script = StoryBook.of(world).script(knot)
    this.machine = machine
    this.names = Object.keys(StoryBook.of(world).flags)
    this.seed = saved?.seed ?? diceOf(world, 'scenes').between(0, 2 ** 30)
    this.before = saved?.before ?? this.flags()
    this.log = new SceneLog(saved?.log ?? { owed: unfinishedDeeds(world, knot) })
    this.question = saved?.question ?? ''
    machine.handler = (name, values) => this.handle(name, values)
  }

  /** A choice is known by its words and its question's, so that no edit can give it another's place. */
  get offers(): Offer[] {
    const labels = this.machine.currentChoices.map(({ text }) => text.trim() || '...')
    return labels.map((label, index) => {
      const twins = labels.slice(0, index).filter((other) => other === label).length
      return { id: `say-${hashText(`${this.question}\n${label}\n${twins}`).toString(36)}`, label }
    })
  }

  get progress(): Progress {
    const { seed, before, question, call } = this
    const ink = this.machine.saved()
    return {
      hash: this.script.hash,
      ink,
      seed,
      before,
      paused: this.flags(),
      log: this.log.data,
      question,
      call,
    }
  }

  /** Starts at the top. If anything has happened already, the script catches up with it in silence. */
  start(knot: string): void {
    this.log = this.log.rewound()
    this.question = ''
    this.machine.begin(knot, this.seed, visitsFor(this.world, this.script))
    for (const name of this.names)
      this.machine.write(name, this.before[name] ?? this.flagNamed(name))
    this.passed = this.machine.read(this.names)
  }

  resume({ ink, paused }: Progress, outcome?: FlagValue, pick?: string): void {
    this.machine.load(ink)
    this.takeFlags(paused)
    this.outcome = outcome ?? false
    const index = this.offers.findIndex(({ id }) => id === pick)
    if (index >= 0) this.machine.ChooseChoiceIndex(index)
  }

  /** Plays on until there is a `call` to wait for, `offers` to choose from, or neither. */
  play(): void {
    const { machine } = this
    for (let count = 0; !this.call; count++) {
      if (count > MOST_LINES) throw new Error('It loops for ever, without asking or ending.')
      if (machine.canContinue) this.nextLine()
      else if (!this.repeatPick()) break
    }
    this.speak()
    this.passFlags()
  }

  private nextLine(): void {
    const line = (this.machine.Continue() ?? '').replace(WAIT_MARKER, '').trim()
    // Ink looks ahead, so what it has set by its last line may belong after that line.
    if (this.machine.canContinue) this.passFlags()
    if (!line) return
    this.lines.push(line)
    this.question = line
  }

  private repeatPick(): boolean {
    if (this.machine.currentChoices.length === 0) return false
    // The last line asks. A direction after it may have had it said already.
    this.question = this.lines.pop() ?? this.question
    const ids = this.offers.map(({ id }) => id)
    const pick = this.log.earlierPick(ids)
    if (pick === undefined) return false
    this.lines = []
    this.log.notePick(pick)
    this.machine.ChooseChoiceIndex(ids.indexOf(pick))
    return true
  }

  private speak(): void {
    for (const line of this.lines.splice(0)) {
      const { text, speaker, portrait } = speechOf(this.scene, line)
      say(this.world, text, speaker, portrait)
    }
  }

  private flagNamed(name: string): FlagValue {
    return flagOf(this.world, name) ?? false
  }

  private flags(): Flags {
    return Object.fromEntries(this.names.map((name) => [name, this.flagNamed(name)]))
  }

  /** Tells ink of what the game has changed since. */
  private takeFlags(since: Flags): void {
    for (const [name, value] of Object.entries(this.flags())) {
      if (value !== since[name]) this.machine.write(name, value)
    }
    this.passed = this.machine.read(this.names)
  }

  private passFlags(): void {
    const now = this.machine.read(this.names)
    const changed = Object.keys(now).filter((name) => now[name] !== this.passed[name])
    this.passed = now
    if (changed.length === 0) return
    if (!this.log.isCatchingUp) this.speak()
    for (const name of changed) setFlag(this.world, name, now[name])
    updatePresence(this.world)
  }

  private handle(external: string, values: FlagValue[]): FlagValue | undefined {
    if (external === OUTCOME) return this.outcome
    const name = external.replace(START_PREFIX, '')
    const called = sceneFunctionsOf(setupOf(this.world)).get(name) as SceneFunction
    const run = (): FlagValue => callFunction(called, this.scene, values)
    if (called.kind === 'question') return this.log.answer(JSON.stringify([name, values]), run)
    // What was said before a battle does not ask what comes after it.
    if (called.after) this.question = ''
    if (called.kind === 'show' && this.log.isCatchingUp) return undefined
    const earlier =
      called.kind === 'show' ? undefined : this.log.earlierDeed(signatureOf(name, values))
    if (!earlier) return this.perform(called, values, run)
    if (this.log.isRetracing) this.lines = []
    this.outcome = earlier[1] as FlagValue
    return this.outcome
  }

  private perform(called: SceneFunction, values: FlagValue[], run: () => FlagValue): FlagValue {
    const { world } = this
    const { name, kind = 'deed', after } = called
    this.speak()
    this.passFlags()
    const [since, begun] = [this.flags(), world.pass.begun]
    this.outcome = run()
    this.takeFlags(since)
    updatePresence(world)
    if (world.pass.begun > begun) {
      if (!after)
        throw new Error(`${name} has started something, and so needs an "after" function.`)
      this.call = [name, values]
    } else if (kind !== 'show')
      this.log.noteDeed(signatureOf(name, values), this.outcome, kind === 'deed')
    return this.outcome
  }
}
