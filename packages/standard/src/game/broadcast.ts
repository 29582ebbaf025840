import type { Aura, FighterView, SideIndex } from '@tallgrass/battle'
import { emit, type GameEvent, say } from '@tallgrass/engine'
import type { StandardEvent } from '../events/events.ts'
import { blamingHooks } from '../program/blame.ts'
import type { StandardBattle } from '../state/battle.ts'
import type { Fighter } from '../state/fighter.ts'
import { commentOn, isWild } from './commentary.ts'
import { fighterAt, noteDisclosed, withSeenCause } from './disclosed.ts'
import { isElement, seenHp, viewEffects, viewFighter } from './views.ts'

/** A Pokémon that the clients have on their stage, and how they last saw it. */
interface OnStage {
  readonly fighter: Fighter
  view: FighterView
}

function auraOf(event: StandardEvent): Aura | undefined {
  switch (event.type) {
    case 'ailed':
      return event.ailment === 'toxic' ? 'poison' : event.ailment
    case 'stage':
      return event.amount === 0 ? undefined : event.up ? 'rise' : 'fall'
    case 'healed':
      return event.because?.kind === 'move' ? 'heal' : undefined
    case 'blocked':
      return 'protect'
    case 'began':
      return event.condition === 'confusion' ? 'confusion' : undefined
    default:
      return undefined
  }
}

function looksOf({ key, species, form, substitute }: FighterView): string {
  return [key, species, form, substitute].join()
}

/** Turns the events of one step into those that clients draw, which both sides may see. */
class Broadcast {
  private readonly battle: StandardBattle
  private readonly stage: (OnStage | undefined)[]
  /** The effects on each side and on the field, as JSON. */
  private readonly effects: string[]
  /** The cause of the last event, so that a run of them gets one banner. */
  private cause = ''
  /** What is to be said of a hit, once its damage has been seen. */
  private waiting = ''

  constructor(battle: StandardBattle) {
    const { sides, field } = battle
    this.battle = battle
    this.stage = sides.map(({ out }) =>
      out.isOut ? { fighter: out, view: viewFighter(out) } : undefined,
    )
    this.effects = [...sides, field].map((holder) => JSON.stringify(viewEffects(holder)))
  }

  hear(heard: StandardEvent): void {
    const event = withSeenCause(this.battle, heard)
    if (this.isUnseen(event)) return
    noteDisclosed(this.battle, event)
    const line = commentOn(this.battle, event)
    this.announceCause(event)
    if (event.type === 'used') this.say(line)
    this.show(event)
    if (event.type === 'struck') this.waiting = line
    else {
      this.catchUp()
      if (event.type !== 'used') this.say(line)
    }
  }

  /** Tells of whatever has changed with no event of its own, such as the turns that rain has left. */
  catchUp(): void {
    for (const side of [0, 1] as const) this.refresh(side)
    for (const [index, holder] of [...this.battle.sides, this.battle.field].entries()) {
      const effects = viewEffects(holder)
      if (JSON.stringify(effects) === this.effects[index]) continue
      this.effects[index] = JSON.stringify(effects)
      this.emit({ type: 'fieldChanged', ...(index < 2 && { side: index as SideIndex }), effects })
    }
    this.say(this.waiting)
    this.waiting = ''
  }

  /** To name one on the bench, or the new form of one in disguise, could give a disguise away. */
  private isUnseen(event: StandardEvent): boolean {
    if (event.type !== 'cured' && event.type !== 'formChanged') return false
    const fighter = fighterAt(this.battle, event.who)
    const isBenched = this.stage[event.who.side]?.fighter !== fighter
    return isBenched || (event.type === 'formChanged' && fighter.disguise !== undefined)
  }

  private announceCause({ because, type }: StandardEvent): void {
    const cause = JSON.stringify(because ?? '')
    const isNew = cause !== this.cause && type !== 'recalled' && type !== 'fainted'
    this.cause = cause
    if (!isNew || !because?.holder) return
    const { kind, name, holder } = because
    if (kind === 'ability' || kind === 'item')
      this.emit({ type: 'triggered', side: holder.side, kind, name })
  }

  private show(event: StandardEvent): void {
    if (!('who' in event) || !event.who) return
    const { side } = event.who
    const fighter = fighterAt(this.battle, event.who)
    const shown = this.stage[side]
    if (event.type === 'sentOut') {
      const view = viewFighter(fighter)
      this.stage[side] = { fighter, view }
      this.emit({ type: 'sentOut', side, pokemon: view, wild: isWild(fighter.side) })
    } else if (event.type === 'revived') this.emit({ type: 'revived', side })
    else if (shown?.fighter === fighter) this.showOnStage(event, side, shown)
  }

  private showOnStage(event: StandardEvent, side: SideIndex, shown: OnStage): void {
    const { key: who, max, hp: before } = shown.view
    switch (event.type) {
      case 'recalled':
      case 'fainted':
        this.stage[side] = undefined
        this.emit(
          event.type === 'fainted' ? { type: 'fainted', side, who } : { type: 'recalled', side },
        )
        break
      case 'used': {
        const element = isElement(event.moveType) ? event.moveType : 'Normal'
        this.emit({ type: 'attacked', side, move: event.move, element, style: event.category })
        break
      }
      case 'missed':
        this.emit({ type: 'missed', side })
        break
      case 'struck':
        this.emit({ type: 'struck', side, force: event.effectiveness })
        break
      case 'terastallized':
        this.emit({ type: 'terastallized', side, teraType: event.teraType })
        break
      case 'damaged':
      case 'healed': {
        const hp = seenHp(shown.fighter, event.hp)
        shown.view = { ...shown.view, hp }
        this.emit({ type: event.type, who, amount: Math.abs(hp - before), hp, max })
      }
    }
    this.refresh(side, auraOf(event))
  }

  private refresh(side: SideIndex, aura?: Aura): void {
    const shown = this.stage[side]
    if (!shown) return
    const { view: before } = shown
    const pokemon = viewFighter(shown.fighter)
    shown.view = pokemon
    if (looksOf(pokemon) !== looksOf(before)) this.emit({ type: 'reshaped', side, pokemon })
    else if (aura) this.emit({ type: 'affected', side, aura, pokemon })
    else if (JSON.stringify(pokemon) !== JSON.stringify(before))
      this.emit({ type: 'changed', side, pokemon })
  }

  private emit(event: GameEvent): void {
    emit(this.battle.world, event)
  }

  private say(line: string): void {
    if (line) say(this.battle.world, line)
  }
}

/** Plays a step, and gives the battle's world the events that clients draw. */
export function broadcast(battle: StandardBattle, step: () => void): void {
  const told = new Broadcast(battle)
  battle.listen((event) => told.hear(event))
  blamingHooks(battle, step)
  battle.listen(undefined)
  told.catchUp()
}
