/** How a move, or one of its effects, came out. Of several, the lowest speaks for all. */
export const Result = {
  worked: 0,
  /** It went through, and said that it had nothing to do: a heal at full HP. */
  idle: 1,
  /** It came to nothing in a way that the games do not count as failing: a shield stopped it. */
  excused: 2,
  failed: 3,
} as const

export type Result = (typeof Result)[keyof typeof Result]

export function resultOf(worked: boolean): Result {
  return worked ? Result.worked : Result.failed
}
