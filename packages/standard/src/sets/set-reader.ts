import { FileError, quoted } from '@tallgrass/areas'
import {
  checkName,
  equipmentOn,
  type Line,
  moveOn,
  notice,
  onLine,
  type Reading,
  readHeading,
  readLevel,
} from '@tallgrass/battle/teams'
import { learnset, MAX_LEVEL, nameKey, speciesByNumber } from '@tallgrass/dex'
import { resolveMoveName } from '@tallgrass/dex/aliases'
import { type Form, MOVE_FACTS } from '@tallgrass/dex/standard'
import { STANDARD_ALIASES } from '@tallgrass/dex/standard/aliases'
import { readForm } from './read-form.ts'
import {
  natureMarkedIn,
  readAmount,
  readGender,
  readHiddenPower,
  readNature,
  readSpread,
  readTeraType,
  readYesOrNo,
} from './read-values.ts'
import {
  BEST_IV,
  MOST_EVS,
  MOST_HAPPINESS,
  MOST_MOVES,
  NO_ABILITY,
  type StandardSet,
} from './set.ts'
import { type Meaning, needs, type Vocabulary } from './vocabulary.ts'

type Draft = { -readonly [Field in keyof StandardSet]?: StandardSet[Field] }

const MOST_FAULTS = 20
const FIELD = /^([a-z ]+?) ?: ?(.*)$/i
const NATURE = /^(\p{L}+(?: \/ \p{L}+)*) nature\b/iu
const NATURE_AFTER_EVS = / ?\((\p{L}+)\)$/u
const NOTHING = /^\(?(none|no ?item|nothing)?\)?$/i

/** Reads one Pokémon: its heading, then its details and moves in any order. */
export class SetReader {
  private readonly reading: Reading
  private readonly vocabulary: Vocabulary
  private readonly form: Form
  private readonly moves: string[] = []
  private readonly stated: Draft = {}
  /** What follows from other lines, and gives way to what is stated. */
  private readonly implied: Draft = { ability: NO_ABILITY }
  private readonly top: Line
  private readonly faults: FileError[]
  private line: Line

  constructor(reading: Reading, vocabulary: Vocabulary, top: Line, faults: FileError[]) {
    this.faults = faults
    this.reading = reading
    this.vocabulary = vocabulary
    this.top = top
    this.line = top
    const { species, nickname, gender, item } = readHeading(top.text)
    this.form = readForm(reading, top, species)
    this.attempt(() => {
      if (nickname) this.readField('nickname', nickname)
      if (gender) this.readField('gender', gender)
      if (item) this.readField('item', item)
    })
  }

  read(line: Line): void {
    this.line = line
    this.attempt(() => this.readDetail(line.text))
  }

  finish(): StandardSet {
    this.line = this.top
    const moves = this.moves.length > 0 ? this.moves : this.latestMoves()
    return { species: this.form.name, ...this.implied, ...this.stated, moves }
  }

  /** A bad line is noted in `faults`, so that all of them are told at once. */
  private attempt(read: () => void): void {
    try {
      onLine(this.reading, this.line, read)
    } catch (error) {
      if (!(error instanceof FileError) || this.faults.length === MOST_FAULTS) throw error
      this.faults.push(error)
    }
  }

  private readonly say = (text: string): void =>
    notice(this.reading, this.line, `${this.form.name}: ${text}`)

  private state<Field extends keyof Draft>(field: Field, value: Draft[Field]): void {
    if (value === undefined) return
    if (field in this.stated)
      this.say(`${quoted(this.line.text)} replaces what an earlier line gave.`)
    this.stated[field] = value
  }

  /** Guides offer a choice, as in `Leftovers / Life Orb`. */
  private firstOf(text: string): string {
    const end = text.indexOf(' / ')
    if (end < 0) return text
    this.say(`only the first of ${quoted(text)} is read.`)
    return text.slice(0, end)
  }

  private keep({ name, absence }: Meaning): string | undefined {
    if (absence) this.say(`${name} ${absence}, and is left out.`)
    return absence ? undefined : name
  }

