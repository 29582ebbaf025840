import type { Area } from '@tallgrass/areas'
import { type CampaignChoice, createGame, loadGame } from '@tallgrass/campaigns'
import type { Command, Game, GameEvent, JsonObject, Plugins } from '@tallgrass/engine'
import { answer, linesOf } from '@tallgrass/engine/testing'
import type { EncounterPlugin } from '@tallgrass/overworld'

/** How `startOn` sets the scene: campaign, seed, style, distance, properties and rolls. */
export interface TestOptions {
  /** Classic unless given. */
  readonly campaign?: CampaignChoice
  readonly seed?: number
  /** Further plug-ins to load. */
  readonly plugins?: Plugins
  /** The site's properties, as a map would give them. */
  readonly properties?: JsonObject
  /** How many cells east of the trainer the site stands. With 1, the default, the trainer walks in. */
  readonly distance?: number
  /** The field's style; `tiles` unless given. Among `plots` nothing is solid, and the fog is close. */
  readonly style?: Area['style']
  /** Scripts the rolls of that first step. */
  readonly rolls?: readonly number[]
}

const MARGIN = 2

function practiceField(type: string, options: TestOptions): Area {
  const { distance = 1, style = 'tiles', properties } = options
  const start = { x: MARGIN, y: MARGIN }
  return {
    id: 'practice-field',
    name: 'Practice Field',
    width: distance + 1 + MARGIN * 2,
    height: 1 + MARGIN * 2,
    start,
    style,
    theme: 'meadow',
    objects: [{ type, x: start.x + distance, y: start.y, properties }],
    properties: { scatter: false },
  }
}

/** Answers the opening scene with first choices, up to the first prompt on the map. */
export function skipOpening(game: Game): Game {
  while (game.prompt().kind !== 'map') {
    answer(game, game.prompt().choices.find(({ disabled }) => !disabled)?.id ?? '')
  }
  return game
}

/** A game in the middle of an encounter, with shorthands for driving it. */
export class EncounterTest {
  game: Game
  /** Every event since the opening scene. */
  readonly events: GameEvent[] = []
  private readonly plugins: Plugins
  private readonly campaign: CampaignChoice | undefined

  constructor(game: Game, plugins: Plugins, campaign?: CampaignChoice) {
    this.game = game
    this.plugins = plugins
    this.campaign = campaign
  }

  /** Every line said since the opening scene. */
  get lines(): string[] {
    return linesOf(this.events)
  }

  /** The ids of the choices that can be taken now. */
  get choices(): string[] {
    return this.game.prompt().choices.flatMap(({ id, disabled }) => (disabled ? [] : id))
  }

  /** Sends a command, and throws if it is refused or if `rolls` are not used up exactly. */
  answer(command: Command, rolls?: readonly number[]): readonly GameEvent[] {
    const events = answer(this.game, command, rolls)
    this.events.push(...events)
    return events
  }

  /** Saves the game, and goes on from the save. */
  reload(): void {
    const campaigns = typeof this.campaign === 'object' ? [this.campaign] : []
    this.game = loadGame(this.game.save(), { campaigns, plugins: this.plugins })
  }
}

/**
 * Starts a game on an open field, and walks east into a site of this type.
 * @example
 * const test = startOn(hotSpring)
 * test.answer('soak')
 * expect(test.lines).toContain('You feel rested.')
 */
export function startOn(type: EncounterPlugin, options: TestOptions = {}): EncounterTest {
  const { campaign, seed, distance = 1, rolls } = options
  const plugins = [type, options.plugins ?? []]
  const areas = [practiceField(type.id, options)]
  const test = new EncounterTest(
    skipOpening(createGame({ campaign, seed, plugins, areas })),
    plugins,
    campaign,
  )
  if (distance === 1) test.answer('east', rolls)
  return test
}
