import {
  type Cell,
  DIRECTIONS,
  type Direction,
  NICHE,
  TERRAIN,
  type TerrainKind,
} from '@tallgrass/areas'
import {
  blaming,
  defineService,
  ensure,
  gather,
  type Plugin,
  perSetup,
  type Service,
  type Setup,
  type World,
} from '@tallgrass/engine'

/** What `defineTerrain` takes: the rules of a `TerrainKind`, how it is drawn, and a hook. */
export interface TerrainDefinition extends Omit<TerrainKind, 'name'> {
  /** What players are told it is; made from the id unless given. */
  readonly name?: string
  /** The `TERRAIN` symbol that views show for it; `.` unless given. */
  readonly looksLike?: string
  /** A picture that the browser lays on each of its cells, over `looksLike`. */
  readonly sprite?: string
  /** It carries the trainer on in this direction, as a belt or a current does. */
  readonly pushes?: Direction
  /** Runs whenever the trainer's own step, a slide or a push has brought them onto it. */
  onStep?(context: { readonly world: World; readonly cell: Cell }): void
}

/** A kind of terrain in a game, built in or from `defineTerrain`. */
export interface TerrainType
  extends TerrainKind,
    Pick<TerrainDefinition, 'onStep' | 'sprite' | 'pushes'> {
  readonly looksLike: string
}

declare module '@tallgrass/engine' {
  interface Plugin {
    readonly terrain?: TerrainType
  }
}

/** Whether the trainer has a field ability that a terrain `needs`. By default, an item that `grants` it or has that id gives it. */
export const FieldAbilities: Service<(world: World, ability: string) => boolean> =
  defineService('field abilities')

const KEYS = [
  'id',
  'name',
  'looksLike',
  'sprite',
  'blocks',
  'opaque',
  'ledge',
  'oneWay',
  'slides',
  'needs',
  'wild',
  'onStep',
  'pushes',
]

const BUILT_IN: readonly TerrainType[] = [
  ...Object.entries(TERRAIN).map(([looksLike, kind]) => ({ ...kind, looksLike })),
  { ...NICHE, looksLike: 'X' },
]

function checkTerrain(definition: TerrainDefinition): void {
  const { id, looksLike = '.', ledge, oneWay, onStep, sprite } = definition
  ensure(
    /^[a-z][a-z0-9]*(-[a-z0-9]+)*$/.test(id ?? ''),
    'Its id must be lower-case words joined by hyphens, such as "thin-ice".',
  )
  const unknown = Object.keys(definition).find((key) => !KEYS.includes(key))
  ensure(!unknown, `A terrain has no "${unknown}". It takes ${KEYS.join(', ')}.`)
  ensure(
    Object.hasOwn(TERRAIN, looksLike),
    `"looksLike" must be one of ${Object.keys(TERRAIN).join(' ')}.`,
  )
  for (const way of [ledge, oneWay, definition.pushes]) {
    ensure(
      way === undefined || Object.hasOwn(DIRECTIONS, way),
      `"${way}" is not north, south, east or west.`,
    )
  }
  ensure(
    sprite === undefined || typeof sprite === 'string',
    '"sprite" must be the name of a picture.',
  )
  ensure(onStep === undefined || typeof onStep === 'function', '"onStep" must be a function.')
}

/**
 * Makes a kind of terrain, which is also the plug-in that installs it. One with a `ledge` or that
 * `needs` an ability blocks all others. One with the id of a built-in terrain replaces it.
 * @example const mud = defineTerrain({ id: 'mud', looksLike: ',', slides: true })
 */
export function defineTerrain(definition: TerrainDefinition): Plugin {
  blaming(String(definition?.id ?? 'unnamed'), () => checkTerrain(definition))
  const { id, name = id.replaceAll('-', ' '), ledge, needs } = definition
  const looksLike =
    definition.looksLike ?? BUILT_IN.find((kind) => kind.id === id)?.looksLike ?? '.'
  const blocks = definition.blocks ?? (ledge !== undefined || needs !== undefined)
  return { id, terrain: { ...definition, name, looksLike, blocks } }
}

/** A game's kinds of terrain by id. */
export const terrainsOf: (setup: Setup) => ReadonlyMap<string, TerrainType> = perSetup(
  ({ plugins }) => {
    const added = gather(
      plugins,
      'terrain id',
      ({ terrain }) => terrain && [terrain],
      ({ id }) => id,
    )
    return new Map([...BUILT_IN.map((kind) => [kind.id, kind] as const), ...added])
  },
)
