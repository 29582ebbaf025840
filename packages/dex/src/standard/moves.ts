import moves from '../generated/standard-moves.json' with { type: 'json' }
import type { MoveFacts } from './shapes.ts'

/** By name, in the order of their numbers. */
export const MOVE_FACTS = moves as unknown as Readonly<
  Record<string, MoveFacts & { readonly number: number }>
>
