import type { HookName } from './hooks.ts'

/** Who else is called at a moment, besides the Pokémon that it is about. */
interface Audience {
  /** The other Pokémon concerned. */
  readonly other?: HookName
  /** Its foes that are standing, or everybody who is. */
  readonly foes?: HookName
  readonly any?: HookName
  /** Among hooks of one rank, speed does not count: the Pokémon's own go first. */
  readonly ownFirst?: boolean
}

const NOBODY = -1

/** A point in a battle at which hooks run. The numbers index an effect's `hooks`. */
export interface Moment<Name extends HookName = HookName> {
  readonly name: Name
  readonly own: number
  readonly other: number
  readonly foes: number
  readonly any: number
  readonly ownFirst: boolean
  /** Its index among all moments. */
  readonly id: number
  /** Its bit among those that say which moments have a listener. */
  readonly word: number
  readonly bit: number
}

export const MOMENT_WORDS = 3
const BITS_A_WORD = 30
export const MOST_MOMENTS = MOMENT_WORDS * BITS_A_WORD

/** Each hook's index, and the moment that it belongs to. */
export const HOOK_PLACES = new Map<string, { index: number; moment: Moment }>()
let moments = 0

function moment<Name extends HookName>(name: Name, audience: Audience = {}): Moment<Name> {
  const names = [name, audience.other, audience.foes, audience.any]
  let next = HOOK_PLACES.size
  const indexes = names.map((hook) => (hook ? next++ : NOBODY))
  const [own, other, foes, any] = indexes
  const id = moments++
  const word = Math.floor(id / BITS_A_WORD)
  const bit = 1 << (id % BITS_A_WORD)
  const made = { name, own, other, foes, any, ownFirst: audience.ownFirst ?? false, id, word, bit }
  for (const [role, hook] of names.entries()) {
    if (hook) HOOK_PLACES.set(hook, { index: indexes[role], moment: made })
  }
  return made
}

export const At = {
  beforeEntry: moment('beforeEntry'),
  enter: moment('enter', { any: 'anyEnter' }),
  beforeLeave: moment('beforeLeave'),
  leave: moment('leave'),
  faint: moment('faint', { any: 'anyFaint' }),
  knockOut: moment('knockOut'),
  update: moment('update'),
  turnStart: moment('turnStart'),
  endOfTurn: moment('endOfTurn'),
  weatherTurn: moment('weatherTurn'),
  weatherChange: moment('weatherChange'),
  terrainChange: moment('terrainChange'),
  fieldChange: moment('fieldChange'),
  sideChange: moment('sideChange'),
  terastallize: moment('terastallize', { any: 'anyTerastallize' }),
  halved: moment('halved'),
  forbids: moment('forbids', { foes: 'foeForbids' }),
  traps: moment('traps'),
  trapsFoe: moment('trapsFoe'),
  priority: moment('priority'),
  nudge: moment('nudge'),
  speed: moment('speed'),

  replacesMove: moment('replacesMove'),
  stopsMove: moment('stopsMove', { foes: 'foeStopsMove' }),
  moveAborted: moment('moveAborted'),
  flinched: moment('flinched'),
  changeType: moment('changeType'),
  changeMove: moment('changeMove', { other: 'incomingMove' }),
  stopsCalledMove: moment('stopsCalledMove'),
  tryMove: moment('tryMove', { foes: 'foeTriesMove' }),
  skipsCharge: moment('skipsCharge'),
  prepare: moment('prepare'),
  intervenes: moment('intervenes'),
  locksOn: moment('locksOn', { other: 'drawsHits' }),
  dodges: moment('dodges', { foes: 'hidesFoe' }),
  blocksMove: moment('blocksMove', { ownFirst: true }),
  blocksSideMove: moment('blocksSideMove'),
  losesImmunity: moment('losesImmunity'),
  piercesImmunity: moment('piercesImmunity'),
  failsOn: moment('failsOn'),
  accuracy: moment('accuracy', { other: 'incomingAccuracy' }),
  finalAccuracy: moment('finalAccuracy'),
  cannotEvade: moment('cannotEvade'),
  missed: moment('missed'),
  hits: moment('hits'),
  beforeHit: moment('beforeHit'),
  intercepts: moment('intercepts'),
  hit: moment('hit'),
  damaged: moment('damaged', { other: 'dealtDamage', ownFirst: true }),
  substituteHit: moment('substituteHit'),
  afterHits: moment('afterHits'),
  afterUse: moment('afterUse'),
  afterMove: moment('afterMove', { any: 'anyAfterMove' }),
  foeMoveWorked: moment('foeMoveWorked'),

  critStage: moment('critStage'),
  blocksCritical: moment('blocksCritical'),
  power: moment('power', { other: 'incomingPower', any: 'anyPower' }),
  innateAttack: moment('innateAttack'),
  attack: moment('attack', { other: 'incomingAttack', any: 'anyAttack' }),
  innateDefence: moment('innateDefence'),
  defence: moment('defence', { any: 'anyDefence' }),
  weatherDamage: moment('weatherDamage'),
  sameTypeBonus: moment('sameTypeBonus'),
  effectiveness: moment('effectiveness'),
  overallEffectiveness: moment('overallEffectiveness'),
  damage: moment('damage', { other: 'incomingDamage' }),
  takeDamage: moment('takeDamage'),

  blocksAilment: moment('blocksAilment', { any: 'anyBlocksAilment' }),
  ailed: moment('ailed'),
  inflicted: moment('inflicted'),
  blocksCondition: moment('blocksCondition'),
  gainedCondition: moment('gainedCondition'),
  immuneTo: moment('immuneTo'),
  alterStages: moment('alterStages'),
  guardStages: moment('guardStages'),
  stageChanged: moment('stageChanged'),
  stagesChanged: moment('stagesChanged', { foes: 'foeStagesChanged' }),
  blocksHealing: moment('blocksHealing'),
  spoilsHealing: moment('spoilsHealing'),
  healing: moment('healing'),
  blocksDrag: moment('blocksDrag'),
  keepsItem: moment('keepsItem'),
  blocksBerry: moment('blocksBerry', { foes: 'foeBlocksBerry' }),
  ateBerry: moment('ateBerry'),
  lostItem: moment('lostItem'),
  weight: moment('weight'),
  types: moment('types'),
} as const
