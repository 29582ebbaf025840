import type { Area, Cell } from '@tallgrass/areas'
import {
  blaming,
  type Choices,
  type Component,
  defineComponent,
  type Entity,
  ensure,
  type Features,
  type Fields,
  has,
  type JsonObject,
  type Part,
  type Plugin,
  type PromptOptions,
  type Schema,
  type Sprite,
  type Store,
  store,
  type World,
} from '@tallgrass/engine'
import { checkDefinition, FEATURE_KEYS } from './check-definition.ts'
import { isRetiredAs } from './from-map.ts'
import { checkedHooks, type PropertyRules } from './properties.ts'
import { Encounter } from './sites.ts'

export type { GameContent, PropertySchema } from './properties.ts'

declare module '@tallgrass/engine' {
  interface Plugin {
    readonly encounter?: EncounterType
  }
}

/** What `setup` is given, and the base of the other contexts: the world, the site and its state. */
export interface SiteContext<S extends Schema = Schema, P = JsonObject> {
  readonly world: World
  /** The player's trainer. */
  readonly trainer: Entity
  /** This site. */
  readonly self: Entity
  /** The fields declared under `state`, by site: `state.soaks[self]`. */
  readonly state: Store<S>
  /** What the map says about this site, such as a Tiled object's properties. */
  readonly properties: P
}

/** What a `parts` function is given. It must change nothing. */
export interface PartsContext<P = JsonObject>
  extends Pick<SiteContext<Schema, P>, 'world' | 'properties'> {
  /** Where the map places the site. */
  readonly cell: Cell
}

/** What `onStep` is given: a `SiteContext`, `busy` and `meet`. */
export interface StepContext<S extends Schema = Schema, P = JsonObject> extends SiteContext<S, P> {
  /** This step has begun another encounter already, so `meet` would do nothing. */
  readonly busy: boolean
  /** Begins this encounter as if the trainer had walked into it, unless another has begun. */
  meet(): void
}

export interface FinishOptions {
  /** Takes the site off the map for good. */
  readonly remove?: boolean
  /** The answer that the encounter which started this one gets; `done` unless given. */
  readonly outcome?: string
}

/** What `system` is given: a `SiteContext`, the answer, `ask`, `say`, `start` and `finish`. */
export interface EncounterContext<S extends Schema = Schema, P = JsonObject>
  extends SiteContext<S, P> {
  /**
   * Undefined on arrival. After that: the id of the choice picked, `text` for typed text,
   * or the outcome of the battle or scene that this encounter started.
   */
  readonly answer?: string
  /** What was typed, when `answer` is `text`. */
  readonly text?: string
  /** Asks the player. Return afterwards: the system is entered again with the answer. */
  ask(text: string, choices: Choices, options?: PromptOptions): void
  /** Shows narration, or speech if given a speaker, whose portrait is the site's unless given. */
  say(text: string, speaker?: string, portrait?: Sprite): void
  /** Plays another encounter type as a scene, then enters this one again with its outcome. */
  start(scene: EncounterPlugin, properties?: JsonObject): void
  /** Ends the encounter, and lets the trainer walk on. */
  finish(options?: FinishOptions): void
}

export interface Appearance {
  /** How many are placed on free cells when an area first loads. */
  readonly perArea: number
  /** False keeps it out of a campaign's own maps, unless they place it. */
  readonly inDesigned?: boolean
  /** Narrows down the cells and areas in which it may be placed. Without it, it keeps out of doors. */
  where?(area: Area, cell: Cell): boolean
}

