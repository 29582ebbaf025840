import { adviceFor } from '@tallgrass/areas'
import {
  type Entity,
  emit,
  type FlagValue,
  type Plugin,
  perSetup,
  setupOf,
  store,
  type World,
} from '@tallgrass/engine'
import { defineEncounter, type EncounterContext } from '@tallgrass/overworld'
import { growMidScene } from '../../growth/learn-and-evolve.ts'
import { ableOf, teamOf } from '../../journey/journey.ts'
import { type Script, StoryBook } from '../book.ts'
import { type SceneContext, sceneFunctionsOf } from '../directions/define-scene-function.ts'
import { clearStagecraft } from '../directions/stagecraft.ts'
import { CUT_SHORT, KNOT_PLAYER, SceneOf } from '../play-knot.ts'
import { describeKnot, InkMachine } from './ink-machine.ts'
import { OUTCOME, START_PREFIX } from './markers.ts'
import { signatureOf } from './scene-log.ts'
import { type Progress, SceneRun } from './scene-run.ts'
import { speechOf } from './speech.ts'
import { leaveUnfinished, remember, StoryMemory } from './story-memory.ts'

const STATE = { progress: 'json' } as const
type Context = EncounterContext<typeof STATE>

/** Reading a script is slow, so one machine plays every scene of a game. It keeps nothing between. */
const spare = perSetup((): { machine?: InkMachine; script?: Script } => ({}))

function newMachine(world: World, script: Script): InkMachine {
  const externals = [...sceneFunctionsOf(setupOf(world)).values()].map(
    ({ name, kind, after }) => [after ? START_PREFIX + name : name, kind === 'question'] as const,
  )
  return new InkMachine(script, [...externals, [OUTCOME, false]])
}

/** A win counts though the last Pokémon fell with it, to recoil say. */
function isDefeated(world: World, answer?: string): boolean {
  return answer !== 'won' && ableOf(world).length === 0 && teamOf(world).length > 0
}

function end({ world, finish }: Context, knot: string, outcome: string): void {
  clearStagecraft(world)
  emit(world, { type: 'sceneEnded', knot })
  finish({ outcome })
}

/** What the call that the scene was waiting for comes to. */
function settleCall(
  scene: SceneContext,
  run: SceneRun,
  { call }: Progress,
  answer = 'draw',
): FlagValue {
  const [name, values] = call as NonNullable<Progress['call']>
  const value = sceneFunctionsOf(setupOf(scene.world))
    .get(name)
    ?.after?.(scene, answer, ...values)
  if (!isDefeated(scene.world, answer))
    run.log.noteDeed(signatureOf(name, values), value ?? false, true)
  return value ?? false
}

/** Returns the scene's outcome, unless it now waits. */
function playOn(
  context: Context,
  machine: InkMachine,
  script: Script,
  knot: string,
): string | undefined {
  const { world, self, state, answer, ask } = context
  const scene = { world, site: store(world, SceneOf).site[self] as Entity }
  const saved = state.progress[self] as Progress | undefined
  // A knot may follow a battle, as a leader's `after` does.
  if (!saved && growMidScene(world)) return undefined
  const run = new SceneRun(scene, machine, knot, saved)
  const outcome = saved?.call ? settleCall(scene, run, saved, answer) : saved?.settled
  if (saved?.call && isDefeated(world, answer)) {
    leaveUnfinished(world, knot, run.log.lastingDeeds)
    return CUT_SHORT
  }
  if (saved?.call && growMidScene(world)) {
    state.progress[self] = { ...saved, log: run.log.data, call: undefined, settled: outcome }
    return undefined
  }
  if (!machine.hasKnot(knot)) {
    // An edit has taken away a scene that was under way.
    if (saved) return CUT_SHORT
    throw new Error(`There is no such knot. ${adviceFor(knot, Object.keys(script.knots))}`)
  }
  const pick = saved?.call ? undefined : answer
  if (pick) run.log.notePick(pick)
  if (saved?.hash === script.hash) run.resume(saved, outcome, pick)
  else run.start(knot)
  run.play()
  const { offers, progress } = run
  state.progress[self] = progress
  if (run.call) return undefined
  if (offers.length > 0) {
    const { text, ...speaker } = speechOf(scene, run.question || 'What will you do?')
    const choices = offers.map((offer) => ({ ...offer, irreversible: offers.length > 1 }))
    ask(text, choices, { kind: 'scene', ...speaker })
    return undefined
  }
  remember(world, script, (progress.ink as { visitCounts: Record<string, number> }).visitCounts)
  leaveUnfinished(world, knot, [])
  return 'done'
}

/** Plays a knot of the campaign's ink. `playKnot` starts it. */
export const inkScenes: Plugin = defineEncounter({
  id: KNOT_PLAYER,
  scene: true,
  state: STATE,
  components: [StoryMemory, SceneOf],
  system(context) {
    const { world, properties } = context
    const knot = `${properties.knot}`
    const script = StoryBook.of(world).script(knot)
    const shelf = spare(setupOf(world))
    const machine = (shelf.script === script && shelf.machine) || newMachine(world, script)
    // One that has thrown is left in the middle of a line, and is not used again.
    shelf.machine = undefined
    try {
      const outcome = playOn(context, machine, script, knot)
      if (outcome) end(context, knot, outcome)
    } catch (cause) {
      throw new Error(`${describeKnot(script, knot)} cannot go on. ${(cause as Error).message}`, {
        cause,
      })
    }
    Object.assign(shelf, { machine, script })
  },
})
