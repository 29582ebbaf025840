import { MOVE_FACTS } from '@tallgrass/dex/standard'
import { teachableTo } from '@tallgrass/dex/standard/journey'
import type { Entity, World } from '@tallgrass/engine'
import type { StandardMove } from '@tallgrass/standard'
import { formOf } from '@tallgrass/standard/game'
import type { ItemDefinition } from '../../bag/define-item.ts'
import { moveIdsOf } from '../../creatures/spawn-species.ts'
import { offerMove } from '../../growth/teaching.ts'
import { aboutMove } from '../growth/moves.ts'
import { idOfName } from './item-ids.ts'

const PRICE = { perPower: 30, least: 1500 }

/** An author's move is in no learnset, and goes to those of its type; a Normal one to any. */
function canLearn(world: World, pokemon: Entity, { id, name, type }: StandardMove): boolean {
  const form = formOf(world, pokemon)
  if (Object.hasOwn(MOVE_FACTS, name)) return teachableTo(form).includes(id)
  return type === 'Normal' || form.types.includes(type)
}

/** The TM for a move, which can be used again and again. */
export function machineFor(move: StandardMove): ItemDefinition {
  const { id, name, type, power } = move
  return {
    id: `tm-${idOfName(name)}`,
    label: `TM ${name}`,
    hint: `${type}, ${aboutMove(move)}`,
    price: Math.max(PRICE.least, Math.round(power * PRICE.perPower)),
    pocket: 'TMs',
    icon: `machine-${type.toLowerCase()}`,
    key: true,
    onPokemon: true,
    useless({ world, pokemon }) {
      if (moveIdsOf(world, pokemon).includes(id)) return 'It knows that move already.'
      return !canLearn(world, pokemon, move) && 'It cannot learn that move.'
    },
    field: ({ world, pokemon }) => offerMove(world, pokemon, name),
  }
}
