import { adviceFor } from '@tallgrass/areas'
import {
  blaming,
  type Entity,
  ensure,
  type FlagValue,
  gather,
  type Plugin,
  perSetup,
  type Setup,
  type World,
} from '@tallgrass/engine'

const PARAMETER_KINDS = [
  ...['text', 'number', 'who', 'route', 'facing', 'emote', 'shade', 'place', 'spot', 'item'],
  ...[
    'pokemon',
    'opponent',
    'quest',
    'stage',
    'badge',
    'sound',
    'tune',
    'sprite',
    'terrain',
    'time',
  ],
] as const
const KINDS = ['question', 'show', 'move', 'deed'] as const
const KEYS = ['name', 'about', 'parameters', 'kind', 'run', 'after']

/** What a parameter takes. `check` holds a scene's values against it. */
export type ParameterKind =
  | 'text'
  | 'number'
  | 'who'
  | 'route'
  | 'facing'
  | 'emote'
  | 'shade'
  | 'place'
  | 'spot'
  | 'item'
  | 'pokemon'
  | 'opponent'
  | 'quest'
  | 'stage'
  | 'badge'
  | 'sound'
  | 'tune'
  | 'sprite'
  | 'terrain'
  | 'time'

/** What a scene function is given before its own values. */
export interface SceneContext {
  readonly world: World
  /** The site whose scene it is, which a script calls "me"; or 0. */
  readonly site: Entity
}

/** A function that ink can call. */
export interface SceneFunction {
  readonly name: string
  /** What it does, in a sentence. */
  readonly about?: string
  /** In order. Ink has no optional ones. */
  readonly parameters?: Readonly<Record<string, ParameterKind>>
  /**
   * A `question` changes nothing, and conditions can ask it too. A `show` is only seen or heard.
   * A `move` is not repeated when an edit restarts the scene. A `deed`, the default, is not even
   * repeated when a lost battle has cut the scene short.
   */
  readonly kind?: (typeof KINDS)[number]
  /** What it returns is the call's value, if that is a truth value, a number or text. */
  // biome-ignore lint/suspicious/noExplicitAny: ink is untyped, and `parameters` says what comes
  run(context: SceneContext, ...values: any[]): unknown
  /** If `run` starts a battle or a scene, the script waits. This then gives the call its value. */
  // biome-ignore lint/suspicious/noExplicitAny: as for `run`
  after?(context: SceneContext, outcome: string, ...values: any[]): FlagValue
}

declare module '@tallgrass/engine' {
  interface Features {
    /** Functions for a campaign's ink to call. */
    readonly sceneFunctions?: readonly SceneFunction[]
  }
}

function checkFunction(definition: SceneFunction): void {
  const { name, kind = 'deed', parameters = {}, run } = definition
  ensure(/^[a-z]\w*$/i.test(name ?? ''), 'Its name must be one word, such as "ringBell".')
  ensure(typeof run === 'function', 'It needs a run function.')
  const strays = [
    ...Object.keys(definition).map((key) => ['key', key, KEYS] as const),
    ...Object.values(parameters).map((one) => ['kind of parameter', one, PARAMETER_KINDS] as const),
    ['kind', kind, KINDS] as const,
  ]
  for (const [what, given, known] of strays) {
    const fits = (known as readonly string[]).includes(given)
    ensure(fits, `A scene function has no ${what} "${given}". ${adviceFor(`${given}`, known)}`)
  }
}

/**
 * Makes a function that ink can call, as a plug-in.
 * @example defineSceneFunction({ name: 'ring', run: ({ world }) => say(world, 'Dong.') })
 */
export function defineSceneFunction(definition: SceneFunction): Plugin {
  const id = `ink:${definition?.name}`
  blaming(id, () => checkFunction(definition))
  return { id, sceneFunctions: [definition] }
}

export function callFunction(
  called: SceneFunction,
  context: SceneContext,
  values: readonly FlagValue[],
): FlagValue {
  const value = called.run(context, ...values)
  return ['boolean', 'number', 'string'].includes(typeof value) ? (value as FlagValue) : false
}

export const sceneFunctionsOf: (setup: Setup) => ReadonlyMap<string, SceneFunction> = perSetup(
  ({ plugins }) =>
    gather(
      plugins,
      'scene function',
      ({ sceneFunctions }) => sceneFunctions,
      ({ name }) => name,
    ),
)
