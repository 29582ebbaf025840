import { type Direction, neighbour } from '@tallgrass/areas'
import { diceOf } from '@tallgrass/engine'
import { COMPASS, facingOf, positionOf, terrainKindAt, turnTo } from '@tallgrass/overworld'
import type { FieldItemContext, ItemContext, ItemDefinition } from '../../bag/define-item.ts'
import { startBattle } from '../../battle/start-battle.ts'
import { spawnExact } from '../../creatures/creature-rules.ts'
import { entriesNow, pickWeighted, RODS } from '../../wildlife/wild-entries.ts'
import { WILD_STREAM } from '../../wildlife/wild-pokemon.ts'
import { TERA_ORB } from '../tera-orb.ts'

/** A trainer cannot turn to what blocks the way, so water on any side will do. */
function wayToWater({ world, trainer }: ItemContext): Direction | undefined {
  if (!world.grid) return undefined
  const here = positionOf(world, trainer)
  return [facingOf(world, trainer), ...COMPASS].find(
    (way) => terrainKindAt(world, neighbour(here, way))?.id === 'water',
  )
}

function cast(context: FieldItemContext, rod: string): void {
  const { world, trainer, say, close } = context
  const entries = entriesNow(world, ['rod', rod])
  turnTo(world, trainer, wayToWater(context) as Direction)
  close()
  if (entries.length === 0) {
    say('You cast the line, and wait. Nothing bites.')
    return
  }
  const dice = diceOf(world, WILD_STREAM)
  const { species, levels } = pickWeighted(entries, dice)
  say('You cast the line. A bite!')
  startBattle(world, {
    wild: spawnExact(world, { species, level: dice.between(...levels) }),
    theme: 'water',
  })
}

export const KEY_ITEMS: readonly ItemDefinition[] = [
  ...RODS.map(
    (id): ItemDefinition => ({
      id,
      key: true,
      hint: 'Cast it at the edge of water',
      useless: (context) => !wayToWater(context) && 'There is no water beside you.',
      field: (context) => cast(context, id),
    }),
  ),
  { id: TERA_ORB, key: true, hint: 'Lets one Pokémon terastallize in each battle' },
]
