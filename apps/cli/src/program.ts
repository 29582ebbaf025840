import { withPlace } from '@tallgrass/folders/trace'
import { Command, CommanderError } from 'commander'
import manifest from '../../../package.json' with { type: 'json' }
import { messageOf } from './failures.ts'
import { warnOfLostValues } from './idle-flags.ts'
import * as option from './options.ts'
import { guardOutput, warn } from './output.ts'

const EXIT_CODES: Readonly<Record<string, number>> = {
  UsageError: 2,
  DexError: 2,
  Failure: 1,
  FileError: 1,
  SaveError: 1,
  PluginError: 1,
}

// Each command is loaded when it is called, so that none waits for another's code.
function addGameCommands(program: Command): void {
  program
    .command('serve')
    .description('serve the browser game on 127.0.0.1 (the default command)')
    .option(
      '--port <n>',
      '0 for any (default: the first free one from 5173)',
      option.wholeNumber(0, 65535),
    )
    .addOption(option.campaign())
    .addOption(option.area())
    .addOption(option.plugin())
    .addOption(option.spriteSource())
    .action(async (flags) => (await import('./commands/serve.ts')).serve(flags))
  program
    .command('play')
    .description('play in the terminal, one answer a line')
    .addOption(option.campaign())
    .addOption(option.seed('the same seed and answers give the same game'))
    .addOption(option.area())
    .addOption(option.plugin())
    .option('--save <file>', 'resume this file if it exists, and keep it current')
    .option('--salvage <file>', 'open --save without its lost plug-ins, and go on in this new file')
    .option('--record <file>', 'keep a recording of the latest Standard battle in this new file')
    .action(async (flags) => (await import('./commands/play.ts')).play(flags))
  program
    .command('replay <file>')
    .description('play a replay, a recorded battle or a save back')
    .option('--export <file>', 'write the replay or the recording to this new file instead')
    .option('--record <file>', 'write a recording of its last battle to this new file instead')
    .addOption(option.campaign())
    .addOption(option.plugin())
    .action(async (file, flags) => (await import('./commands/replay.ts')).replay(file, flags))
}

function addBattleCommands(program: Command): void {
  program
    .command('dex [name...]')
    .description('show one Pokémon, by name or number, as a factory builds it')
    .addOption(option.level('from 1 to 100 (default: 50)'))
    .option('--census', 'count capabilities over all species')
    .addOption(option.json())
    .action(async (words, flags) => (await import('./commands/dex.ts')).dex(words, flags))
  program
    .command('damage [case...]')
    .usage('[options] [ATTACKER[:LEVEL] DEFENDER[:LEVEL] MOVE]')
    .description('the damage of one hit for every roll; without a case, one for each line of stdin')
    .addOption(option.rules())
    .addOption(option.scale())
    .optionsGroup('For Standard, where a side may also be a team file, as FILE or FILE#N:')
    .option('--weather <name>', 'sun, rain, sandstorm, snow, harsh-sun, heavy-rain or strong-winds')
    .option('--terrain <name>', 'electric, grassy, misty or psychic')
    .option('--screens <list>', "the defender's: reflect, light-screen, aurora-veil")
    .option('--attacker <list>', 'stages, an ailment and tera, such as atk+2,burn,tera')
    .option('--defender <list>', 'the same, such as spd-1,tera=water')
    .option('--critical', 'a critical hit')
    .action(async (words, flags) => (await import('./commands/damage.ts')).damage(words, flags))
  program
    .command('battle <a> <b>')
    .description('narrate one battle; a side is a species or a team file')
    .option(
      '--rules <name>',
      'mainline, arena, or standard, where a side may be "random"',
      'mainline',
    )
    .addOption(option.level("for every Pokémon (default: a team's own, or 50; in Standard, 100)"))
    .addOption(option.seed('the same seed gives the same battle'))
    .option('--strategies <s,s>', 'one for each side, or "human" (default: the usual opponent)')
    .option('--replay <file>', 'write the battle to this new file')
    .option(
      '--record <file>',
      'for Standard: write a recording, which needs no rules, to this new file',
    )
    .addOption(option.plugin())
    .action(async (a, b, flags) => (await import('./commands/battle.ts')).battle([a, b], flags))
  program
    .command('simulate')
    .description('play scripted Standard battles: one line of JSON from stdin for each')
    .option('--record <folder>', "write each battle's recording there, as LINE.json")
    .addOption(option.plugin())
    .action(async (flags) => (await import('./commands/simulate.ts')).simulate(flags))
  program
    .command('tournament')
    .description('play many battles between two strategies, and tabulate them')
    .option('--strategies <s,s>', 'one for each side; a wrong name lists them all')
    .option('--all-pairs', 'play every species against every other, and write a ranking')
    .option('--out <name>', 'for --all-pairs: writes NAME.csv and NAME.html (default: ranking)')
    .option('--workers <n>', 'threads to play on (default: all cores)', option.wholeNumber(1, 64))
    .addOption(option.rules())
    .option('--team <n>', 'Pokémon on each side (default: 1)', option.wholeNumber(1, 6))
    .option('--teams <file>', 'for Standard: a paste to draw teams from, in place of random ones')
    .addOption(option.level("from 1 to 100 (default: 50; in Standard, each Pokémon's own)"))
    .option('--battles <n>', 'how many (default: 1000; with --all-pairs, 2 a pair)', option.count)
    .addOption(option.scale())
    .addOption(option.seed('the same seed gives the same result').default(1))
    .addOption(option.json())
    .action(async (flags) => (await import('./commands/tournament.ts')).tournament(flags))
}

