import type { RouteReport } from '@tallgrass/bots'
import { counted, print, printTable } from '../output.ts'

function mean(values: readonly number[]): string {
  return (values.reduce((sum, value) => sum + value, 0) / values.length).toFixed(1)
}

/** How the games along a route went, and a row for each leader or other opponent of note. */
export function printBouts(reports: readonly RouteReport[]): void {
  const finished = reports.filter((report) => report.finished).length
  const stopped = reports.filter((report) => report.stopped).length
  const games = counted(reports.length, 'game')
  const lines = reports.flatMap(({ gaveUpAt }) => gaveUpAt ?? [])
  print(
    '',
    ...(stopped > 0 ? [`${stopped} of ${games} stopped where --until held.`] : []),
    ...(stopped < reports.length ? [`${finished} of ${games} came to the end of the route.`] : []),
    ...[...new Set(lines)].map(
      (line) => `${lines.filter((one) => one === line).length} gave up on the leg at line ${line}.`,
    ),
    `Wipe-outs in a game: ${mean(reports.map(({ wipeOuts }) => wipeOuts))}. Wild battles: ${mean(reports.map(({ wildBattles }) => wildBattles))}.`,
    '',
  )
  const all = reports.flatMap(({ bouts }) => bouts)
  const names = new Set(all.map(({ name, level }) => `${name} ${level}`))
  const rows = [...names].map((wanted) => {
    const bouts = all.filter(({ name, level }) => `${name} ${level}` === wanted)
    const [{ name, level, isLeader }] = bouts
    return [
      isLeader ? `${name} (leader)` : name,
      `${level}`,
      `${bouts.filter(({ wonFirstTry }) => wonFirstTry).length} of ${bouts.length}`,
      mean(bouts.map(({ tries }) => tries)),
      mean(bouts.map(({ levels }) => Math.max(...levels))),
      mean(bouts.flatMap(({ levels }) => levels)),
    ]
  })
  printTable([['Opponent', 'Level', 'Won at once', 'Tries', 'Best level', 'Mean level'], ...rows])
}
