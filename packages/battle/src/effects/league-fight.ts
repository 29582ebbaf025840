import { Element, type Entity, Name, Species, store, type World } from '@tallgrass/engine'
import { Fight } from '../core/fight.ts'
import type { Rules } from '../core/rule-set.ts'
import { Ailment, Boosts, type FighterStores, Stats, Volatile } from './components.ts'
import type { Mechanics } from './mechanics.ts'

/** A fight under Mainline or Arena. A turn reads these stores hundreds of times. */
export class LeagueFight extends Fight implements FighterStores {
  declare readonly rules: Rules<LeagueFight>
  readonly mechanics: Mechanics
  readonly name: FighterStores['name']
  readonly species: FighterStores['species']
  readonly element: FighterStores['element']
  readonly stats: FighterStores['stats']
  readonly boosts: FighterStores['boosts']
  readonly ailment: FighterStores['ailment']
  readonly volatile: FighterStores['volatile']

  constructor(world: World, rules: Rules<LeagueFight>, entity: Entity, mechanics: Mechanics) {
    super(world, rules, entity)
    this.mechanics = mechanics
    this.name = store(world, Name)
    this.species = store(world, Species)
    this.element = store(world, Element)
    this.stats = store(world, Stats)
    this.boosts = store(world, Boosts)
    this.ailment = store(world, Ailment)
    this.volatile = store(world, Volatile)
  }
}
