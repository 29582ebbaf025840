import { type Files, manifest } from '../../web/e2e/support/folder.ts'

const [WIDTH, HEIGHT] = [40, 30]
const SPECIES = ['Pidgey', 'Rattata', 'Oddish', 'Geodude', 'Zubat', 'Machop', 'Psyduck']
const GROUND = '......""*T%'

/** The same numbers on every run, and unlike enough that maps do not compress into each other. */
function scramble(...numbers: number[]): number {
  return numbers.reduce((sum, one) => Math.imul(sum ^ (sum >>> 15) ^ one, 0x2c1b3c6d), 1) >>> 8
}

/** A road across the middle, with a door at each end and three sites beside it. */
function rowsOf(at: number): string[] {
  const wild = (y: number): string =>
    Array.from({ length: WIDTH }, (_, x) => GROUND[scramble(at, y, x) % GROUND.length]).join('')
  const rows = Array.from({ length: HEIGHT }, (_, y) => wild(y))
  const road = [`${'.'.repeat(10)}t...s...p`, `w@${':'.repeat(WIDTH - 3)}e`, '.']
  return rows.toSpliced(HEIGHT / 2, road.length, ...road.map((row) => row.padEnd(WIDTH, '.')))
}

function mapOf(at: number, count: number): string {
  const species = (salt: number): string => SPECIES[scramble(at, salt) % SPECIES.length]
  return `name: Route ${at + 1}
wild: ${species(1)} 3-5 x3, ${species(2)} 4 night

${rowsOf(at).join('\n')}

[w] door west
to: route-${(at + count - 1) % count}#east
[e] door east
to: route-${(at + 1) % count}#west
[t] trainer
name: Hiker ${at}
team: ${species(3)} 5, ${species(4)} 6
[s] sign
text: This is route ${at + 1}.
[p] scene
sprite: professor
knot: talk_${at}
`
}

function sceneOf(at: number): string {
  return `VAR met_${at} = false
=== talk_${at}
{ met_${at}: Back again? | You must be new to route ${at + 1}. }
~ met_${at} = true
* [Ask the way] It is ${scramble(at) % 900} steps to the next town.
* [Leave] Mind the tall grass.
- -> END
`
}

/** A ring of maps, each with wild Pokémon, a trainer, a sign, and a scene with a flag. */
export function generatedGame(count: number): Files {
  const files = Array.from({ length: count }, (_, at) => [
    [
      `maps/${at === 0 ? 'town' : `route-${at}`}.map`,
      mapOf(at, count).replace('route-0#', 'town#'),
    ],
    [`story/route-${at}.ink`, sceneOf(at)],
  ])
  return { 'game.ts': manifest('ring', 'Ring'), ...Object.fromEntries(files.flat()) }
}
