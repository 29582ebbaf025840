/** A symbol and its time, in beats from the start of the section. */
export interface Step {
  readonly symbol: string
  readonly start: number
  readonly end: number
}

function stepsOfBar(bar: string, start: number, beats: number): Step[] {
  const cells = bar.split(/ +/)
  if (cells.length % beats !== 0 && beats % cells.length !== 0) {
    throw new Error(`The bar "${bar}" has ${cells.length} steps, which do not fit ${beats} beats.`)
  }
  const timeAt = (place: number): number => start + (place * beats) / cells.length
  return cells.flatMap((cell, index) =>
    cell.split(',').map((symbol, part, { length }) => ({
      symbol,
      start: timeAt(index + part / length),
      end: timeAt(index + (part + 1) / length),
    })),
  )
}

/** A bar's steps share it evenly, and commas split a step. `-` holds, and `.` rests. */
export function readSteps(bars: readonly string[], beats: number): Step[] {
  const steps: Step[] = []
  for (const step of bars.flatMap((bar, index) => stepsOfBar(bar, index * beats, beats))) {
    const held = step.symbol === '-' && steps.pop()
    if (held === undefined) throw new Error('A row starts with "-", which has nothing to hold.')
    steps.push(held ? { ...held, end: step.end } : step)
  }
  return steps.filter(({ symbol }) => symbol !== '.')
}
