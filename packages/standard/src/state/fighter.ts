import type { AilmentName } from '@tallgrass/dex'
import type { BattleStat, Stages, TypeName } from '@tallgrass/dex/standard'
import type { Effect } from '../define/effect.ts'
import type { StandardMove } from '../define/move.ts'
import type { Cause } from '../hooks/hooks.ts'
import { Trait } from '../hooks/traits.ts'
import * as abilities from '../rules/abilities.ts'
import * as ailments from '../rules/ailments.ts'
import * as conditions from '../rules/conditions.ts'
import * as forms from '../rules/forms.ts'
import * as health from '../rules/health.ts'
import * as items from '../rules/items.ts'
import * as movesets from '../rules/movesets.ts'
import * as stages from '../rules/stages.ts'
import * as stats from '../rules/stats.ts'
import * as types from '../rules/types.ts'
import { callMove } from '../rules/use-move.ts'
import { FighterState } from './fighter-state.ts'
import type { MoveOrigin } from './move-use.ts'

/** Each ends a step, so `countWork` would never notice them going on for ever. */
const MOST_EJECTIONS = 100

/**
 * A Pokémon in a Standard battle. Whatever a hook does through it has that hook's effect as its
 * cause. A method that may be refused returns whether it worked.
 */
export class Fighter extends FighterState {
  /** The Pokémon that stand against it. */
  get foes(): Fighter[] {
    const { out } = this.side.foe
    return out.hp > 0 ? [out] : []
  }

  /** The weather as it feels it: `''` for none. */
  get weather(): string {
    return types.weatherFor(this)
  }

  get isGrounded(): boolean {
    return types.isGrounded(this, false)
  }

  /** @internal An egg has no HP to come back with. */
  get canBeRevived(): boolean {
    return this.fainted && this.maxHp > 0
  }

  /** It is in the air, underground or the like. */
  get isHidden(): boolean {
    return this.hasTrait(Trait.hidden) || this.isCarried
  }

  /** Sky Drop holds it in the air. */
  get isCarried(): boolean {
    const { out } = this.side.foe
    return out.hasTrait(Trait.carriesFoe) && out.stateOf('charging').source === this
  }

  /** In tenths of a kilogram. */
  get weight(): number {
    return stats.weightOf(this)
  }

  /** With its stage, and all that bears on it. */
  get speed(): number {
    return stats.speedOf(this)
  }

  /** The move that it has yet to make this turn, if any. */
  get pendingMove(): StandardMove | undefined {
    return this.battle.queue.moveOf(this)
  }

  /** The Pokémon that it looks like, under Illusion. */
  get disguise(): Fighter | undefined {
    return this.disguiseSeat === 0 ? undefined : this.battle.fighters[this.disguiseSeat - 1]
  }

  /** Takes bits of `Trait`. */
  hasTrait(trait: number): boolean {
    if ((this.traits & trait) !== 0) return true
    return (this.breakableTraits & trait) !== 0 && !this.battle.breaks(this)
  }

  /** A stat with its stage, and nothing else. */
  stagedStat(stat: BattleStat): number {
    return stats.stagedStat(this, stat)
  }

  /** Takes HP, at least 1, unless an ability or an item prevents it. Returns how much. */
  hurt(amount: number, source?: Fighter, cause: Cause = this.battle.cause): number {
    return health.hurt(this, amount, source, cause)
  }

  /** Takes HP as a price, which nothing prevents. */
  pay(amount: number): void {
    health.pay(this, amount)
  }

  /** Restores HP, unless something prevents it. `source` is whom it is drawn from. */
  heal(amount: number, source?: Fighter, cause: Cause = this.battle.cause): boolean {
    return health.heal(this, amount, source, cause)
  }

  /** Sets its HP, from 1 to its maximum, whatever would prevent it. */
  setHp(hp: number): void {
    health.setHp(this, hp)
  }

  /** Takes all its HP, whatever would prevent that. */
  faint(): void {
    health.fell(this, undefined, undefined)
  }

  /** `self.changeStages({ atk: 1 })`. Give the `source` if another Pokémon is doing it. */
  changeStages(changes: Stages, source: Fighter = this): boolean {
    return stages.changeStages(this, changes, source, this.battle.cause)
  }

  /** Puts stages at these values, with nothing to prevent it or react. */
  setStages(values: Stages): void {
    stages.setStages(this, values)
  }

  /** Gives it an ailment, if it has none and nothing protects it. */
  inflict(ailment: AilmentName, source: Fighter = this): boolean {
    return this.ailment === '' && ailments.setAilment(this, ailment, source, this.battle.cause)
  }

  /** Ends its ailment. */
  cure(): boolean {
    return ailments.cure(this)
  }

  /** Starts a condition on it, such as `confusion`. */
  add(condition: string, source: Fighter = this): boolean {
    return conditions.addToPokemon(this, condition, source)
  }

  /** Ends a condition, if it has it. */
  remove(condition: string): boolean {
    return this.hp > 0 && conditions.endCondition(this, this, condition)
  }

  /** Like `remove`, but the condition's `end` does not run. */
  drop(condition: string): boolean {
    return conditions.dropCondition(this, condition)
  }

  /** Uses up its item. */
  useItem(): boolean {
    return items.useItem(this)
  }

  /** Eats the berry that it holds. If `forced`, nothing keeps it from that. */
  eatItem(forced = false): boolean {
    return items.eatItem(this, forced)
  }

  /** Takes its item away, unless that cannot be done, and returns it. */
  takeItem(taker: Fighter = this): Effect | undefined {
    return items.takeItem(this, taker)
  }

  /** Has it hold an item, in place of any other. */
  giveItem(item: Effect | string): boolean {
    return items.giveItem(
      this,
      typeof item === 'string' ? this.battle.catalogue.items.find(item) : item,
    )
  }

  /** Until it leaves the field. */
  setAbility(name: string): boolean {
    return abilities.setAbility(this, this.battle.catalogue.abilities.find(name))
  }

  /** Until it leaves the field. */
  setTypes(names: readonly TypeName[]): boolean {
    return types.setTypes(this, names)
  }

  /** Until it leaves the field, unless the change is `lasting`. */
  changeForm(name: string, options?: forms.FormChange): void {
    forms.changeForm(this, name, options)
  }

  /** Has it use a move now, for no PP. */
  useMove(move: StandardMove | string, origin: MoveOrigin = 'called'): boolean {
    const found = typeof move === 'string' ? this.battle.catalogue.moves.find(move) : move
    return callMove(this, found, origin)
  }

  /** Takes PP from one of its moves, and returns how much. */
  spendPp(move: StandardMove | undefined, amount: number): number {
    return movesets.spendPp(this, move, amount)
  }

  /** Has its trainer replace it, as soon as the present action is over. */
  eject(): void {
    if (++this.battle.field.ejections > MOST_EJECTIONS)
      throw new Error(`It never settles: one turn has sent over ${MOST_EJECTIONS} Pokémon away.`)
    this.isLeaving = true
    this.leavingByMoveId = 0
  }

  /** True only the first time in a battle that the running ability or item asks. */
  once(): boolean {
    return abilities.spendOnce(this)
  }

  /** Shows the players that the running effect has acted, when no other event would. */
  show(detail?: string | number): void {
    this.battle.log?.add({ type: 'acted', who: this.who, detail })
  }
}