export interface EncounterDefinition<S extends Schema = Schema, P = JsonObject> extends Features {
  /** Lower-case words joined by hyphens. In Tiled, an object's class. */
  readonly id: string
  /** Its letter in area files. */
  readonly letter?: string
  /** What players are told stands there; made from the id unless given. */
  readonly label?: string
  /** A built-in sprite's name, pixel rows, or `{ species }`. A site's `sprite` property wins. */
  readonly sprite?: Sprite
  /** In a tile map it blocks its cell, and is met by walking into it. */
  readonly solid?: boolean | ((properties: JsonObject) => boolean)
  /** False for one that no view shows, such as a trap. A function gets the map's own properties. */
  readonly visible?: boolean | ((properties: JsonObject) => boolean)
  /** A large object in a campaign's Tiled map places one on each of its cells. */
  readonly covers?: boolean
  /** What it is for, in a sentence, for the reference of a campaign's classes. */
  readonly about?: string
  /** It is only ever started by other code, as an opening or a menu is: no map may place it. */
  readonly scene?: boolean
  /** It takes the trainer to another area, so a map that holds one can be left. */
  readonly leadsOut?: boolean
  /** What a map must say about each site, as a Standard Schema. It gives `properties` its type. */
  readonly properties?: PropertyRules<P>
  /** Places it without editing any map. */
  readonly appears?: Appearance
  /** Becomes a component of each site, saved with the game. Fields start as 0 or ''. */
  readonly state?: S
  /** What fields of `state` start as instead, also in a save from before they were added. */
  readonly defaults?: Fields<NoInfer<S>>
  /**
   * Further components that each site starts with. A save holds one only once it has changed, so
   * whatever a function takes from the map's properties follows any edit of them.
   */
  readonly parts?: readonly Part[] | ((context: PartsContext<NoInfer<P>>) => readonly Part[])
  /** Limits `onStep` to the sites within this many cells of the trainer. */
  readonly stepRange?: number
  /** Types whose `onStep` must wait for this one's. Otherwise they go in the order installed. */
  readonly stepsBefore?: readonly Plugin[]
  /** Runs once for each site, when its area first loads. */
  setup?(context: SiteContext<S, NoInfer<P>>): void
  /** Runs for each site in the area after every step that the trainer takes. */
  onStep?(context: StepContext<S, NoInfer<P>>): void
  /** Entered on arrival and again for each answer. It must ask, finish, or start a battle or scene. */
  system(context: EncounterContext<S, NoInfer<P>>): void
}

export interface EncounterType extends EncounterDefinition {
  readonly label: string
  readonly component: Component
}

/** What `defineEncounter` returns. `select(world, type.component)` finds its sites. */
export interface EncounterPlugin<S extends Schema = Schema> extends Plugin {
  readonly encounter: EncounterType
  /** The component made from `state`. Every site of this type has it. */
  readonly component: Component<S>
}

/**
 * Makes an encounter type, which is also the plug-in that installs it.
 * @example
 * export default defineEncounter({
 *   id: 'echo',
 *   appears: { perArea: 1 },
 *   system({ say, finish }) {
 *     say('Hello... hello...')
 *     finish()
 *   },
 * })
 */
export function defineEncounter<const S extends Schema = Record<never, never>, P = JsonObject>(
  definition: EncounterDefinition<S, P>,
): EncounterPlugin<S> {
  return blaming(String(definition?.id ?? 'unnamed'), () => {
    const loose = definition as EncounterDefinition
    checkDefinition(loose)
    const { id, components = [], state = {} as S, defaults } = definition
    const component: Component<S> = defineComponent(`encounter:${id}`, state, {
      defaults,
      check(world, site) {
        const typed = has(world, site, Encounter) && store(world, Encounter).type[site] === id
        ensure(typed || isRetiredAs(world, site, id), 'a site has lost its type')
      },
    })
    const encounter = {
      ...loose,
      ...(loose.properties && checkedHooks(loose, loose.properties)),
      letter: definition.letter?.toLowerCase(),
      label: definition.label ?? id[0].toUpperCase() + id.slice(1).replaceAll('-', ' '),
      component,
    } as EncounterType
    const features = Object.fromEntries(
      FEATURE_KEYS.map((key) => [key, loose[key as keyof Features]]),
    )
    return { id, ...features, components: [component, ...components], encounter, component }
  })
}
