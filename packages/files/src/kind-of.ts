import { decodeText, isLikeDrawn } from '@tallgrass/areas'
import { isLikeTeam } from '@tallgrass/battle/teams'
import { RECORDING_FORMAT, REPLAY_FORMAT, SAVE_FORMAT } from '@tallgrass/engine'

/** What a file was meant to be, sound or not. `unreadable` is binary, or UTF-16 without its mark. */
export type FileKind =
  | 'save'
  | 'replay'
  | 'recording'
  | 'area'
  | 'tileset'
  | 'team'
  | 'empty'
  | 'link'
  | 'picture'
  | 'archive'
  | 'page'
  | 'data'
  | 'text'
  | 'unreadable'

/** The first that matches wins. None parses the text, so a file that is cut off is still known. */
const PATTERNS: readonly (readonly [FileKind, RegExp])[] = [
  ['save', new RegExp(`"format"\\s*:\\s*"${SAVE_FORMAT}"`)],
  ['replay', new RegExp(`"format"\\s*:\\s*"${REPLAY_FORMAT}"`)],
  ['recording', new RegExp(`"format"\\s*:\\s*"${RECORDING_FORMAT}"`)],
  ['empty', /^$/],
  ['link', /^<?(https?:\/\/|www\.|pokepast\.es\/|psim\.us\/)\S+$|^\[InternetShortcut\]/i],
  ['page', /^(<!--.{0,500}?-->\s*)?<(!doctype html|html)\b/is],
  ['area', /^<[?!m].*<(map|layer)\b|^<map\b|^\{.*"(layers|orientation|compressionlevel)"\s*:/s],
  [
    'tileset',
    /^<(tileset|template)\b|^<\?.*<(tileset|template)\b|^\{.*"type"\s*:\s*"(tileset|template)"/s,
  ],
  ['data', /^(<[?!]|\{\s*("|\}|$)|\[\s*([[\]{"]|$))/],
]

/** How the first bytes read as Latin-1. */
const SIGNATURES: readonly (readonly [FileKind, RegExp])[] = [
  ['picture', /^(\x89PNG|\xff\xd8\xff|GIF8|RIFF.{4}WEBP)/s],
  ['archive', /^(PK[^ -~]{2}|[^ -\xff]\x8b|Rar![^ -~]|7z\xbc)/],
]

const SPACED_ROW = /^[^\s,;]([\s,;]+[^\s,;])+[,;]*$/u
/** The letters that every grid may use. */
const USUAL_LETTER = /[sniwpcf]/gi
/** Enough to tell by, however large the file. */
const SAMPLE = { characters: 50_000, lines: 200, width: 200 }

/** Rows with nothing between their cells are of one length, or mostly of the usual letters. */
function isLikeTightGrid(lines: readonly string[]): boolean {
  const isRow = (line: string): boolean =>
    (line.match(USUAL_LETTER)?.length ?? 0) >= 0.7 * line.replace(/[\s,;]/g, '').length
  const rows = lines.slice(-3)
  const isEven = rows.length === 3 && rows.every((row) => row.length === rows[0].length)
  return isEven || lines.filter(isRow).length >= Math.max(1, (lines.length - 3) / 2)
}

function kindOfText(text: string): FileKind {
  const known = PATTERNS.find(([, pattern]) => pattern.test(text))
  if (known) return known[0]
  if (text.includes('\0')) return 'unreadable'
  const lines = text
    .slice(0, SAMPLE.characters)
    .split(/[\r\n]/)
    .flatMap((line) => line.slice(0, SAMPLE.width).trim() || [])
    .slice(0, SAMPLE.lines)
  // A grid's title may look like part of a team, whereas no team has a row of single letters.
  if (lines.some((line) => SPACED_ROW.test(line) && /\p{L}.*\p{L}/u.test(line))) return 'area'
  if (isLikeDrawn(text)) return 'area'
  if (isLikeTeam(lines)) return 'team'
  return isLikeTightGrid(lines) ? 'area' : 'text'
}

/** Tells what a file or a paste is from its content, for both clients. */
export function kindOf(source: Uint8Array | string): FileKind {
  if (typeof source === 'string') return kindOfText(source.trim())
  const start = String.fromCharCode(...source.subarray(0, 16))
  const signed = SIGNATURES.find(([, pattern]) => pattern.test(start))
  return signed?.[0] ?? kindOfText(decodeText(source, '').trim())
}
