import { Dex } from '@pkmn/dex'
import type { MoveRow } from '../src/create-move.ts'
import { type Effect, STAGED_STATS, Trait, TYPELESS } from '../src/move-shape.ts'

type Boosts = Partial<Record<(typeof STAGED_STATS)[number], number>>

export function stagesOf(boosts: Boosts): number[] {
  return STAGED_STATS.map((stat) => boosts[stat] ?? 0)
}

function raise(boosts: Boosts): Partial<Effect> {
  return { onUser: true, stages: stagesOf(boosts) }
}

function own(kind: Effect['kind']): Partial<Effect> {
  return { kind, onUser: true }
}

function numberOf(species: string): number {
  return Dex.species.get(species).num
}

const HEAL: MoveRow = { aimed: false, effects: [own('heal')] }
const SHIELD: MoveRow = { effects: [own('protect')], traits: Trait.protects }

/**
 * What Pokémon Showdown keeps in code and not in data, for the moves listed by id.
 * Traits and effects add to those read from the data; other fields replace them.
 */
export const MOVE_RULES: readonly (readonly [ids: string, rule: MoveRow])[] = [
  ['struggle', { type: TYPELESS, cost: 25, traits: Trait.paysOnHit }],
  // Before the heal, which would leave no way to tell whether there was anything to heal.
  ['roost', { effects: [own('roost')] }],
  ['recover softboiled synthesis healpulse floralhealing junglehealing lifedew', HEAL],
  ['lunarblessing milkdrink moonlight morningsun roost shoreup slackoff', HEAL],
  ['junglehealing lunarblessing takeheart refresh', { effects: [own('cure')] }],
  ['synthesis moonlight morningsun shoreup healpulse floralhealing', { traits: Trait.blameless }],
  ['rest', { effects: [own('rest')] }],
  ['aquaring', { effects: [own('regenerate')] }],
  ['leechseed', { effects: [{ kind: 'seed' }] }],
  ['focusenergy', { effects: [own('focus')] }],
  ['haze', { effects: [own('reset')] }],
  ['haze clearsmog', { effects: [{ kind: 'reset' }] }],
  ['memento finalgambit', { effects: [own('faint')], traits: Trait.awkward }],

  ['protect detect banefulbunker burningbulwark kingsshield obstruct silktrap spikyshield', SHIELD],
  ['burningbulwark kingsshield obstruct silktrap', { traits: Trait.stopsAttacksOnly }],
  ['banefulbunker', { backlash: [{ kind: 'ailment', ailments: ['poison'] }] }],
  ['burningbulwark', { backlash: [{ kind: 'ailment', ailments: ['burn'] }] }],
  ['kingsshield', { backlash: [{ stages: stagesOf({ atk: -1 }) }] }],
  ['obstruct', { backlash: [{ stages: stagesOf({ def: -2 }) }] }],
  ['silktrap', { backlash: [{ stages: stagesOf({ spe: -1 }) }] }],
  ['spikyshield', { backlash: [{ kind: 'sting' }] }],

  ['bellydrum', { cost: 50, effects: [{ ...raise({ atk: 6 }), kind: 'maximise' }] }],
  ['filletaway mindblown steelbeam chloroblast', { cost: 50 }],
  ['mindblown steelbeam chloroblast', { traits: Trait.paysMore }],
  ['mindblown steelbeam finalgambit', { traits: Trait.fallsFirst }],
  ['chloroblast', { traits: Trait.paysOnHit }],
  ['clangoroussoul', { cost: 33 }],
  ['stockpile', { effects: [raise({ def: 1, spd: 1 })], traits: Trait.stockpiles }],
  ['takeheart', { effects: [raise({ spa: 1, spd: 1 })] }],
  ['tidyup', { effects: [raise({ atk: 1, spe: 1 })] }],
  ['skullbash', { windUp: [raise({ def: 1 })] }],
  ['meteorbeam electroshot', { windUp: [raise({ spa: 1 })] }],
  [
    'venomdrench',
    { needs: 'target-poisoned', effects: [{ stages: stagesOf({ atk: -1, spa: -1, spe: -1 }) }] },
  ],
  [
    'triattack',
    { effects: [{ kind: 'ailment', chance: 20, ailments: ['burn', 'paralysis', 'freeze'] }] },
  ],
  [
    'direclaw',
    { effects: [{ kind: 'ailment', chance: 50, ailments: ['poison', 'paralysis', 'sleep'] }] },
  ],

  ['lowkick grassknot', { powerRule: 'weight' }],
  ['heavyslam heatcrash', { powerRule: 'heavier' }],
  ['electroball', { powerRule: 'faster' }],
  ['gyroball', { powerRule: 'slower' }],
  ['eruption waterspout dragonenergy', { powerRule: 'user-hp' }],
  ['flail reversal', { powerRule: 'desperate' }],
  ['crushgrip wringout', { powerRule: 'target-hp', power: 120 }],
  ['hardpress', { powerRule: 'target-hp', power: 100 }],
  ['storedpower powertrip', { powerRule: 'stages' }],
  ['furycutter', { powerRule: 'streak' }],
  ['triplekick tripleaxel', { powerRule: 'rising' }],
  ['lastrespects', { powerRule: 'fallen' }],
  ['populationbomb', { minHits: 1 }],
  // Nobody holds an item, and everybody is as friendly as can be.
  ['acrobatics', { power: 110 }],
  ['return', { power: 102 }],

  ['superfang naturesmadness ruination', { fixed: 'half' }],
  ['endeavor', { fixed: 'endeavor', traits: Trait.awkward }],
  ['finalgambit', { fixed: 'user-hp' }],
  ['fissure guillotine horndrill sheercold', { fixed: 'knockout', needs: 'target-not-higher' }],
  ['counter', { fixed: 'counter', needs: 'hit-physically' }],
  ['mirrorcoat', { fixed: 'counter', needs: 'hit-specially' }],
  ['metalburst comeuppance', { fixed: 'burst', needs: 'user-hit' }],

  ['hex infernalparade', { bonus: 'target-ailing' }],
  ['venoshock barbbarrage', { bonus: 'target-poisoned' }],
  ['wakeupslap', { bonus: 'target-asleep' }],
  ['brine', { bonus: 'target-weak' }],
  ['assurance', { bonus: 'target-hurt' }],
  ['facade', { bonus: 'user-ailing' }],
  ['avalanche revenge', { bonus: 'user-hurt' }],
  ['boltbeak fishiousrend', { bonus: 'first' }],
  ['payback', { bonus: 'last' }],
  ['stompingtantrum temperflare', { bonus: 'just-failed' }],
  ['round', { bonus: 'answers-move' }],
  ['fusionbolt fusionflare', { bonus: 'answers-twin' }],
  ['gust twister earthquake surf whirlpool', { bonus: 'target-hidden' }],

  ['dreameater', { needs: 'target-asleep' }],
  ['snore', { needs: 'user-asleep' }],
  ['focuspunch', { needs: 'user-unhurt' }],
  ['shelltrap', { needs: 'hit-physically', traits: Trait.blameless }],
  ['fakeout firstimpression', { needs: 'just-out' }],
  ['suckerpunch thunderclap', { needs: 'target-attacking' }],
  ['lastresort', { needs: 'others-used' }],
  ['synchronoise', { needs: 'shared-type' }],
  ['darkvoid', { needs: 'own-species', species: numberOf('Darkrai') }],
  ['hyperspacefury', { needs: 'own-species', species: numberOf('Hoopa') }],
  ['aurawheel', { needs: 'own-species', species: numberOf('Morpeko') }],
  ['belch burnup doubleshock', { traits: Trait.awkward }],
  ['futuresight doomdesire', { timing: 'charge', traits: Trait.awkward }],

  ['fly bounce', { hides: 'sky' }],
  ['bounce', { traits: Trait.hidesLow }],
  ['dig', { hides: 'ground' }],
  ['dive', { hides: 'water' }],
  ['phantomforce shadowforce', { hides: 'shadow' }],
  ['gust twister thunder hurricane skyuppercut smackdown thousandarrows', { reaches: 'sky' }],
  ['earthquake', { reaches: 'ground' }],
  ['surf whirlpool', { reaches: 'water' }],

  ['falseswipe holdback', { traits: Trait.spares }],
  ['axekick', { traits: Trait.dazes }],
  ['photongeyser', { traits: Trait.usesBetterStat }],
  ['freezedry', { traits: Trait.beatsWater }],
  ['flyingpress', { traits: Trait.alsoFlying }],
]
