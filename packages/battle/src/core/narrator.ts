import { type Entity, emit, keyOf, say } from '@tallgrass/engine'
import { type ElementName, nameOf, viewPokemon } from '@tallgrass/pokemon'
import type { Aura, FighterView, MoveStyle, SideIndex } from './events.ts'
import type { Fight } from './fight.ts'

export function viewFighter({ world, rules }: Fight, fighter: Entity): FighterView {
  return { ...viewPokemon(world, fighter), ...rules.describeCondition?.(world, fighter) }
}

/** Turns what happens in a battle into events and lines. A side without a name is a wild one. */
export class Narrator {
  private readonly fight: Fight

  constructor(fight: Fight) {
    this.fight = fight
  }

  sideOf(fighter: Entity): SideIndex {
    return this.fight.member.owner[fighter] === this.fight.near ? 0 : 1
  }

  /** `Charmander`, `Wild Oddish` or `Robin's Staryu`, which read well anywhere in a sentence. */
  name(fighter: Entity): string {
    const { world, member } = this.fight
    const name = nameOf(world, fighter)
    if (this.sideOf(fighter) === 0) return name
    const owner = nameOf(world, member.owner[fighter])
    return owner ? `${owner}'s ${name}` : `Wild ${name}`
  }

  say(text: string): void {
    say(this.fight.world, text)
  }

  /** A line that starts with the fighter's name: `tell(user, 'flinched!')`. */
  tell(fighter: Entity, rest: string): void {
    this.say(`${this.name(fighter)} ${rest}`)
  }

  attacked(user: Entity, move: string, element: ElementName, style: MoveStyle): void {
    this.tell(user, `used ${move}!`)
    emit(this.fight.world, { type: 'attacked', side: this.sideOf(user), move, element, style })
  }

  missed(user: Entity): void {
    emit(this.fight.world, { type: 'missed', side: this.sideOf(user) })
    this.tell(user, 'missed!')
  }

  /** Call it just before `harm`. */
  struck(target: Entity, effectiveness: number): void {
    emit(this.fight.world, { type: 'struck', side: this.sideOf(target), force: effectiveness })
  }

  /** Says nothing of a neutral hit. */
  effectiveness(target: Entity, effectiveness: number): void {
    if (effectiveness === 0) this.tell(target, 'is not affected.')
    else if (effectiveness > 1) this.say("It's super effective!")
    else if (effectiveness < 1) this.say("It's not very effective...")
  }

  /** Call it after the change, so that the event shows the new condition. */
  affected(fighter: Entity, aura: Aura): void {
    const pokemon = viewFighter(this.fight, fighter)
    emit(this.fight.world, { type: 'affected', side: this.sideOf(fighter), aura, pokemon })
  }

  recalled(fighter: Entity): void {
    emit(this.fight.world, { type: 'recalled', side: this.sideOf(fighter) })
  }

  sentOut(fighter: Entity): void {
    const { world, member } = this.fight
    const owner = nameOf(world, member.owner[fighter])
    const pokemon = viewFighter(this.fight, fighter)
    emit(world, { type: 'sentOut', side: this.sideOf(fighter), pokemon, wild: !owner })
    this.say(owner ? `${owner} sent out ${pokemon.name}!` : `A wild ${pokemon.name} appeared!`)
  }

  fainted(fighter: Entity): void {
    const { world } = this.fight
    emit(world, { type: 'fainted', side: this.sideOf(fighter), who: keyOf(world, fighter) })
    this.tell(fighter, 'fainted!')
  }
}
