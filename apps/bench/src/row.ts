/** One line of the report: a figure beside its peer or baseline from the same run. */
export interface Row {
  readonly measure: string
  readonly ours: string
  readonly beside: string
  readonly ratio: string
  /** Both are left out of a figure that is only reported. */
  readonly target?: string
  readonly met?: boolean
}

export const HEADER =
  '| Measure | Figure | Beside | Ratio | Target |\n| --- | --- | --- | --- | --- |'

/** A row of a Markdown table, ready for docs/performance.md. */
export function lineOf({ measure, ours, beside, ratio, target, met }: Row): string {
  const verdict = target ? `${target}: ${met ? 'met' : 'missed'}` : ''
  return `| ${[measure, ours, beside, ratio, verdict].join(' | ')} |`
}

/** Three significant digits, which is more than any of these measures can promise. */
export function figure(value: number): string {
  return value.toLocaleString('en', { maximumSignificantDigits: 3 })
}
