import { type AnyComponent, defineComponent } from './ecs/component.ts'
import { Dormant, Key } from './ecs/entities.ts'

/** A cell of the current area. Write it only through `place`, which keeps the grid index. */
export const Position = defineComponent('Position', { x: 'u16', y: 'u16' })
/** An index into `FACINGS`. */
export const Facing = defineComponent('Facing', { direction: 'u8' })
/** Stands in for Position while the trainer is in another area. */
export const Away = defineComponent('Away', { region: 'entity', x: 'u16', y: 'u16' })
/** The character code of a `TERRAIN` symbol. */
export const Terrain = defineComponent('Terrain', { symbol: 'u8' })
export const Revealed = defineComponent('Revealed', { seen: 'u8' })

/** What an entity is called. On a site, it replaces the type's label. */
export const Name = defineComponent('Name', { text: 'string' })
/** A `Sprite`, in place of the one that the entity's encounter type or species gives it. */
export const Look = defineComponent('Look', { sprite: 'json' })
/** Current and maximum HP. Change it through `hurt` and `heal`, which keep it in range. */
export const HP = defineComponent('HP', { hp: 'u16', max: 'u16' })
/** A Pokémon's types, as indexes into `ELEMENTS`; one past its end stands for no second type. */
export const Element = defineComponent('Element', { primary: 'u8', secondary: 'u8' })
/** A Pokémon's Pokédex number and level. `level` is 0 under rules that have none. */
export const Species = defineComponent('Species', { number: 'u16', level: 'u8' })

export const MOVE_SLOTS = 6
/** A Pokémon's moves and their PP. Only the rule set that made it knows what an id means. */
export const Moves = defineComponent('Moves', {
  count: 'u8',
  id: ['u16', MOVE_SLOTS],
  pp: ['u8', MOVE_SLOTS],
})

/** Money, and a count for each item's id. Change it through `giveItem`, `takeMoney` and the like. */
export const Inventory = defineComponent('Inventory', { money: 'u32', items: 'json' })
/** On an entity that is an item: its id, and how many. */
export const Item = defineComponent('Item', { id: 'string', count: 'u32' })

/** On whoever holds Pokémon; read it with `partyOf`. A linked list, so it has no limit. */
export const Party = defineComponent('Party', { first: 'entity' })
export const Member = defineComponent('Member', { owner: 'entity', next: 'entity' })

export const Encounter = defineComponent('Encounter', { type: 'string', properties: 'json' })

/** An encounter or battle under way. They form a stack, and the top one gets the answers. */
export const Active = defineComponent('Active', {
  below: 'entity',
  /** Gets this one's outcome as its next answer. */
  parent: 'entity',
  answer: 'string',
  typed: 'u8',
})

/** An area that has been loaded, and what the trainer has done to it. */
export const Region = defineComponent('Region', {
  source: 'area',
  /** The key of its first site; the others follow in the source's order. */
  firstKey: 'u32',
  revealed: 'json',
  /** The sites that no longer come from the source. */
  woken: 'json',
})

/** The state of the game as a whole, on one entity. */
export const Session = defineComponent('Session', {
  trainer: 'entity',
  region: 'entity',
  /** The top of the stack of activities. */
  activity: 'entity',
  prompt: 'json',
  steps: 'u32',
  /** How many areas `nextArea` has loaded. */
  legs: 'u32',
  over: 'u8',
})

export const CORE_COMPONENTS: readonly AnyComponent[] = [
  Key,
  Dormant,
  Position,
  Facing,
  Away,
  Terrain,
  Revealed,
  Name,
  Look,
  HP,
  Element,
  Species,
  Moves,
  Inventory,
  Item,
  Party,
  Member,
  Encounter,
  Active,
  Region,
  Session,
]
