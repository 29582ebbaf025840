import { has, type Sprite, type World } from '@tallgrass/engine'
import { findSite, isVisible, Position, spriteOf } from '@tallgrass/overworld'
import { nameOf, trainerOf } from '@tallgrass/pokemon'
import { StoryBook } from '../book.ts'
import type { SceneContext } from '../directions/define-scene-function.ts'

export interface Speech {
  readonly text: string
  readonly speaker?: string
  readonly portrait?: Sprite
}

/** Up to three words that begin with a capital or a digit, or `???`, and then a colon. */
const SPOKEN = /^(\?{3}|[\p{Lu}\p{Lo}][^\s:]{0,23}(?: [\p{Lu}\p{Lo}\d][^\s:]{0,23}){0,2}):\s+(.+)$/u

function portraitOf(world: World, speaker: string): Sprite | undefined {
  const { cast } = StoryBook.of(world)
  if (Object.hasOwn(cast, speaker)) return cast[speaker]
  if (speaker === nameOf(world, trainerOf(world))) return spriteOf(world, trainerOf(world))
  const site = world.grid && findSite(world, speaker)
  return site && has(world, site, Position) && isVisible(world, site)
    ? spriteOf(world, site)
    : undefined
}

/** `Keeper: Mind the step.` is speech, and any other line narration. */
export function speechOf({ world }: SceneContext, line: string): Speech {
  const [, speaker, text] = SPOKEN.exec(line) ?? []
  return speaker ? { text, speaker, portrait: portraitOf(world, speaker) } : { text: line }
}

export function speakerOf(line: string): string | undefined {
  return SPOKEN.exec(line)?.[1]
}
