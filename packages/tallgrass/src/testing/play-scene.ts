import { adviceFor } from '@tallgrass/areas'
import { createGame } from '@tallgrass/campaigns'
import {
  type Campaign,
  type FlagValue,
  flagOf,
  type Plugins,
  select,
  setFlag,
  store,
} from '@tallgrass/engine'
import { givePokemon, journeyTo, readTeam, spawnExact, teamOf } from '@tallgrass/gameplay'
import type { Difficulty } from '@tallgrass/gameplay/standard'
import { playKnot, setStage, stageOf } from '@tallgrass/gameplay/story'
import { Encounter, findSite, meet, Position, updatePresence } from '@tallgrass/overworld'
import { countOf, giveItem, itemIdOf, joinParty, trainerOf } from '@tallgrass/pokemon'
import { EncounterTest, skipOpening } from './start-on.ts'

/** How `playScene` sets the scene. */
export interface SceneOptions {
  /** `house`, or `house#back`. Unless given, the first map on which a site has the knot. */
  readonly at?: string
  readonly flags?: Readonly<Record<string, FlagValue>>
  /** The stage that each quest is at. */
  readonly stages?: Readonly<Record<string, string>>
  /** Counts by item, besides what the player sets out with. */
  readonly items?: Readonly<Record<string, number>>
  /** Such as `Pikachu 30, Onix 28`. They go ahead of the starter. */
  readonly party?: string
  /** For a campaign that offers the choice. */
  readonly difficulty?: Difficulty
  readonly nuzlocke?: boolean
  readonly seed?: number
  readonly plugins?: Plugins
}

const OPTIONS = [
  'at',
  'flags',
  'stages',
  'items',
  'party',
  'difficulty',
  'nuzlocke',
  'seed',
  'plugins',
]

/** A battle that is not over after so many commands never will be. */
const LONGEST_BATTLE = 5000

/** A campaign's game, with shorthands for playing its scenes. */
export class SceneTest extends EncounterTest {
  /** What is asked now. */
  get question(): string {
    return this.game.prompt().text
  }

  /** The labels of the choices that can be taken now. */
  get labels(): string[] {
    return this.game.prompt().choices.flatMap(({ label, disabled }) => (disabled ? [] : label))
  }

  /** Whether the player is free to walk again. */
  get isOver(): boolean {
    return this.game.prompt().kind === 'map'
  }

  /** Takes the choice with this label, or else the only one that holds these words. */
  choose(label: string): this {
    const { choices } = this.game.prompt()
    const like = choices.filter((choice) =>
      choice.label.toLowerCase().includes(label.toLowerCase()),
    )
    const choice =
      choices.find((one) => one.label === label) ?? (like.length === 1 ? like[0] : undefined)
    if (!choice)
      throw new Error(
        `"${this.question}" has no one choice "${label}". It has: ${this.labels.join('; ')}.`,
      )
    this.answer(choice.id)
    return this
  }

  /** Plays the battle under way to its end, taking each move in turn, and learns no new one. */
  fight(): this {
    for (
      let turn = 0;
      this.game.view().battle || ['learn', 'evolve'].includes(this.game.prompt().kind);
      turn++
    ) {
      if (turn === LONGEST_BATTLE)
        throw new Error('The battle does not end. Give a stronger "party".')
      const { choices, back } = this.game.prompt()
      const open = choices.filter(({ disabled }) => !disabled)
      const moves = open.filter(({ means }) => means?.type === 'move')
      this.answer(moves[turn % moves.length]?.id ?? back ?? open[0].id)
    }
    return this
  }

  /** Meets the site of this name, or else of this class, on the current map, wherever it stands. */
  meet(name: string): this {
    return this.arrange((world) => {
      const site =
        findSite(world, name) ??
        select(world, Encounter, Position).find((one) => store(world, Encounter).type[one] === name)
      const names = Object.keys(world.grid?.area.anchors ?? {})
      if (!site) throw new Error(`Nothing here is called "${name}". ${adviceFor(name, names)}`)
      meet(world, site)
    })
  }

  /** The value of a flag, or of a variable of the story. */
  flag(name: string): FlagValue | undefined {
    return this.game.edit((world) => flagOf(world, name))
  }

  /** How many of an item the player has. */
  count(item: string): number {
    return this.game.edit((world) => countOf(world, trainerOf(world), itemIdOf(world, item)))
  }

  /** The stage that a quest is at, or ''. */
  stage(quest: string): string {
    return this.game.edit((world) => stageOf(world, quest))
  }

  /** Changes the world as a command would, and keeps the events. */
  arrange(change: Parameters<SceneTest['game']['act']>[0]): this {
    this.events.push(...this.game.act(change))
    return this
  }
}

function findHome(
  { areas }: Campaign,
  knot: string,
): { id: string; x: number; y: number } | undefined {
  const homes = areas.flatMap(({ id, objects }) =>
    objects.flatMap(({ x, y, properties }) =>
      (properties?.knot ?? properties?.after) === knot ? { id, x, y } : [],
    ),
  )
  return homes[0]
}

/** Starts a new game of a campaign, skips its opening, and plays a knot up to its first question. */
export function startKnot(
  campaign: Campaign,
  knot: string | undefined,
  options: SceneOptions = {},
): SceneTest {
  const { at, flags = {}, stages = {}, items = {}, party, seed, plugins = [], ...more } = options
  const { difficulty = 'normal', nuzlocke = false, ...rest } = more
  for (const key of Object.keys(rest))
    throw new Error(`playScene has no option "${key}". ${adviceFor(key, OPTIONS)}`)
  const test = new SceneTest(
    skipOpening(createGame({ campaign, seed, plugins, options: { difficulty, nuzlocke } })),
    plugins,
    campaign,
  )
  const home = knot === undefined ? undefined : findHome(campaign, knot)
  // An edit, so that no system hears of the arrival and plays a scene of its own.
  test.game.edit((world) => {
    for (const [name, value] of Object.entries(flags)) setFlag(world, name, value)
    for (const [quest, stage] of Object.entries(stages)) setStage(world, quest, stage)
    for (const [item, count] of Object.entries(items))
      giveItem(world, trainerOf(world), itemIdOf(world, item), count)
    for (const member of readTeam(party ?? '').toReversed()) {
      const pokemon = spawnExact(world, member)
      givePokemon(world, pokemon)
      if (teamOf(world).includes(pokemon)) joinParty(world, trainerOf(world), pokemon, 0)
    }
    if (at) journeyTo(world, at)
    else if (home) journeyTo(world, home.id, { near: home })
    updatePresence(world)
    world.events = []
  })
  if (knot === undefined) return test
  return test.arrange((world) => playKnot(world, knot))
}
