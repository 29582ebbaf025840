import { Ailment, Stats } from '@tallgrass/battle/dex'
import type { AilmentName } from '@tallgrass/dex'
import {
  type BattleStat,
  type Form,
  type Gender,
  NATURES,
  type Nature,
  type StageName,
  TYPE_NAMES,
  type TypeName,
} from '@tallgrass/dex/standard'
import { type Entity, type Store, store, type World } from '@tallgrass/engine'
import { HP, MOVE_SLOTS, Moves, Species } from '@tallgrass/pokemon'
import { formById } from '../define/catalogue.ts'
import type { Effect } from '../define/effect.ts'
import type { StandardMove } from '../define/move.ts'
import type { Who } from '../events/events.ts'
import { type Hearing, newHearing } from '../hooks/hearing.ts'
import type { Hook } from '../hooks/hook.ts'
import { MOST_MOMENTS, type Moment } from '../hooks/moments.ts'
import { BORROWED_MOVES_AT, BORROWED_PP_AT, FIGHTER_CELLS, STAGES_AT, STATS_AT } from './cells.ts'
import { GENDERS, Individual } from './components.ts'
import { Holder } from './holder.ts'
import { nameCells, type Row } from './row.ts'
import type { BattleSide } from './side.ts'

/** The components that a Pokémon has outside battle too. */
export interface PokemonStores {
  readonly hp: Store<typeof HP.schema>
  readonly species: Store<typeof Species.schema>
  readonly moves: Store<typeof Moves.schema>
  readonly ailment: Store<typeof Ailment.schema>
  readonly stats: Store<typeof Stats.schema>
  readonly individual: Store<typeof Individual.schema>
}

export function pokemonStores(world: World): PokemonStores {
  return {
    hp: store(world, HP),
    species: store(world, Species),
    moves: store(world, Moves),
    ailment: store(world, Ailment),
    stats: store(world, Stats),
    individual: store(world, Individual),
  }
}

/** In the order of the Ailment component's kinds. */
export const AILMENT_KINDS = [
  '',
  'burn',
  'poison',
  'toxic',
  'paralysis',
  'sleep',
  'freeze',
] as const

export function indexOfStat(stat: StageName): number {
  switch (stat) {
    case 'atk':
      return 0
    case 'def':
      return 1
    case 'spa':
      return 2
    case 'spd':
      return 3
    case 'spe':
      return 4
    case 'accuracy':
      return 5
    case 'evasion':
      return 6
    default:
      throw new Error(`"${stat}" is no stat. Use atk, def, spa, spd, spe, accuracy or evasion.`)
  }
}

export interface FighterState extends Row<typeof FIGHTER_CELLS> {}

/** How a Pokémon stands in a battle, read from its components. `Fighter` adds what it can do. */
// biome-ignore lint/suspicious/noUnsafeDeclarationMerging: `nameCells` defines those properties
export class FighterState extends Holder {
  declare readonly entity: Entity
  declare readonly side: BattleSide
  /** Its index among all the battle's Pokémon. */
  declare readonly seat: number
  declare readonly who: Who
  /** @internal */
  declare readonly stores: PokemonStores
  /** @internal */
  declare private readonly hpColumn: Uint16Array
  /** @internal */
  declare private readonly moveIds: Uint16Array
  /** @internal */
  declare private readonly pps: Uint8Array

  // What follows is worked out from the state, by `refresh`.
  declare form: Form
  /** @internal The id of `form`. */
  declare knownFormId: number
  /** Whether or not it works now. */
  declare ability: Effect
  declare item: Effect | undefined
  declare ailment: AilmentName | ''
  /** Its types as they count now, and as they would if it had not terastallized. */
  declare types: readonly TypeName[]
  declare naturalTypes: readonly TypeName[]
  /** @internal How each type fares against `types`, once that has been needed. */
  declare matchUps: Int8Array | undefined
  declare abilityWorks: boolean
  declare itemWorks: boolean
  /** @internal Its ailment, conditions, ability and item. */
  declare readonly effects: Effect[]
  /** @internal */
  declare readonly hearing: Hearing
  /** @internal By moment, the last hook that it heard. See `soleHook`. */
  declare readonly lastHooks: (Hook | undefined)[]
  /** @internal The traits that conditions give it. */
  declare presentTraits: number
  /** @internal All its traits, and those that it has only while its ability is not ignored. */
  declare traits: number
  /** @internal */
  declare breakableTraits: number

  /** @internal */
  constructor(side: BattleSide, row: Int32Array, entity: Entity, seat: number, member: number) {
    super(side.battle, row)
    this.entity = entity
    this.side = side
    this.seat = seat
    this.who = { side: side.index, member }
    this.stores = side.battle.stores
    this.hpColumn = this.stores.hp.hp
    this.effects = []
    this.presentTraits = 0
    this.knownFormId = -1
    this.matchUps = undefined
    this.hearing = newHearing()
    this.lastHooks = Array.from({ length: MOST_MOMENTS })
    this.moveIds = this.stores.moves.id.subarray(entity * MOVE_SLOTS, (entity + 1) * MOVE_SLOTS)
    this.pps = this.stores.moves.pp.subarray(entity * MOVE_SLOTS, (entity + 1) * MOVE_SLOTS)
  }

