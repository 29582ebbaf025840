import type { Cell } from '@tallgrass/areas'
import {
  add,
  currentActivity,
  defineComponent,
  defineSystem,
  emit,
  has,
  remove,
  type System,
  store,
  type View,
  type World,
} from '@tallgrass/engine'

/** How a scene has set the stage. What is left out is as in free play. */
export type Stagecraft = {
  readonly camera?: { readonly x: number; readonly y: number }
  readonly shade?: 'black' | 'white'
  /** A tune's name, or `none`. */
  readonly music?: string
}

declare module '@tallgrass/engine' {
  interface EventKinds {
    waited: { ms: number }
    shook: { ms: number }
    /** Without `to`, it goes back to the trainer. */
    cameraMoved: { to?: Cell }
    /** Without `shade`, the picture comes back. */
    faded: { shade?: 'black' | 'white' }
    /** Without `music`, the place's own comes back. */
    musicChanged: { music?: string }
    /** A scene leaves an area that the same command entered, and that no view will therefore show. */
    departed: Pick<View, 'area' | 'trainer'>
    credits: { title: string; lines: readonly string[] }
  }

  interface View {
    readonly stagecraft?: Stagecraft
  }
}

/** On the session, while a scene has changed the camera, the light or the music. */
export const Staged = defineComponent('core:Staged', { craft: 'json' }, { immutable: true })

function craftOf(world: World): Stagecraft | undefined {
  const { session } = world
  return has(world, session, Staged)
    ? (store(world, Staged).craft[session] as Stagecraft)
    : undefined
}

export function setStagecraft(world: World, change: Stagecraft): void {
  const before = craftOf(world) ?? {}
  add(
    world,
    world.session,
    Staged.with({ craft: JSON.parse(JSON.stringify({ ...before, ...change })) }),
  )
  const { camera, shade, music } = change
  if ('camera' in change && (camera || before.camera)) {
    emit(world, { type: 'cameraMoved', ...(camera && { to: camera }) })
  }
  if ('shade' in change && shade !== before.shade)
    emit(world, { type: 'faded', ...(shade && { shade }) })
  if ('music' in change && music !== before.music) {
    emit(world, { type: 'musicChanged', ...(music && { music }) })
  }
}

export function clearStagecraft(world: World): void {
  if (!craftOf(world)) return
  setStagecraft(world, { camera: undefined, shade: undefined, music: undefined })
  remove(world, world.session, Staged)
}

export function viewStagecraft(world: World): Partial<View> {
  const stagecraft = craftOf(world)
  return stagecraft ? { stagecraft } : {}
}

/** However a scene ends, the player gets the picture back. */
export const clearStage: System = defineSystem({
  name: 'clearStage',
  phase: 'settle',
  when: (world) => !currentActivity(world),
  run: clearStagecraft,
})
