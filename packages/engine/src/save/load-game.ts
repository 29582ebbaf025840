import { checkQuestion } from '../activity/check-activities.ts'
import { currentActivity, pendingPrompt } from '../activity/stack.ts'
import type { Content } from '../ecs/component.ts'
import { selectAwake } from '../ecs/entities.ts'
import type { World } from '../ecs/world.ts'
import { Game } from '../game/game.ts'
import { viewOf } from '../game/view.ts'
import { type Asked, Ledger } from '../ledger/ledger.ts'
import type { Core } from '../plugin/core.ts'
import { PluginError } from '../plugin/faults.ts'
import { type Setup, setupOf } from '../plugin/setup.ts'
import { readHistory } from '../replay/history.ts'
import { catchUp } from '../schedule/run-schedule.ts'
import { printable, quoted } from '../text/printable.ts'
import { askAfresh, attempt, type Copies, completeQuestion } from './ask-afresh.ts'
import { copyKeyOf } from './content.ts'
import { type LoadOptions, missingPlugins, setupFor } from './find-setup.ts'
import { fitEntities } from './fit-entities.ts'
import { damaged, type SaveData, SaveError, type State } from './format.ts'
import { parseSave } from './read-save.ts'
import { restoreDice, restoreWorld } from './restore-world.ts'
import { isWrittenBy } from './write-save.ts'

/** Throws, saying why, unless every component and plug-in finds its state in order. */
function checkWorld(world: World): void {
  const { components, plugins } = setupOf(world)
  for (const component of components.values()) {
    if (!component.check) continue
    for (const entity of selectAwake(world, component)) component.check(world, entity)
  }
  for (const plugin of plugins) plugin.check?.(world)
}

/** A check says what it found. Code that merely tripped has nothing to say to a player. */
function causeOf(error: unknown): string {
  const origin = error instanceof PluginError ? error.cause : error
  if (!(error instanceof Error) || origin instanceof TypeError || origin instanceof RangeError) {
    return 'its parts do not fit together'
  }
  return printable(error.message.replace(/\.$/, ''))
}

/** One attempt to open a save, which may restore it more than once. */
class Opening implements Copies {
  readonly notices = new Set<string>()
  private readonly setup: Setup
  private readonly save: SaveData
  private readonly mayDrop: boolean
  private readonly missing: readonly string[]
  private readonly usable = new Map<Content, Content>()

  constructor(setup: Setup, save: SaveData, mayDrop: boolean) {
    this.setup = setup
    this.save = save
    this.mayDrop = mayDrop
    this.missing = missingPlugins(setup, save)
    for (const area of save.areas) this.usable.set(area, setup.core.withoutMissing(setup, area))
    for (const id of this.missing) {
      this.notices.add(
        `The plug-in ${quoted(id)} was dropped, with its sites and all that it had saved.`,
      )
    }
  }

  now(): World {
    return this.restore(this.save, this.notices)
  }

  before(): World | undefined {
    const { asked, entities, areas } = this.save
    if (!asked) return undefined
    const unchanged = entities.filter(({ key }) => !asked.changed.includes(key))
    const world = this.restore(
      { ...asked, areas, entities: [...unchanged, ...asked.entities] },
      new Set(),
    )
    // Setting up a new site may have drawn from them.
    restoreDice(world, asked)
    return currentActivity(world) && !pendingPrompt(world) ? world : undefined
  }

  /** The way back to before the question: the save's own, unless other code wrote it. */
  asked(ledger: Ledger): Asked | undefined {
    const { asked, areas } = this.save
    if (!asked) return undefined
    if (!isWrittenBy(ledger.world, this.save)) {
      const before = attempt(() => this.before())
      return before && ledger.wayBackTo(new Ledger(before))
    }
    const text = JSON.stringify(asked.entities)
    return {
      rewind: asked,
      copies: areas.filter((area) => text.includes(JSON.stringify(copyKeyOf(area)))),
    }
  }

  private restore(state: State, notices: Set<string>): World {
    const { setup, save } = this
    const { entities, stripped, losses } = fitEntities(setup, save, state, this.missing)
    const lose = (what: string): void => {
      // Format 1 promised that a field may be lost, so there it is only told of.
      if (!this.mayDrop && save.components) {
        const advice =
          'The plug-in needs a higher version, with a migrate function that moves or deletes that.'
        throw new SaveError('changed-plugin', `This save holds ${what}. ${advice}`)
      }
      notices.add(`Dropped ${what}.`)
    }
    if (losses.size > 0) lose([...losses].join('; and '))
    const usable = (area: Content): Content => this.usable.get(area) ?? area
    const areas = save.route?.map((index) => usable(save.areas[index]))
    const origin = { seed: save.seed, options: save.options, areas }
    const notice = (text: string): void => void notices.add(text)
    const world = restoreWorld(
      setup,
      origin,
      { ...state, entities },
      { stripped, usable, notice, lose },
    )
    checkWorld(world)
    return world
  }
}

/** Continues a saved game, or throws a `SaveError` that names the cause. */
export function openSave(core: Core, source: string | object, options: LoadOptions): Game {
  const save = parseSave(core, source)
  const setup = setupFor(core, 'save', save, options)
  try {
    const opening = new Opening(setup, save, options.dropUnusable ?? false)
    const world = opening.now()
    // An activity may have been abandoned, and the one below it then goes on.
    const interrupted = opening.notices.size > 0 && !pendingPrompt(world)
    if (interrupted) catchUp(world)
    checkQuestion(world)
    const stands = !interrupted && askAfresh(world, opening)
    if (stands && !save.components)
      completeQuestion(world, opening, readHistory(save.history).at(-1)?.command)
    viewOf(world)
    const ledger = new Ledger(world)
    if (stands) ledger.asked = opening.asked(ledger)
    return new Game(ledger, save, [...opening.notices])
  } catch (error) {
    if (error instanceof SaveError) throw error
    throw Object.assign(damaged(causeOf(error)), { cause: error })
  }
}
