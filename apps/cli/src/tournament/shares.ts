/** Standard errors to either side that hold 95% of a normal distribution. */
const Z = 1.96

export function percent(share = 0): string {
  return `${(100 * share).toFixed(1)}%`
}

/** Wilson's 95% confidence interval for the share of battles won. */
export function intervalOf(wins: number, battles: number): [number, number] {
  const spread = Z * Math.sqrt((wins * (battles - wins)) / battles + (Z * Z) / 4)
  const middle = wins + (Z * Z) / 2
  const whole = battles + Z * Z
  return [Math.max(0, (middle - spread) / whole), Math.min(1, (middle + spread) / whole)]
}
