/** Text that Markdown shows as it is: never as HTML, a link, a heading or the end of a cell. */
export function plain(text: unknown): string {
  return `${text}`
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
    .replace(/[\\`*_[\]<>|#&~@$]|:(?=\/)|(?<=www)\.|^[-+=]|(?<=^\d+)[.)]/gi, '\\$&')
}

/** A block, or none for no rows. It takes plain text, and leaves out a column that is empty. */
export function table(head: readonly string[], rows: readonly (readonly string[])[]): string[] {
  if (rows.length === 0) return []
  const kept = head.flatMap((_, column) => (rows.some((row) => row[column]) ? column : []))
  const line = (cells: readonly string[]): string =>
    `| ${kept.map((column) => plain(cells[column] ?? '')).join(' | ')} |`
  return [[line(head), `|${' --- |'.repeat(kept.length)}`, ...rows.map(line)].join('\n')]
}

export function section(heading: string, blocks: readonly string[]): string[] {
  return blocks.length > 0 ? [heading, ...blocks] : []
}
