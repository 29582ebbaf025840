import { existsSync } from 'node:fs'
import { quoted } from '@tallgrass/areas'
import { knownTypes } from '@tallgrass/overworld'
import * as api from 'tallgrass'
import { GENERAL_CAMPAIGNS } from '../campaigns.ts'
import { Failure, UsageError } from '../failures.ts'
import { writeNew } from '../files/write.ts'
import { print } from '../output.ts'
import { asArgument, ownCommand } from '../starter/command-line.ts'
import starter from '../starter/wishing-well.ts?raw'

/** Without those for the start, an empty cell, a hidden one, and the hot spring of examples/. */
const LETTERS = 'abcdefgijklmopqrtuvwyz'

function idOf(name: string): string {
  const id = name
    .normalize('NFKD')
    .replace(/[\p{M}'’]/gu, '')
    .replace(/([a-z])([A-Z])/g, '$1-$2')
    .toLowerCase()
    .replace(/[\s_-]+/g, '-')
    .replace(/^-|-$/g, '')
  if (/^[a-z][a-z0-9-]{0,39}$/.test(id)) return id
  const advice = 'Use up to 40 Latin letters, digits and hyphens, a letter first, as in hot-spring.'
  throw new UsageError(`${quoted(name)} cannot name an encounter type. ${advice}`)
}

/** The first letter of the id, or else of the alphabet, that no built-in type has. */
function freeLetter(id: string): string {
  const exported = Object.values(api) as { encounter?: { letter?: string } }[]
  const types = GENERAL_CAMPAIGNS.flatMap((campaign) => knownTypes(campaign))
  const taken = [...types, ...exported.map((one) => one.encounter)].map((type) => type?.letter)
  const isFree = (letter: string): boolean => LETTERS.includes(letter) && !taken.includes(letter)
  return [...id, ...LETTERS].find(isFree) ?? 'x'
}

function checkUnused(id: string): void {
  const probe = api.defineEncounter({ id, system: ({ finish }) => finish() })
  for (const campaign of GENERAL_CAMPAIGNS) knownTypes(campaign, probe)
}

function nextSteps(file: string, id: string, letter: string): string[] {
  const command = ownCommand()
  const flag = `--plugin ${asArgument(file)}`
  return [
    `Wrote ${file}. One appears in every area; a map can also place it, as "${letter}" or as class "${id}".`,
    '',
    'Meet it in the browser, which reloads as you edit:',
    `  ${command} serve ${flag}`,
    'Or in the terminal:',
    `  ${command} play ${flag}`,
    'Let a bot look for dead ends:',
    `  ${command} autoplay ${flag}`,
  ]
}

export function newEncounter(name: string, flags: { out?: string }): void {
  const id = idOf(name)
  const file = flags.out ?? `${id}.ts`
  if (!/\.m?[jt]s$/.test(file)) throw new UsageError(`--out must end in .ts or .js: ${file}`)
  try {
    checkUnused(id)
  } catch {
    throw new UsageError(`The game already uses the id "${id}". Choose another name.`)
  }
  if (existsSync(file)) throw new Failure(`${file} already exists. Name another file with --out.`)
  const letter = freeLetter(id)
  const source = starter
    .replace("id: 'wishing-well'", `id: '${id}'`)
    .replace("letter: 'u'", `letter: '${letter}'`)
  writeNew(file, source)
  print(...nextSteps(file, id, letter))
}
