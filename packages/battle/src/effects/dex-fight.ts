import { type Entity, store, type World } from '@tallgrass/engine'
import { Element, Name, Species } from '@tallgrass/pokemon'
import { Fight } from '../core/fight.ts'
import type { Rules } from '../core/rule-set.ts'
import { Ailment, Boosts, type FighterStores, Stats, Volatile } from './components.ts'
import type { Mechanics } from './mechanics.ts'

/** A fight under Mainline or Arena. A turn reads these stores hundreds of times. */
export class DexFight extends Fight implements FighterStores {
  declare readonly rules: Rules<DexFight>
  declare readonly mechanics: Mechanics
  declare readonly name: FighterStores['name']
  declare readonly species: FighterStores['species']
  declare readonly element: FighterStores['element']
  declare readonly stats: FighterStores['stats']
  declare readonly boosts: FighterStores['boosts']
  declare readonly ailment: FighterStores['ailment']
  declare readonly volatile: FighterStores['volatile']

  constructor(world: World, rules: Rules<DexFight>, entity: Entity, mechanics: Mechanics) {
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
