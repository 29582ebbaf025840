import {
  areaOf,
  currentActivity,
  defineEncounter,
  defineSystem,
  type Entity,
  faceEachOther,
  flagOf,
  has,
  holds,
  type JsonObject,
  lastCellOf,
  meet,
  ownName,
  Position,
  playKnot,
  propertiesOf,
  property,
  selectAwake,
  setFlag,
  store,
  thingsAt,
  type World,
} from '../kit.ts'

const TRIGGERS = ['step', 'talk', 'enter'] as const

/** Someone who can be seen is spoken to, and anything else is stepped into. */
function triggerOf({ on, sprite }: JsonObject): string {
  return `${on || (sprite ? 'talk' : 'step')}`
}

function playedFlag(world: World, knot: unknown): string {
  return `played:${areaOf(world).id}:${knot}`
}

function scenesAt(world: World, cell: { x: number; y: number }): Entity[] {
  return thingsAt(world, cell).filter((thing) => has(world, thing, scene.component))
}

/** A step from one cell of a scene's area to another is no step into it. */
function wasInside(world: World, knot: string): boolean {
  const from = lastCellOf(world)
  return !!from && scenesAt(world, from).some((site) => propertiesOf(world, site).knot === knot)
}

/** An arrival's scene waits for the door, or the scene, that brought the trainer here. */
function playWaiting(world: World): void {
  if (currentActivity(world)) return
  const { waiting } = store(world, scene.component)
  const sites = selectAwake(world, scene.component, Position).filter((site) => waiting[site])
  if (sites.length > 0)
    meet(
      world,
      sites.reduce((a, b) => (waiting[b] < waiting[a] ? b : a)),
    )
}

const awaitScenes = defineSystem({
  name: 'awaitScenes',
  phase: 'settle',
  hears: ['entered', 'sceneEnded'],
  run(world, { type }) {
    const opening =
      type === 'entered' ? areaOf(world).objects.filter((site) => site.type === 'scene') : []
    const sites = opening
      .filter(({ properties = {} }) => triggerOf(properties) === 'enter')
      .flatMap((cell) => scenesAt(world, cell))
    for (const [index, site] of [...new Set(sites)].entries()) {
      if (triggerOf(propertiesOf(world, site)) === 'enter')
        store(world, scene.component).waiting[site] = index + 1
    }
    playWaiting(world)
  },
})

const playScenes = defineSystem({
  name: 'playScenes',
  phase: 'settle',
  after: ['awaitScenes'],
  run: playWaiting,
})

/** Plays a knot of the story. */
export const scene = defineEncounter({
  id: 'scene',
  about:
    'Plays a knot of the story: on a step into its area, on being spoken to, or on entering the map.',
  sprite: 'door',
  covers: true,
  solid: (properties) => triggerOf(properties) === 'talk',
  visible: (properties) => triggerOf(properties) === 'talk' || !!properties.sprite,
  /** `waiting` is its place in the queue of an arrival's scenes. */
  state: { waiting: 'u16', mark: 'string' },
  systems: [awaitScenes, playScenes],
  properties: (game) =>
    property.shape({
      knot: property.about('The knot to play, or `knot.stitch`.', property.text),
      on: property.about(
        '`talk` if it has a sprite, and else `step`.',
        property.optional(property.oneOf(TRIGGERS)),
      ),
      once: property.about(
        'Whether it plays only once. It does, unless it is spoken to or has a `when`.',
        property.optional(property.yesOrNo),
      ),
      name: property.about('What it is called.', property.optional(property.text, '')),
      ...property.battlerIn(game),
    }),
  parts: ownName,
  system(context) {
    const { world, self, state, properties, answer, finish } = context
    const { knot } = properties
    const given = propertiesOf(world, self)
    const trigger = triggerOf(given)
    if (answer) {
      if (answer === 'done' && state.mark[self]) setFlag(world, state.mark[self])
      return finish()
    }
    const once = properties.once ?? (trigger !== 'talk' && !given.when)
    // A scene that ends by bringing the player to its own map again is still there to be met.
    const isAwaited = state.waiting[self] > 0 && (!given.when || holds(world, `${given.when}`))
    const isDue = trigger === 'enter' ? isAwaited : trigger === 'talk' || !wasInside(world, knot)
    state.waiting[self] = 0
    if (!isDue || (once && flagOf(world, playedFlag(world, knot)))) return finish()
    // Worked out now, since the scene may end on another map.
    state.mark[self] = once ? playedFlag(world, knot) : ''
    if (trigger === 'talk') faceEachOther(context)
    playKnot(world, knot)
  },
})