  private readDetail(text: string): void {
    const move = moveOn(text)
    if (move !== undefined) {
      if (move) this.readMove(this.firstOf(move))
      return
    }
    const [, field = text, value = ''] = FIELD.exec(text) ?? []
    if (this.readField(field.toLowerCase(), value)) return
    const nature = NATURE.exec(text)?.[1]
    const equipment = equipmentOn(text)
    if (nature) this.readField('nature', nature)
    else if (equipment) for (const one of equipment) this.readDetail(one)
    else this.say(`${quoted(text)} was not understood, and is left out.`)
  }

  /** False for a field that pastes do not have. */
  private readField(field: string, text: string): boolean {
    const { reading, line, vocabulary, say } = this
    switch (field) {
      case 'ability':
      case 'trait':
        if (!NOTHING.test(text))
          this.state('ability', this.keep(vocabulary.abilities(this.firstOf(text))))
        break
      case 'item':
        if (!NOTHING.test(text)) this.state('item', this.keep(vocabulary.items(this.firstOf(text))))
        break
      case 'nickname':
        if (text && text !== this.form.name) this.state('nickname', checkName(reading, line, text))
        break
      case 'level':
        this.state('level', readLevel(reading, line, text))
        break
      case 'gender':
        this.state('gender', readGender(text))
        break
      case 'nature':
        // Some exporters write "undefined Nature" for none.
        if (text !== 'undefined') this.state('nature', readNature(this.firstOf(text)))
        break
      case 'evs':
        this.readEvs(text)
        break
      case 'ivs':
        this.state('ivs', readSpread(text, BEST_IV, say))
        break
      case 'tera type':
        this.state('teraType', readTeraType(this.firstOf(text)))
        break
      case 'hidden power':
        this.state('hiddenPower', readHiddenPower(text))
        break
      case 'happiness':
        this.state('happiness', readAmount(text, MOST_HAPPINESS, say))
        break
      case 'shiny':
        if (readYesOrNo(text)) this.state('shiny', true)
        break
      case 'dynamax level':
      case 'gigantamax':
        say(`${quoted(line.text)} ${needs('Dynamax')}, and is left out.`)
        break
      case 'pokeball':
        say(`${quoted(line.text)} changes nothing in a battle, and is left out.`)
        break
      default:
        return false
    }
    return true
  }

  private readEvs(text: string): void {
    const spread = text.replace(NATURE_AFTER_EVS, '')
    const nature = spread === text ? natureMarkedIn(text) : NATURE_AFTER_EVS.exec(text)?.[1]
    if (nature) this.implied.nature = readNature(nature)
    this.state('evs', readSpread(spread, MOST_EVS, this.say))
  }

  private readMove(text: string): void {
    const name = this.keep(this.vocabulary.moves(text))
    if (!name) return
    if (this.moves.length === MOST_MOVES) {
      this.say(`${name} is a fifth move, and is left out.`)
      return
    }
    this.moves.push(name)
    if (name === 'Frustration') this.implied.happiness = 0
    if (name === 'Hidden Power') this.readHiddenPowerMove(text)
  }

  /** `Hidden Power [Ice]` brings its type and IVs to match. `HP Ice` brings only the type. */
  private readHiddenPowerMove(text: string): void {
    const word = nameKey(resolveMoveName(text)?.name ?? text).replace(/^hiddenpower|\d+$/g, '')
    if (word === '') return
    const type = readHiddenPower(word)
    this.implied.hiddenPower ??= type
    if (nameKey(text).startsWith('hiddenpower'))
      this.implied.ivs ??= { ...STANDARD_ALIASES.hiddenPowerIvs[type] }
  }

  private latestMoves(): string[] {
    const level = this.stated.level ?? MAX_LEVEL
    const learned = learnset(speciesByNumber(this.form.number))
      .filter((lesson) => lesson.level <= level && lesson.move.name in MOVE_FACTS)
      .map(({ move }) => move.name)
    const moves = [...new Set(learned)].slice(-MOST_MOVES)
    this.say(`it has no move, so it uses ${moves.join(', ')}.`)
    return moves
  }
}
