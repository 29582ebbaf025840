import type { Entity } from '@tallgrass/engine'
import type { Effect } from '../define/effect.ts'
import { addShared, endCondition } from '../rules/conditions.ts'
import type { StandardBattle } from './battle.ts'
import { SIDE_CELLS } from './cells.ts'
import type { Fighter } from './fighter.ts'
import { Holder } from './holder.ts'
import { nameCells, type Row } from './row.ts'

export interface BattleSide extends Row<typeof SIDE_CELLS> {}

/** One trainer's half of a Standard battle. */
// biome-ignore lint/suspicious/noUnsafeDeclarationMerging: `nameCells` defines those properties
export class BattleSide extends Holder {
  declare readonly entity: Entity
  /** 0 is the near side. */
  declare readonly index: 0 | 1
  /** In the order that they were brought in. */
  declare readonly team: Fighter[]
  declare foe: BattleSide
  /** The Pokémon that is out, or that fainted there and is not replaced yet. */
  declare out: Fighter
  /** @internal The effects of its conditions, then of the field's. `refresh` works them out. */
  declare readonly shared: Effect[]

  /** @internal */
  constructor(battle: StandardBattle, row: Int32Array, entity: Entity, index: 0 | 1) {
    super(battle, row)
    this.entity = entity
    this.index = index
    this.team = []
    this.shared = []
  }

  /** Those who could be sent out. */
  get bench(): Fighter[] {
    return this.team.filter((member) => member !== this.out && !member.fainted)
  }

  get canSwitch(): boolean {
    return this.able > (this.out.fainted ? 0 : 1)
  }

  /** The team in the order that switches have left it in. */
  get lineUp(): Fighter[] {
    return this.team.toSorted((a, b) => a.position - b.position)
  }

  /** Starts a condition on this side, such as `Reflect`. */
  add(condition: string, source: Fighter = this.out): boolean {
    return addShared(this, this.out, condition, source)
  }

  /** Ends a condition of this side, if it has it. */
  remove(condition: string): boolean {
    return endCondition(this, this.out, condition)
  }
}

nameCells(BattleSide, SIDE_CELLS)