function addAuthorCommands(program: Command): void {
  program
    .command('check [file]')
    .description(
      'say what a campaign, area, team, save, replay or recording holds, or why it is refused',
    )
    .option('--rules <name>', 'read a team for these rules: standard keeps all of it')
    .addOption(option.campaign())
    .addOption(option.plugin())
    .addOption(option.json())
    .action(async (file, flags) => (await import('./commands/check.ts')).check(file, flags))
  program
    .command('new-game <dir>')
    .description('write a small, complete game to start from')
    .action(async (folder) => (await import('./commands/new-game.ts')).newGame(folder))
  program
    .command('build')
    .description('write a static site: of a folder, a built-in campaign, or the whole game')
    .requiredOption('--out <dir>', 'where to write it; files that build did not write are kept')
    .addOption(option.campaign())
    .addOption(option.plugin())
    .addOption(option.spriteSource())
    .addOption(option.json())
    .action(async (flags) => (await import('./commands/build.ts')).build(flags))
  program
    .command('tiled <dir>')
    .description("write a campaign's Tiled project and tilesets, or bring them up to date")
    .addOption(option.plugin())
    .action(async (folder, flags) => (await import('./commands/tiled.ts')).tiled(folder, flags))
  program
    .command('guide [dir]')
    .description("write a guide to a campaign's maps, Pokémon, trainers and items, in Markdown")
    .option('--out <file>', 'where to write it (default: standard output)')
    .option('--pictures', 'with --out: also draw each map, into a folder beside the file')
    .addOption(option.campaign())
    .addOption(option.plugin())
    .action(async (folder, flags) => (await import('./commands/guide.ts')).guide(folder, flags))
  program
    .command('new-encounter <name>')
    .description('write a working encounter type to start from')
    .option('--out <file>', 'where to write it (default: NAME.ts)')
    .action(async (name, flags) =>
      (await import('./commands/new-encounter.ts')).newEncounter(name, flags),
    )
  program
    .command('autoplay')
    .description('let a bot play, and report soft-locks and errors')
    .addOption(option.campaign())
    .option(
      '--policy <name>',
      'explore, random, competent or starter (default: explore for a folder, else random)',
    )
    .option(
      '--games <n>',
      'how many games (default: 20, or 1 for explore and along a route)',
      option.count,
    )
    .option('--steps <n>', 'the most commands in a game (default: 1000 for random)', option.count)
    .addOption(option.seed("the first game's seed; the others count up").default(1))
    .option('--from <save>', "start each game from this save; the seeds are then the bot's alone")
    .option('--route <file>', "for competent and starter (default: the folder's route.txt)")
    .option('--until <condition>', 'along a route: stop once this holds, as in "badges >= 2"')
    .option('--difficulty <name>', 'easy, normal or hard, in a game that asks')
    .option('--nuzlocke', 'play a Nuzlocke, in a game that asks')
    .option('--save <file>', "write the last game's save to this file")
    .addOption(option.area())
    .addOption(option.plugin())
    .addOption(option.json())
    .action(async (flags) => (await import('./commands/autoplay.ts')).autoplay(flags))
}

function createProgram(): Command {
  const program = new Command('tallgrass')
    .description(manifest.description)
    .version(manifest.version)
    .exitOverride()
    .configureOutput({ outputError: (text) => warn(text.trimEnd()) })
  addGameCommands(program)
  addBattleCommands(program)
  addAuthorCommands(program)
  program.commands.forEach(warnOfLostValues)
  return program
}

/** Not Commander's default command, which would take a misspelt command for an argument. */
function withCommand(args: readonly string[]): readonly string[] {
  const [first = '-'] = args
  const serves = first.startsWith('-') && !/^(-h|--help|-V|--version)$/.test(first)
  return serves ? ['serve', ...args] : args
}

/** Runs a command line, and returns its exit code. */
export async function run(args: readonly string[]): Promise<number> {
  guardOutput()
  try {
    await createProgram().parseAsync(withCommand(args), { from: 'user' })
    return 0
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2
    const code = error instanceof Error ? EXIT_CODES[error.name] : undefined
    // Anything else is a fault of ours, and its stack trace belongs in the bug report.
    if (code === undefined) throw error
    warn(withPlace(messageOf(error), error))
    return code
  }
}
