import type { MoveFacts, MoveFlag, StageName } from '@tallgrass/dex/standard'
import type { ElementName } from '@tallgrass/pokemon'
import type { FamilyName } from './families/index.ts'

/** As much as is known of a move. Every rule set tells at least its name, type and category. */
export interface MoveSketch extends Partial<Omit<MoveFacts, 'type' | 'category'>> {
  readonly name: string
  readonly type: ElementName
  readonly category: MoveFacts['category']
}

type Test = (move: MoveSketch) => unknown
/** The first that holds decides. */
type Rules = readonly (readonly [FamilyName, Test])[]

function has(flag: MoveFlag): Test {
  return ({ flags }) => flags?.includes(flag)
}

function named(words: RegExp): Test {
  return ({ name }) => words.test(name.toLowerCase())
}

function typed(...types: readonly ElementName[]): Test {
  return ({ type }) => types.includes(type)
}

function both(first: Test, second: Test): Test {
  return (move) => first(move) && second(move)
}

function raises(...stats: readonly StageName[]): Test {
  return ({ stages = {} }) => stats.some((stat) => stat === Object.keys(stages)[0])
}

const touches = has('contact')
const isRanged: Test = (move) => !touches(move)
const isSpread: Test = ({ target }) => target === 'all foes'
const isStrong: Test = ({ power = 0 }) => power >= 110

/** Facts that settle how an attack looks. */
const ATTACKS_BY_DATA: Rules = [
  ['explosion', ({ sacrifice }) => sacrifice],
  ['punch', has('punch')],
  ['bite', has('bite')],
  ['drain', ({ drain }) => drain],
  ['slash', has('slicing')],
  ['sound', has('sound')],
  ['pulse', has('pulse')],
  ['powder', has('powder')],
  ['bind', both(touches, ({ condition }) => condition === 'bound')],
  ['vortex', ({ condition }) => condition === 'bound'],
  ['vortex', both(has('wind'), named(/gust|twister|hurricane|tornado|cyclone/))],
  ['gale', has('wind')],
  ['barrage', both(isRanged, ({ hits = 1 }) => hits !== 1)],
  ['dive', both(has('charges'), typed('Flying'))],
  ['geyser', both(has('charges'), both(touches, typed('Ground', 'Water')))],
  ['comet', both(touches, ({ recoil, power = 0 }) => recoil && power >= 90)],
]

/** The data cannot tell a kick from a headbutt, or a beam from a flood. */
const CONTACT_BY_NAME: Rules = [
  ['kick', named(/kick|stomp|axel|sweep|step\b|horsepower/)],
  ['punch', named(/punch|fist|jab/)],
  ['bite', named(/fang|bite|jaw|grip|guillotine/)],
  ['claw', named(/claw|scratch|swipe/)],
  ['slash', named(/blade|sword|\bcut|slash|\bwing|cross/)],
  ['whip', named(/whip|tail|\blash|lick|lariat|swing|knot|^slam/)],
  ['drill', named(/horn|drill|peck|beak|sting|poke|needle|pluck|smart/)],
  ['wheel', named(/wheel|spin|roll|gyro|gear|ball\b|\bturn/)],
  ['hammer', named(/hammer|smash|break\b/)],
  ['slap', named(/slap|chop|palm|hand|pound|knock|fake|thrust|thief|covet/)],
  ['dive', named(/dive|slam|\bpress|crash|acrobat|ascent|toss|throw|pounce/)],
  ['bind', named(/constrict|wring|anchor/)],
]

