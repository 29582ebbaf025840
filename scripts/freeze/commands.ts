import { cpSync, mkdtempSync, readdirSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { flagsIn } from '../../packages/tallgrass/src/releases/command-line.ts'
import { frozenPath } from '../../packages/tallgrass/src/releases/frozen.ts'
import { freezeJson, RELEASE, tallgrass } from './release.ts'

const COMMANDS = 'serve play replay dex damage battle tournament check new-encounter autoplay'
const WELL = '--plugin plugins/starter/wishing-well.ts'

/** Each runs in one folder, in this order. What follows `<` is typed, a word a line. */
const CALLS = [
  'dex Pikachu --level 30 --json',
  'dex --census --json',
  'damage --rules mainline --scale 1 Charizard:80 Venusaur Flamethrower',
  'battle teams/mine.txt Mew --rules arena --level 40 --seed 2 --strategies normal,random --replay battle.json',
  'tournament --strategies normal,random --rules mainline --team 2 --level 40 --battles 4 --scale 0.5 --seed 3 --workers 1 --json',
  'tournament --all-pairs --strategies defensive,aggressive --level 5 --battles 1 --out pairs --workers 1 --json',
  `play --campaign classic --seed 1 --area areas/meadow.txt --area areas/lane.csv ${WELL} --save game.json < Ash 1 3`,
  `check game.json ${WELL} --json`,
  'check battle.json --json',
  'check areas/garden.tmx --campaign adventure --json',
  'check teams/mine.txt --json',
  'check teams/theirs.txt --json',
  'new-encounter old-oak --out oak.js',
  `autoplay --campaign classic --policy competent --games 1 --steps 60 --seed 4 --area areas/meadow.txt ${WELL} --json`,
]

export function freeze(): void {
  const flags = COMMANDS.split(' ').map((name) => [name, flagsIn(tallgrass([name, '--help']))])
  const folder = mkdtempSync(join(tmpdir(), 'tallgrass-'))
  for (const input of ['areas', 'teams', 'plugins']) {
    cpSync(frozenPath(RELEASE, input), join(folder, input), { recursive: true })
  }
  const calls = CALLS.map((call) => {
    const [args, typed] = call.split(' < ')
    const lines = typed?.split(' ') ?? []
    const before = readdirSync(folder)
    const stdout = tallgrass(args.split(' '), folder, lines.map((line) => `${line}\n`).join(''))
    const writes = readdirSync(folder).filter((file) => !before.includes(file))
    return { args, lines, writes, json: args.endsWith('--json') ? JSON.parse(stdout) : undefined }
  })
  rmSync(folder, { recursive: true })
  freezeJson('commands.json', { flags: Object.fromEntries(flags), calls })
}
