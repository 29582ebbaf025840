import { type Bot, random } from 'release/packages/bots/src/index.ts'
import { answer, type Command, type Game, type GameEvent, loadGame } from 'tallgrass'
import type { Code, Needs } from '../../packages/tallgrass/src/releases/frozen.ts'
import { resultOf, stateOf } from '../../packages/tallgrass/src/releases/observe.ts'
import { type Moment, momentAfter, situationsOf, stemOf } from './situations.ts'

const CONTINUATION = 30

/** One game's setting: its name, and the code that its saves need. */
export interface Setting {
  readonly name: string
  readonly needs: Needs
  readonly code: Code
}

/** Keeps a save of each situation the first time that it comes up. */
export class Collector {
  readonly saves: Record<string, object> = {}
  private readonly seen = new Set<string>()
  private readonly tried = new Set<string>()

  /** Lets a bot play until the game ends or `isDone`, and looks down every side road. */
  play(setting: Setting, game: Game, bot: Bot, isDone: (commands: number) => boolean): void {
    let events: readonly GameEvent[] = game.opening
    let moment: Moment = { activity: game.view().battle ? 'match' : 'opening', after: 'start' }
    for (let commands = 0; ; commands++) {
      this.explore(setting, game, moment)
      const prompt = game.prompt()
      if (prompt.choices.length === 0 || isDone(commands)) return
      const command = bot({ prompt, events, view: (rect) => game.view(rect) })
      events = answer(game, command)
      moment = momentAfter(moment, prompt, command, events)
    }
  }

  /** The save, what it shows, and what random play makes of it. */
  keep({ name, needs, code }: Setting, situation: string, original: Game): void {
    const save = original.save()
    const game = loadGame(save, code)
    const opened = { prompt: game.prompt(), state: stateOf(game) }
    const bot = random.createBot(Object.keys(this.saves).length)
    const steps: object[] = []
    while (steps.length < CONTINUATION && !game.view().over) {
      const command = bot({ prompt: game.prompt(), events: [], view: (rect) => game.view(rect) })
      steps.push({ command, result: resultOf(game, command) })
    }
    this.saves[`${name}: ${situation}`] = { needs, save, ...opened, steps, end: stateOf(game) }
  }

  private explore(setting: Setting, game: Game, moment: Moment): void {
    const situations = situationsOf(game, moment)
    const fresh = situations.filter((situation) => !this.seen.has(situation))
    for (const situation of fresh) this.seen.add(situation)
    if (fresh.length > 0) this.keep(setting, fresh[0], game)

    const prompt = game.prompt()
    const open = prompt.choices.filter(({ disabled }) => !disabled)
    const commands: Command[] = open.map(({ id }) => id)
    if (prompt.input) commands.push({ text: 'Zoë' })
    for (const command of commands) {
      const road = `${situations[0]} > ${stemOf(prompt, command)}`
      if (this.tried.has(road)) continue
      this.tried.add(road)
      const fork = loadGame(game.save(), setting.code)
      this.explore(setting, fork, momentAfter(moment, prompt, command, answer(fork, command)))
    }
  }
}
