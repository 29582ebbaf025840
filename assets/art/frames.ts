import { type Frames, picture } from '../../packages/art/src/bitmap.ts'
import { drawPeople } from './people.ts'

/** Every frame of the atlas. */
export function drawFrames(): Frames {
  return { ...drawPeople(), unknown: picture('Y') }
}
