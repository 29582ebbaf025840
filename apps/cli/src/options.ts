import { InvalidArgumentError, Option } from 'commander'

/** The engine's limit, repeated here so that `--help` need not load the engine. */
const LARGEST_SEED = 0xffff_ffff

export function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    const number = /^\d+$/.test(text) ? Number(text) : Number.NaN
    if (number >= min && number <= max) return number
    throw new InvalidArgumentError(`Give a whole number from ${min} to ${max}.`)
  }
}

export const count = wholeNumber(1, 1_000_000_000)

function positive(text: string): number {
  if (Number(text) > 0 && Number(text) <= 100) return Number(text)
  throw new InvalidArgumentError('Give a number above 0 and up to 100, such as 0.6.')
}

function folderUrl(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : undefined
  const isPlain = url && !(url.username || url.password || url.search || url.hash)
  if (isPlain && /^https?:$/.test(url.protocol)) return url.href.replace(/\/?$/, '/')
  throw new InvalidArgumentError('Give the URL of a folder, such as https://example.com/sprites/.')
}

function repeatable(flags: string, help: string): Option {
  const append = (file: string, files: string[] = []): string[] => [...files, file]
  return new Option(flags, `${help}; may be repeated`).argParser(append)
}

export const area = (): Option =>
  repeatable(
    '--area <file>',
    "a letter grid, drawn or Tiled map to play in place of the campaign's",
  )

export const plugin = (): Option =>
  repeatable('--plugin <file>', 'a TypeScript or JavaScript plug-in, which runs as trusted code')

export const campaign = (): Option =>
  new Option(
    '--campaign <name>',
    "a campaign's folder, or a built-in one's id; a wrong id lists them all",
  )

export const spriteSource = (): Option =>
  new Option(
    '--sprite-source <url>',
    'a copy of PokeAPI/sprites, from which players may agree to fetch the missing sprites',
  ).argParser(folderUrl)

export const seed = (help: string): Option =>
  new Option('--seed <n>', help).argParser(wholeNumber(0, LARGEST_SEED))

export const json = (): Option => new Option('--json', 'print the result as JSON')

export const level = (help: string): Option =>
  new Option('--level <n>', help).argParser(wholeNumber(1, 100))

export const rules = (): Option =>
  new Option('--rules <name>', 'mainline, arena or standard').default('mainline')

export const scale = (): Option =>
  new Option('--scale <x>', "Mainline's damage scale (default: 0.6)").argParser(positive)
