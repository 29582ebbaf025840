import type { Choice, Entity, Prompt } from '@tallgrass/engine'
import { carriedItems, levelOf } from '@tallgrass/gameplay'
import { adviceOf, damageOfAction, duelOf, foesOf, formOf } from '@tallgrass/gameplay/coach'
import { hpOf, nameOf } from '@tallgrass/pokemon'
import { best, first, offered, opening, withItem } from '../competent/choices.ts'
import { isWanted } from './pick-team.ts'
import type { Doing, Player } from './player.ts'
import { chanceOf } from './ratings.ts'

/** A ball is thrown from this chance up, in percent. */
const FAIR_CHANCE = 45
/** A hit may come to this many times its average, short of a critical one. */
const LUCKY_ROLL = 1.25
const IN_DANGER = 0.35
const POTIONS_A_BATTLE = 2
const BALLS_A_BATTLE = 6
/** It spends a turn on a switch to one who is placed this many times as well. */
const WORTH_A_TURN = 1.7

function strongestMove({ world, prompt }: Player): Choice | undefined {
  const moves = offered(prompt, 'move')
  return moves.length < 2
    ? moves[0]
    : best(moves, ({ means }) => damageOfAction(world, means.action))
}

function* followExpert(player: Player): Doing<boolean> {
  const action = adviceOf(player.world, 'expert') ?? -1
  const find = (prompt: Prompt): Choice | undefined =>
    first(prompt, 'move', (means) => means.action === action) ??
    first(prompt, 'switch', (means) => means.action === action)
  const list = first(player.prompt, 'list', ({ actions }) => actions.includes(action))
  if (!find(player.prompt) && list) yield list
  return yield* player.take(find)
}

/** Weakens it for as long as that is safe, and then throws the best ball but a Master Ball. */
function* tryToCatch(player: Player, foe: Entity): Doing<'thrown' | 'weakened' | undefined> {
  const { world, prompt } = player
  const ball = first(prompt, 'catch')
  if (!ball) return undefined
  const safeDamage = ({ means }: Choice): number => {
    const damage = means?.type === 'move' && !means.forced ? damageOfAction(world, means.action) : 0
    return damage * LUCKY_ROLL < hpOf(world, foe) ? damage : 0
  }
  const blow = ball.means.percent < FAIR_CHANCE && best(offered(prompt, 'move'), safeDamage)
  if (blow && safeDamage(blow) > 0) {
    yield blow
    return 'weakened'
  }
  yield ball
  const balls = offered(player.prompt, 'catch')
  yield best(balls, ({ means }) => (means.item === 'master-ball' ? 0 : means.percent)) as Choice
  return 'thrown'
}

/** A potion is worth a turn only if it gives back more than the last blow took. */
function* tryPotion(player: Player, lastBlow: number): Doing<boolean> {
  const { world, prompt, sight } = player
  const bag = opening(prompt, 'bag')
  const mine = bag && sight.view({ x: 0, y: 0, width: 1, height: 1 }).battle?.sides[0].active
  if (!bag || !mine || mine.hp > mine.max * IN_DANGER) return false
  const lacking = mine.max - mine.hp
  const potion = carriedItems(world).find(
    ({ heals = 0 }) => Math.min(heals, lacking) > Math.max(lastBlow * 1.5, mine.max * 0.4),
  )
  if (!potion) return false
  yield bag
  yield* player.take((list) => withItem(list, 'use', [potion.id]))
  return yield* player.take((list) =>
    offered(list, 'treat').find((one) => one.pokemon?.key === mine.key),
  )
}

function healthOf({ world, party }: Player): number {
  return party.reduce((sum, pokemon) => sum + hpOf(world, pokemon), 0)
}

/** Sends in whoever is best placed: after a faint, or else if that is well worth a turn. */
function* trySwitch(player: Player, mayLeave: boolean): Doing<boolean> {
  const { world, prompt, party } = player
  const [mine, active] = duelOf(world)
  const list = first(prompt, 'list', ({ of }) => of === 'switches')
  if (offered(prompt, 'switch').length === 0 && !(list && mayLeave)) return false
  const foe = active ? { form: formOf(world, active), level: levelOf(world, active) } : undefined
  const chance = (one: Entity): number => chanceOf(world, one, foe)
  const relief = best(
    party.filter((one) => one !== mine),
    chance,
  )
  if (!relief || (list && chance(relief) < WORTH_A_TURN * chance(mine))) return false
  if (list) yield list
  return yield* player.take((now) => player.showing(relief, offered(now, 'switch')))
}

/** Plays one battle to its end. Against a leader, a rival or whoever has beaten it, it thinks as the expert does. */
export function* fight(player: Player): Doing {
  const { world, isCompetent, scorecard } = player
  const { owner, team } = foesOf(world)
  const name = nameOf(world, owner)
  const isWild = !name
  const isBoss = isCompetent && (scorecard.isBout || player.bogeys.has(name))
  const foes = team.map((one) => ({ form: formOf(world, one), level: levelOf(world, one) }))
  const dodged = new Set<Entity>()
  let balls = isWild && isWanted(player, team[0]) ? BALLS_A_BATTLE : 0
  let potions = isBoss ? POTIONS_A_BATTLE : 0
  let health = healthOf(player)

  function* takeTurn(lastBlow: number): Doing<boolean> {
    const attempt = balls > 0 && (yield* tryToCatch(player, team[0]))
    if (attempt === 'thrown') balls--
    if (attempt) return true
    if (potions > 0 && lastBlow > 0 && (yield* tryPotion(player, lastBlow))) return potions-- > 0
    if (isBoss) return yield* followExpert(player)
    const [, foe] = duelOf(world)
    const hasSwitched = isCompetent && (yield* trySwitch(player, !dodged.has(foe)))
    if (hasSwitched) dodged.add(foe)
    return hasSwitched
  }

  do {
    const lastBlow = health - healthOf(player)
    health -= lastBlow
    if (yield* takeTurn(lastBlow)) continue
    const open = player.prompt.choices.filter(({ disabled }) => !disabled)
    yield strongestMove(player) ?? open[0]
  } while (!player.sight.events.some(({ type }) => type === 'battleEnded'))

  const isLost = player.sight.events.some(
    (one) => one.type === 'battleEnded' && one.outcome === 'lost',
  )
  if (isWild || !isLost) return
  player.setbacks = player.bogeys.has(name) ? player.setbacks + 1 : 1
  player.bogeys.add(name)
  player.ahead = foes
}
