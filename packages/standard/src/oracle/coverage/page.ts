import type { Entry } from '../../define/catalogue.ts'
import { whyIdle } from './idle.ts'
import { TRIES } from './witness.ts'

export interface Finding {
  readonly entry: Entry
  readonly acts: 'itself' | 'flung' | 'never'
}

const KINDS = { move: 'Moves', ability: 'Abilities', item: 'Items' }

function countsRow(title: string, findings: readonly Finding[]): string {
  const counts = ['itself', 'flung', 'never'].map(
    (how) => findings.filter(({ acts }) => acts === how).length,
  )
  return `| ${[title, findings.length, ...counts].join(' | ')} |`
}

function idleRows(title: string, findings: readonly Finding[]): string[] {
  const names = new Map<string, string[]>()
  for (const { entry, acts } of findings) {
    if (acts === 'itself') continue
    const reason = `${whyIdle(entry)}${acts === 'flung' ? ', but Fling throws it' : ''}`
    names.set(reason, [...(names.get(reason) ?? []), entry.name])
  }
  return [...names].map(([reason, list]) => `| ${title} | ${reason} | ${list.sort().join(', ')} |`)
}

/** The text of docs/standard-coverage.md. */
export function coveragePage(findings: readonly Finding[]): string {
  const rows = (make: (title: string, own: Finding[]) => string | string[]): string =>
    Object.entries(KINDS)
      .flatMap(([kind, title]) =>
        make(
          title,
          findings.filter(({ entry }) => entry.kind === kind),
        ),
      )
      .join('\n')
  return `# What acts under Standard

\`npm run test:long -- coverage.long -u\` writes this page.

A move, ability or item is seen to act when a battle goes exactly as in Showdown with it, and goes otherwise with a blank in its place.
Each gets up to ${TRIES} random battles to show that. [Standard](standard.md#how-it-is-checked) says what is compared.

| Kind | In all | Seen to act | Only when flung | Never |
| --- | --- | --- | --- | --- |
${rows(countsRow)}

## Those that cannot act in singles

| Kind | Why | Names |
| --- | --- | --- |
${rows(idleRows)}
`
}
