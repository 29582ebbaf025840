const MEGABYTE = 1e6

/**
 * Seconds that some work takes. On an idle machine that is the time on the clock; on a busy one
 * it is the CPU time, which leaves out the waiting.
 */
export function secondsFor(work: () => void): number {
  const cpuBefore = process.cpuUsage()
  const start = performance.now()
  work()
  const elapsed = (performance.now() - start) / 1e3
  const { user, system } = process.cpuUsage(cpuBefore)
  return Math.min(elapsed, (user + system) / 1e6)
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)]
}

/** The median of each measure. They take turns, so a change in the machine's pace meets all alike. */
export function inTurns(rounds: number, measures: readonly (() => number)[]): number[] {
  // The first round only warms the compiler up.
  const results = Array.from({ length: rounds + 1 }, () => measures.map((one) => one())).slice(1)
  return measures.map((_, index) => median(results.map((round) => round[index])))
}

/** What survives a full collection, typed arrays included. */
export function liveMegabytes(): number {
  if (!globalThis.gc) throw new Error('Measuring memory needs node --expose-gc.')
  // Typed arrays are freed one collection late.
  globalThis.gc()
  globalThis.gc()
  const { heapUsed, arrayBuffers } = process.memoryUsage()
  return (heapUsed + arrayBuffers) / MEGABYTE
}
