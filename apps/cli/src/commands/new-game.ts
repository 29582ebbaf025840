import { existsSync, lstatSync, readFileSync, statSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { FolderFiles } from '@tallgrass/folders'
import { PROJECT, tiledFiles } from '@tallgrass/folders/tiled'
import { Failure, UsageError } from '../failures.ts'
import { writeNew } from '../files/write.ts'
import { inspectFolder } from '../folders.ts'
import { print } from '../output.ts'
import { asArgument, ownCommand } from '../starter/command-line.ts'
import { type GameNames, namesFor } from '../starter/game-names.ts'
import { hasTallgrass, PACKAGE, packageFile } from '../starter/package-file.ts'

type Files = Map<string, string | Uint8Array>

const EXAMPLE = join(PACKAGE, 'examples/first-game')

function literal(text: string): string {
  return /['\\]/.test(text) ? JSON.stringify(text) : `'${text}'`
}

function exampleNamed({ id, title }: GameNames): Files {
  const paths = new FolderFiles(EXAMPLE).list('.').map((path) => join(path))
  const files: Files = new Map(paths.map((path) => [path, readFileSync(join(EXAMPLE, path))]))
  const manifest = `${files.get('game.ts')}`
    .replace("'first-game'", () => literal(id))
    .replace("'First Game'", () => literal(title))
  return files.set('game.ts', manifest)
}

/** Before anything is written, so that a refusal leaves no half of a game. */
function checkRoom(folder: string, files: Files): void {
  const paths = [...files.keys()].map((path) => join(folder, path))
  const folders = [folder, ...paths.map(dirname)]
  const taken =
    folders.find((path) => existsSync(path) && !statSync(path).isDirectory()) ??
    paths.find((path) => existsSync(dirname(path)) && lstatSync(path, { throwIfNoEntry: false }))
  if (taken)
    throw new Failure(`${taken} already exists, so nothing was written. Name a new folder.`)
}

function nextSteps(folder: string, title: string, needsInstall: boolean): string[] {
  const [command, where] = [ownCommand(), asArgument(folder)]
  const test = `node --test ${asArgument(join(folder, 'story.test.mjs'))}`
  const install = `npm install --prefix ${where} ${asArgument(PACKAGE)}`
  return [
    `Wrote the game "${title}" to ${folder}. Start with game.ts, maps/town.map and story/main.ink.`,
    '',
    'Play it in the browser, which reloads as you edit:',
    `  ${command} serve --campaign ${where}`,
    'Look for mistakes:',
    `  ${command} check ${where}`,
    ...(needsInstall ? ['Get types in your editor, and what its test needs:', `  ${install}`] : []),
    'Test a scene:',
    `  ${test}`,
    '',
    `To paint maps, open ${join(folder, PROJECT)} in Tiled.`,
    `The tutorial is ${join(PACKAGE, 'docs/kit/tutorial.md')}`,
  ]
}

export async function newGame(folder: string): Promise<void> {
  if (folder.trim() === '') throw new UsageError('Name a folder, as in "new-game saltwick".')
  const names = namesFor(folder)
  const files = exampleNamed(names)
  const needsInstall = !hasTallgrass(folder)
  if (needsInstall && !existsSync(join(folder, 'package.json')))
    files.set('package.json', packageFile(names.id))
  // Once here too, since drawing the tilesets takes a while.
  checkRoom(folder, files)
  const project = tiledFiles(new FolderFiles(EXAMPLE), await inspectFolder(EXAMPLE, []))
  for (const [path, content] of project) files.set(join(path), content)
  checkRoom(folder, files)
  for (const [path, content] of files) writeNew(join(folder, path), content)
  print(...nextSteps(folder, names.title, needsInstall))
}
