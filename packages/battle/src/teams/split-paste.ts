import { LARGEST_TEAM } from '../factories/sets.ts'
import { isDetail, type Line, namesPokemon, speciesListedOn, tidy } from './lines.ts'

/** The lines of one team: its header's title, if any, and a block for each Pokémon or remark. */
export interface TeamLines {
  readonly header?: Line
  readonly blocks: readonly Line[][]
  /** A line of dashes that could have parted teams, and was taken to part Pokémon. */
  readonly doubtful?: Line
}

interface Block {
  readonly lines: Line[]
  readonly isPokemon: boolean
  /** The line of dashes above it. */
  readonly rule?: Line
}

/** What stands between two headers. */
interface Section {
  readonly header?: Line
  readonly blocks: Block[]
}

const RULE = /^([-_‐‑–—−─] ?){3,}$/
/** What Showdown itself allows between two Pokémon of one team. */
const SHORT_RULE = '---'

/** Blank lines get lost and doubled in transit, so what a line says counts for more than they do. */
function sectionsOf(paste: string): Section[] {
  const sections: Section[] = [{ blocks: [] }]
  let afterGap = true
  let rule: Line | undefined
  for (const [index, raw] of paste.split(/\r\n|[\r\n\u2028\u2029]/).entries()) {
    const line = { number: index + 1, text: tidy(raw) }
    const { blocks } = sections[sections.length - 1]
    const isHeader = line.text.startsWith('===')
    const isRule = RULE.test(line.text)
    const isGap = isHeader || isRule || line.text === ''
    if (isHeader) sections.push({ header: line, blocks: [] })
    if (isRule) rule = line
    for (const text of isGap ? [] : (speciesListedOn(line.text) ?? [line.text])) {
      const isPokemon = namesPokemon(text)
      const begins = isPokemon || (!isDetail(text) && (afterGap || text.includes(' @ ')))
      if (begins || blocks.length === 0) blocks.push({ lines: [], isPokemon, rule })
      blocks[blocks.length - 1].lines.push({ ...line, text })
      rule = undefined
    }
    afterGap = isGap
  }
  return sections
}

/** Cuts at each line of dashes that has a Pokémon above it: one under a title only underlines it. */
function cutAtRules(blocks: readonly Block[]): Block[][] {
  const parts: Block[][] = [[]]
  let hasPokemon = false
  for (const block of blocks) {
    if (block.rule && hasPokemon) {
      parts.push([])
      hasPokemon = false
    }
    parts[parts.length - 1].push(block)
    hasPokemon ||= block.isPokemon
  }
  return parts
}

function teamsOf({ header, blocks }: Section): TeamLines[] {
  const linesOf = (part: readonly Block[]): Line[][] => part.map(({ lines }) => lines)
  const parts = cutAtRules(blocks)
  const rules = parts.slice(1).map(([first]) => first.rule)
  const count = blocks.filter(({ isPokemon }) => isPokemon).length
  const isOneTeam =
    count === parts.length &&
    count <= LARGEST_TEAM &&
    rules.every((rule) => rule?.text === SHORT_RULE)
  if (isOneTeam) return [{ header, blocks: linesOf(blocks), doubtful: rules[0] }]
  return parts.map((part, index) => ({
    header: index === 0 ? header : undefined,
    blocks: linesOf(part),
  }))
}

/** Teams are parted by `=== Name ===`, or by a line of dashes. */
export function splitPaste(paste: string): TeamLines[] {
  return sectionsOf(paste).flatMap(teamsOf)
}
