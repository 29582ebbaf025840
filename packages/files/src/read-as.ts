import { FileError, WRONG_ENCODING } from '@tallgrass/areas'
import { SaveError } from '@tallgrass/engine'
import { type FileKind, kindOf } from './kind-of.ts'

/** The kinds that some reader takes. */
export type Wanted = Extract<FileKind, 'area' | 'team' | 'save' | 'replay' | 'recording'>

/** What a client tells its users to do with a kind of file that was given in the wrong place. */
export type Advice = Readonly<Record<Wanted, string>>

const NAMES: Readonly<Partial<Record<FileKind, string>>> = {
  area: 'an area',
  team: 'a team',
  save: 'a save',
  replay: 'a replay',
  recording: 'a recording of a battle',
  tileset: 'a Tiled tileset or template',
  link: 'a link',
  picture: 'a picture',
  archive: 'a compressed archive',
  page: 'a web page',
  data: 'some other kind of JSON or XML',
}

const COMMON_ADVICE: Readonly<Partial<Record<FileKind, string>>> = {
  tileset: 'Choose the map that uses it.',
  link: 'The game fetches nothing: open the link yourself, and copy the text that it shows.',
  archive: 'Unpack it first.',
  page: 'Copy the text that it shows, or download the raw file.',
}

function reasonFor(kind: FileKind, wanted: readonly Wanted[], advice: Advice): string {
  const names = wanted.map((one) => NAMES[one] ?? one)
  const expected = new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(names)
  if (kind === 'empty') return `it is empty. It should hold ${expected}.`
  if (kind === 'unreadable') return WRONG_ENCODING
  if (kind === 'text') return `this text is not ${expected}.`
  const next = { ...COMMON_ADVICE, ...advice }[kind]
  return `this is ${NAMES[kind]}, not ${expected}.${next ? ` ${next}` : ''}`
}

export interface Offer {
  readonly file: string
  readonly source: Uint8Array | string
  /** The kinds that would do here. */
  readonly wanted: readonly Wanted[]
  readonly advice: Advice
}

/** What to throw for a reader's error: its own, unless the file was never of a kind that it reads. */
function refusalOf(error: unknown, { file, source, wanted, advice }: Offer): unknown {
  const isRefusal =
    error instanceof FileError || (error instanceof SaveError && error.problem === 'not-a-save')
  if (!isRefusal) return error
  const kind = kindOf(source)
  if (wanted.some((one) => one === kind)) return error
  // Only the reader of grids mistakes other text for a faulty file of its own kind.
  if (kind === 'text' && !wanted.includes('area')) return error
  return FileError.at({ file }, reasonFor(kind, wanted, advice))
}

/** Runs a reader, and sees that its refusal blames the right thing. */
export function readAs<T>(offer: Offer, read: () => T): T {
  try {
    return read()
  } catch (error) {
    throw refusalOf(error, offer)
  }
}
