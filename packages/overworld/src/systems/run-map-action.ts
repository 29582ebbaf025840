import { DIRECTIONS } from '@tallgrass/areas'
import {
  defineSystem,
  gather,
  type Meaning,
  PluginError,
  perSetup,
  runFor,
  type Setup,
  type System,
  setupOf,
  type World,
} from '@tallgrass/engine'

/** A choice on the map, after the four directions. */
export interface MapAction {
  readonly id: string
  readonly label: string
  /** As for any `Choice`. */
  readonly irreversible?: boolean
  /** As for any `Choice`. An action with the id `quit` means `quit` unless it says otherwise. */
  readonly means?: Meaning
  /** It is offered only while this holds. */
  when?(world: World): boolean
  run(world: World): void
}

declare module '@tallgrass/engine' {
  interface Features {
    readonly actions?: readonly MapAction[]
  }
}

/** A game's map actions by id. It throws if an id is taken. */
export const mapActionsOf: (setup: Setup) => ReadonlyMap<string, MapAction> = perSetup(
  ({ plugins }) => {
    for (const { id, actions = [] } of plugins) {
      const step = actions.find((action) => Object.hasOwn(DIRECTIONS, action.id))
      if (step)
        throw new PluginError(id, `The action id "${step.id}" is a direction. Choose another.`)
    }
    return gather(
      plugins,
      'action id',
      ({ actions }) => actions,
      ({ id }) => id,
    )
  },
)

/** Runs the map action that the command names. */
export const runMapAction: System = defineSystem({
  name: 'runMapAction',
  phase: 'input',
  // An action may ask at once, and this command is not the answer to that.
  after: ['routeAnswer'],
  when: ({ pass }) => pass.onMap,
  run(world) {
    const setup = setupOf(world)
    const action = mapActionsOf(setup).get(world.pass.answer)
    const owner = action && setup.plugins.find(({ actions }) => actions?.includes(action))
    if (owner) runFor(world, owner.id, () => action.run(world))
  },
})
