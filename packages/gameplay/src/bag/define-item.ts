import type { Fight, Outcome } from '@tallgrass/battle'
import {
  blaming,
  type Entity,
  ensure,
  type Features,
  type JsonObject,
  type Plugin,
  type World,
} from '@tallgrass/engine'
import type { EncounterPlugin } from '@tallgrass/overworld'
import { checkSprite, guessAmong, type ItemKind } from '@tallgrass/pokemon'

/** What an item's `useless` is given, and the base of the other contexts. */
export interface ItemContext {
  readonly world: World
  /** The player's trainer. */
  readonly trainer: Entity
  /** The one that it is used on if it is `onPokemon`. Or else the one that is out in a battle, and 0 in the field. */
  readonly pokemon: Entity
  /** The other side's Pokémon that is out, or 0 in the field. */
  readonly foe: Entity
  /** This is a battle with a wild Pokémon. */
  readonly wild: boolean
}

interface UseContext extends ItemContext {
  /** Shows narration, or speech if given a speaker. */
  say(text: string, speaker?: string): void
  /** Leaves the item in the bag this time. */
  keep(): void
}

/** What an item's `field` is given. The bag closes if it starts a scene or a battle, or moves the trainer. */
export interface FieldItemContext extends UseContext {
  /** Plays an encounter type as a scene. List it under the item's `uses`. */
  start(scene: EncounterPlugin, properties?: JsonObject): void
  /** Closes the bag. */
  close(): void
}

/** What an item's `battle` is given. Using the item takes the turn. */
export interface BattleItemContext extends UseContext {
  readonly fight: Fight
  /** Ends the battle at once. */
  end(outcome: Outcome): void
}

/** What using an item does. */
export interface ItemUses {
  /** The player picks one of the party to use it on. */
  readonly onPokemon?: boolean
  /** Why it cannot be used now, or on this Pokémon. It must change nothing. */
  useless?(context: ItemContext): string | false | undefined
  /** Runs when it is used from the bag, outside a battle. */
  field?(context: FieldItemContext): void
  /** Runs when it is used in a battle. */
  battle?(context: BattleItemContext): void
}

/** What `defineItem` takes. */
export interface ItemDefinition extends Omit<ItemKind, 'label'>, ItemUses, Features {
  /** @internal An item lists no others. */
  readonly items?: never
  /** What players know it as; made from the id unless given. */
  readonly label?: string
}

export type ItemType = ItemKind & ItemUses

const REMEDY = {
  heals: 'number',
  revives: 'number',
  cures: 'string',
  restoresPp: 'boolean',
  raisesLevel: 'boolean',
}

const TYPES: Readonly<Record<string, string>> = {
  id: 'string',
  label: 'string',
  hint: 'string',
  price: 'number',
  sellsFor: 'number',
  pocket: 'string',
  icon: 'string',
  key: 'boolean',
  grants: 'string',
  onPokemon: 'boolean',
  useless: 'function',
  field: 'function',
  battle: 'function',
  catchMultiplier: 'number',
  ...REMEDY,
}
const FEATURES = [
  'uses',
  'components',
  'systems',
  'areas',
  'actions',
  'provides',
  'view',
  'check',
  'version',
  'migrate',
]
const KEYS = [...Object.keys(TYPES), 'sprite', ...FEATURES]
const CURES = ['any', 'burn', 'poison', 'paralysis', 'sleep', 'freeze']

/** The ids of the other choices in the menus that list items. */
const RESERVED =
  /^(back|list|next|previous|done|use|hold|bag|ball|run|switch|sell|buy|exit|(no-)?tera|(move|switch|give)-\d+|(sell|held)-.*)$/

function checkFields(definition: ItemDefinition): void {
  for (const [key, value] of Object.entries(definition)) {
    if (!KEYS.includes(key)) {
      throw new Error(
        `An item has no "${key}".${guessAmong(key, KEYS)} It takes ${KEYS.join(', ')}.`,
      )
    }
    if (value === undefined || !(key in TYPES)) continue
    ensure(typeof value === TYPES[key], `"${key}" must be a ${TYPES[key]}.`)
    ensure(typeof value !== 'number' || value >= 0, `"${key}" must be 0 or more.`)
    ensure(value !== '', `"${key}" must not be empty.`)
  }
}

/** Plug-ins may be plain JavaScript, so what the types promise is checked here too. */
function checkItem(definition: ItemDefinition): void {
  const { id, price = 0, sellsFor = 0, cures = 'any', sprite, field, battle } = definition
  ensure(
    /^[a-z0-9]+(-[a-z0-9]+)*$/.test(id ?? ''),
    'Its id must be lower-case words joined by hyphens, such as "escape-rope".',
  )
  checkFields(definition)
  ensure(!RESERVED.test(id), `The bag or the shop has a choice called "${id}". Give it another id.`)
  ensure([price, sellsFor].every(Number.isInteger), 'A price must be a whole number.')
  ensure(CURES.includes(cures), `"cures" must be one of ${CURES.join(', ')}.`)
  const effects = [...Object.keys(REMEDY), 'catchMultiplier'].filter((key) =>
    Reflect.get(definition, key),
  )
  const hook = field ? 'field' : battle && 'battle'
  const [one, other = hook] = effects
  ensure(!one || !other, `It cannot have both "${one}" and "${other}".`)
  ensure(hook || !definition.onPokemon, '"onPokemon" needs a "field" or a "battle" function.')
  ensure(hook || !definition.useless, '"useless" needs a "field" or a "battle" function.')
  if (sprite !== undefined) checkSprite(sprite)
}

function labelOf(id: string): string {
  return id.replaceAll('-', ' ').replace(/\b[a-z]/g, (letter) => letter.toUpperCase())
}

/**
 * Makes a kind of item, which is also the plug-in that installs it. Using one spends it, unless it
 * is a `key` item.
 * @example
 * export default defineItem({
 *   id: 'smoke-bomb',
 *   price: 200,
 *   useless: ({ wild }) => !wild && 'A trainer would see through it.',
 *   battle: ({ end }) => end('fled'),
 * })
 */
export function defineItem(definition: ItemDefinition): Plugin {
  blaming(`item:${definition?.id ?? 'unnamed'}`, () => checkItem(definition ?? {}))
  const { id, label = labelOf(id) } = definition
  const features = Object.entries(definition).filter(([key]) => FEATURES.includes(key))
  return { ...Object.fromEntries(features), id: `item:${id}`, items: [{ ...definition, label }] }
}
