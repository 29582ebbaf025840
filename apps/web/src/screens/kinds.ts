import type { ScreenModule } from './screen-props.ts'

/** The kinds of prompt that have a screen. Each is downloaded after the first step, or when needed. */
export const SCREENS: Readonly<Record<string, () => Promise<ScreenModule>>> = {
  // The party and the bag
  // The box and the Pokédex
  // The journal
}
