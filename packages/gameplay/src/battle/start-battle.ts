import {
  createFight,
  currentFight,
  type RuleSet,
  rulesNamed,
  Staging,
  type Strategy,
  strategyNamed,
} from '@tallgrass/battle'
import {
  add,
  beginActivity,
  currentActivity,
  type Entity,
  emit,
  type Plugin,
  setupOf,
  spawn,
  type World,
} from '@tallgrass/engine'
import { joinParty, nameOf, ownerOf, Party, trainerOf } from '@tallgrass/pokemon'
import { Creatures, spawnWild } from '../creatures/creature-rules.ts'
import { type BattleMenu, menuNamed } from './define-menu.ts'
import { isDerivedFrom, loneRuleSets } from './lone-rules.ts'
import { refereeOf } from './referee.ts'
import { viewFight } from './view-battle.ts'

/**
 * Who fights, and how. Whatever is left out comes from the campaign.
 * List your own rules, menu or strategy under `uses`.
 */
export interface BattleOptions {
  /**
   * The wild Pokémon to meet; a new one unless this or `trainer` is given. Unless it is caught,
   * it goes back to the party or the cell that it came from, and is despawned if it had neither.
   */
  readonly wild?: Entity
  /** An entity with a Name and a Party to fight instead. */
  readonly trainer?: Entity
  /** Who fields the near team, if not the player's trainer. It needs a Name and a Party. */
  readonly near?: Entity
  readonly rules?: RuleSet
  readonly menu?: BattleMenu
  /** How the far side plays; `human` gives it the menu too. */
  readonly strategy?: Strategy | 'human'
  /** Lets a machine play the near side. */
  readonly nearStrategy?: Strategy
  /** What `defineBattleHooks` made, for a battle under the Standard rules. List it under `uses` too. */
  readonly hooks?: readonly Plugin[]
  /** The backdrop; the area's theme unless given. */
  readonly theme?: string
  readonly music?: string
}

/** A rule set that is derived from the campaign's, and is loaded by itself, takes its place. */
function rulesFor(world: World, given: RuleSet | undefined): RuleSet {
  const { plugins, extras } = setupOf(world)
  const usual = (own: RuleSet): RuleSet =>
    loneRuleSets(plugins.filter(({ id }) => extras.includes(id))).findLast((one) =>
      isDerivedFrom(one, own),
    ) ?? own
  const wanted = given ?? usual(Creatures.of(world).rules)
  const installed = rulesNamed(wanted.id).of(world)
  if (installed === wanted) return installed
  throw new Error(
    `These are not the rules "${wanted.id}" that the game has. Give them an id of their own, as in defineRuleSet({ ...mainline, id: 'mine' }), and list them under "uses".`,
  )
}

function sideFor(world: World, wild: Entity): Entity {
  const side = spawn(world, Party.with())
  joinParty(world, side, wild)
  return side
}

/**
 * Starts a battle from an encounter's system; return afterwards. The system is entered again
 * with the outcome as its answer: `won`, `lost`, `caught`, `fled`, `escaped` or `draw`.
 */
export function startBattle(world: World, options: BattleOptions = {}): void {
  if (currentFight(world)) throw new Error('A battle is under way already.')
  const { trainer, nearStrategy } = options
  if (trainer && !nameOf(world, trainer)) throw new Error('A trainer needs a Name to battle.')
  const rules = rulesFor(world, options.rules)
  const menu = menuNamed((options.menu ?? Creatures.of(world).menu).id).of(world)
  const strategy =
    options.strategy ?? Creatures.of(world)[trainer ? 'trainerStrategy' : 'wildStrategy']
  const wild = trainer ? 0 : (options.wild ?? spawnWild(world))
  const home = ownerOf(world, wild)
  const fight = createFight(
    world,
    rules,
    options.near ?? trainerOf(world),
    trainer ?? sideFor(world, wild),
  )
  const staging = Staging.with({
    rules: rules.id,
    menu: menu.id,
    nearStrategy: nearStrategy?.id,
    farStrategy: strategy === 'human' ? '' : strategyNamed(strategy.id).of(world).id,
    theme: options.theme ?? world.grid?.area.theme ?? 'arena',
    music: options.music ?? 'battle',
    wild,
    home,
    asking: fight.near,
  })
  add(world, fight.entity, staging, menu.component.with())
  beginActivity(world, fight.entity, currentActivity(world))
  emit(world, { type: 'battleStarted', battle: viewFight(fight) })
  refereeOf(fight).begin(fight, options.hooks ?? [])
}
