/** Each command runs these once, in this order. docs/schedule.md shows every system in them. */
export const PHASES = [
  'input',
  'movement',
  'reveal',
  'contact',
  'encounter',
  'battle',
  'cleanup',
  'settle',
] as const

/** One of the parts of a command, from `input` to `settle`. */
export type Phase = (typeof PHASES)[number]