const RANGED_BY_NAME: Rules = [
  ['eruption', named(/erupt|spout|plume|volcan/)],
  ['beam', named(/beam|laser|cannon|\bray\b|aeroblast|tera blast/)],
  [
    'meteors',
    named(/meteor|slide|avalanche|icicle|\brain\b|starstorm|judgment|tomb|thousand|throw\b|smack/),
  ],
  ['quake', named(/quake|fissure|magnitude|bulldoze|land's/)],
  ['spikes', named(/\bedge|blades|lance|glaci|sheer|freeze|plant|diamond|shard/)],
  ['geyser', named(/pledge|geyser|earth|inferno|rising|burn\b/)],
  ['shock', both(typed('Electric'), named(/wave|shock|charge|switch/))],
  ['web', named(/web/)],
  ['pulse', both(typed('Psychic', 'Fighting'), named(/wave/))],
  ['wave', named(/surf|wave|muddy|flood|tide/)],
  ['vortex', named(/tornado|storm|twister|whirl/)],
  ['gale', named(/wind|gale|snow|gust/)],
  ['fog', named(/smog|steam|smoke/)],
  ['lob', named(/bomb|sludge|acid|mud|gunk|fling|present|puff|apple|veno/)],
  ['orb', named(/ball|sphere|orb\b/)],
  ['gleam', named(/gleam|gem|light|lumin|luster|flare|moon|mirror/)],
  ['stream', named(/thrower|breath|pump|gun|scald|spray|belch/)],
  ['barrage', named(/lea[fv]|swift|ember|sting|bubble|arrow|barrage|shot|pay day/)],
  ['hammer', named(/hammer|club|cudgel|bone/)],
  ['explosion', both(typed('Fire'), named(/blast|overheat|blown|burst/))],
]

const CONTACT_BY_TYPE: Rules = [
  ['haunt', typed('Ghost')],
  ['dive', typed('Flying')],
  ['comet', isStrong],
  ['punch', typed('Fighting')],
  ['claw', typed('Dark')],
  ['comet', typed('Fire', 'Water', 'Electric', 'Dragon')],
]

const RANGED_BY_TYPE: Rules = [
  ['orb', has('bullet')],
  ['vortex', has('dance')],
  ['bolt', typed('Electric')],
  ['mind', typed('Psychic')],
  ['haunt', typed('Ghost', 'Dark')],
  ['quake', typed('Ground')],
  ['spikes', typed('Rock', 'Ice')],
  ['gleam', typed('Fairy', 'Steel')],
  ['lob', typed('Poison')],
  ['wave', both(isSpread, typed('Water'))],
  ['gale', isSpread],
  ['stream', typed('Fire', 'Water', 'Dragon')],
  ['barrage', typed('Grass', 'Bug')],
  ['beam', isStrong],
]

const STATUS_BY_DATA: Rules = [
  ['hazard', ({ target }) => target === 'foe side'],
  ['weather', ({ fieldCondition = '' }) => /^(rain|sun|sand|snow|hail)/i.test(fieldCondition)],
  ['swords', both(has('dance'), ({ stages }) => stages?.atk === 2)],
  ['dance', has('dance')],
  ['powder', has('powder')],
  ['sound', has('sound')],
  ['gale', has('wind')],
  ['field', ({ target, fieldCondition }) => fieldCondition ?? target === 'field'],
  ['screen', ({ target }) => target === 'own side'],
  ['shield', ({ target, priority = 0 }) => target === 'self' && priority >= 3],
  ['drain', ({ condition }) => condition === 'Leech Seed'],
  ['heal', (move) => move.heal || has('healing')(move)],
]

const SELF: Rules = [
  ['armor', raises('def')],
  ['haste', raises('spe', 'evasion')],
  ['surge', ({ stages }) => stages],
  ['heal', named(/aroma|refresh|ring\b|ingrain|heal/)],
  ['haste', named(/teleport|pass|switch|tail/)],
  ['gather', named(/charge|focus|stockpile|substitute|rise|bond|grudge|imprison/)],
  ['surge', named(/drum|power|fillet|cheeks|heart/)],
]

const FOE: Rules = [
  ['gaze', named(/leer|glare|look|eye|face|sight|reader|lock-on|sleuth/)],
  ['charm', named(/kiss|charm|attract|captivate|nice|tickle|tears|sweet|whip/)],
  ['web', named(/web|string|thread|lock|block/)],
  ['fog', named(/smoke|gas|fog|sand|yawn|void/)],
  [
    'swap',
    named(/swap|trick|switch|split|shift|mimic|copy|role|sketch|transform|bestow|psych|mirror/),
  ],
  ['gleam', named(/flash|light/)],
  ['drain', named(/sap/)],
  ['shock', typed('Electric')],
  ['lob', typed('Poison', 'Grass', 'Water', 'Rock')],
  ['haunt', typed('Ghost', 'Fire')],
  ['mind', typed('Psychic')],
  ['gaze', ({ stages }) => stages],
]

function first(move: MoveSketch, ...lists: readonly Rules[]): FamilyName | undefined {
  return lists.flat().find(([, holds]) => holds(move))?.[0]
}

/** By its facts where they tell, then by the words of its name, and last by its type. */
export function chooseFamily(move: MoveSketch): FamilyName {
  const { category, flags, target = 'foe' } = move
  if (category === 'status') {
    if (target.includes('foe')) return first(move, STATUS_BY_DATA, FOE) ?? 'taunt'
    return first(move, STATUS_BY_DATA, SELF) ?? 'cheer'
  }
  if (touches(move))
    return first(move, ATTACKS_BY_DATA, CONTACT_BY_NAME, CONTACT_BY_TYPE) ?? 'tackle'
  // Nearly all the Pokédex's attacks have that flag. Without it, the lack of `contact` says nothing.
  const isBare = category === 'physical' && !flags?.includes('mirrorable')
  if (isBare)
    return (
      first(move, ATTACKS_BY_DATA, CONTACT_BY_NAME, RANGED_BY_NAME, CONTACT_BY_TYPE) ?? 'tackle'
    )
  return first(move, ATTACKS_BY_DATA, RANGED_BY_NAME, CONTACT_BY_NAME, RANGED_BY_TYPE) ?? 'orb'
}