  /** @internal Whether anything may be listening to this moment about it. */
  hears(moment: Moment): boolean {
    return (this.hearing[moment.word] & moment.bit) !== 0
  }

  get hp(): number {
    return this.hpColumn[this.entity]
  }

  /** @internal */
  set hp(hp: number) {
    this.hpColumn[this.entity] = hp
  }

  get maxHp(): number {
    return this.stores.hp.max[this.entity]
  }

  get level(): number {
    return this.stores.species.level[this.entity]
  }

  /** Counts sleep down, and bad poison up. */
  get ailmentTurns(): number {
    return this.stores.ailment.turns[this.entity]
  }

  set ailmentTurns(turns: number) {
    this.stores.ailment.turns[this.entity] = turns
  }

  /** The form that it goes back to when it leaves the field, and the one that it came in. */
  get baseForm(): Form {
    return formById(this.baseFormId)
  }

  get ownForm(): Form {
    return formById(this.stores.individual.form[this.entity])
  }

  get gender(): Gender {
    return GENDERS[this.stores.individual.gender[this.entity]]
  }

  get nature(): Nature {
    return NATURES[this.stores.individual.nature[this.entity]]
  }

  get happiness(): number {
    return this.stores.individual.happiness[this.entity]
  }

  get teraType(): TypeName {
    return TYPE_NAMES[this.stores.individual.teraType[this.entity]]
  }

  get hiddenPower(): TypeName {
    return TYPE_NAMES[this.stores.individual.hiddenPower[this.entity]]
  }

  /** The move that it last chose or was bound to, since it came out. */
  get lastMove(): StandardMove | undefined {
    return this.lastMoveId === 0 ? undefined : this.battle.catalogue.move(this.lastMoveId)
  }

  /** The item that it last used up. */
  get lastItem(): Effect | undefined {
    return this.lastItemId === 0 ? undefined : this.battle.catalogue.effect(this.lastItemId)
  }

  /** @internal Its pace, with a tie settled. */
  get rankingPace(): number {
    return this.pace * 2 + (this.battle.field.tieWinner === this.side.index ? 1 : 0)
  }

  /** A stat before its stage and anything else. */
  stat(stat: BattleStat): number {
    return this.row[STATS_AT + indexOfStat(stat)]
  }

  /** Until it leaves the field. */
  setStat(stat: BattleStat, value: number): void {
    this.row[STATS_AT + indexOfStat(stat)] = value
  }

  /** From -6 to +6. */
  stage(stat: StageName): number {
    return this.row[STAGES_AT + indexOfStat(stat)]
  }

  /** Whether it has this type now. */
  hasType(type: TypeName): boolean {
    const { types } = this
    for (let index = 0; index < types.length; index++) if (types[index] === type) return true
    return false
  }

  /** Whether it has this ability, and that works now. */
  hasAbility(name: string): boolean {
    return this.ability.name === name && this.abilityWorks
  }

  /** Whether it holds this item, and that works now. */
  hasItem(name: string): boolean {
    return this.item?.name === name && this.itemWorks
  }

  get moveCount(): number {
    return this.transformed ? this.borrowedCount : this.stores.moves.count[this.entity]
  }

  /** @internal Transform and Mimic lend it moves until it leaves the field. */
  isBorrowed(slot: number): boolean {
    return this.row[BORROWED_MOVES_AT + slot] !== 0
  }

  /** @internal */
  moveIdAt(slot: number): number {
    return this.row[BORROWED_MOVES_AT + slot] || this.moveIds[slot]
  }

  /** Slots count from 0. */
  moveAt(slot: number): StandardMove {
    return this.battle.catalogue.move(this.moveIdAt(slot))
  }

  get moves(): StandardMove[] {
    return Array.from({ length: this.moveCount }, (_, slot) => this.moveAt(slot))
  }

  /** The first slot that holds this move, or -1. */
  slotOf(move: StandardMove | undefined): number {
    if (move === undefined) return -1
    for (let slot = 0, count = this.moveCount; slot < count; slot++) {
      if (this.moveIdAt(slot) === move.id) return slot
    }
    return -1
  }

  /** The PP that the move in this slot has left. */
  ppAt(slot: number): number {
    if (this.isBorrowed(slot)) return this.row[BORROWED_PP_AT + slot]
    return this.pps[slot]
  }

  /** Gives the move in this slot so much PP. */
  setPp(slot: number, pp: number): void {
    if (this.isBorrowed(slot)) this.row[BORROWED_PP_AT + slot] = pp
    else this.pps[slot] = pp
  }
}

nameCells(FighterState, FIGHTER_CELLS)
