import { execFileSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { inTurns } from './measure.ts'
import { figure, type Row } from './row.ts'

const RELEASE = '6f1eee3'
const FOLDER = join('.cache', `release-${RELEASE}`)
const ROUNDS = 9
const TARGET = 0.95

const MATCHES = [
  { measure: '1v1', flags: ['--team', '1'], battles: 400_000 },
  { measure: '6v6', flags: ['--team', '6'], battles: 50_000 },
]

/** The release's own command, built from the repository's history. */
function releasedCommand(): string {
  if (!existsSync(FOLDER)) {
    execFileSync('git', ['clone', '--quiet', '--no-checkout', '.', FOLDER])
    execFileSync('git', ['checkout', '--quiet', RELEASE], { cwd: FOLDER })
  }
  execFileSync(process.execPath, [join(FOLDER, 'scripts/tallgrass.js'), '--version'])
  return join(FOLDER, 'dist/cli.js')
}

/** Battles a second on one thread, less the time that the command takes to start. */
function rateOf(command: string, flags: readonly string[], battles: number): number {
  const secondsFor = (count: number): number => {
    const args = ['--strategies', 'random,random', '--workers', '1', '--battles', String(count)]
    const start = performance.now()
    execFileSync(process.execPath, [command, 'tournament', ...args, ...flags])
    return (performance.now() - start) / 1e3
  }
  return battles / (secondsFor(battles) - secondsFor(2))
}

export function* rows(): Generator<Row> {
  const commands = ['dist/cli.js', releasedCommand()]
  for (const { measure, flags, battles } of MATCHES) {
    const rates = commands.map((command) => () => rateOf(command, flags, battles))
    const [ours, released] = inTurns(ROUNDS, rates)
    yield {
      measure: `Mainline ${measure} battles in \`tournament\``,
      ours: `${figure(ours)} a second`,
      beside: `${RELEASE}: ${figure(released)}`,
      ratio: `${figure(ours / released)}x`,
      target: `at least ${TARGET}x`,
      met: ours / released >= TARGET,
    }
  }
}
