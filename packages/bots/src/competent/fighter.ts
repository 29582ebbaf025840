import { moveById } from '@tallgrass/dex'
import type { Choice, Prompt, View } from '@tallgrass/engine'
import type { PokemonView } from '@tallgrass/pokemon'
import {
  best,
  bestPokemon,
  damageOf,
  first,
  hatchedOf,
  held,
  type Offer,
  offered,
  opening,
  withItem,
} from './choices.ts'
import { edgeOf, kindOf, punchOf } from './rate-pokemon.ts'
import { BALLS, isWorthCatching, POTIONS } from './supplies.ts'

/** A ball is thrown from this catch chance up, in percent. */
const FAIR_CHANCE = 45
/** The share of HP below which a Pokémon is given a potion. */
const IN_DANGER = 0.35
/** It switches when it is losing, to a Pokémon with this many times the edge. */
const WORTH_A_TURN = 2.5
/** Stands in for the worth of an author's attack. */
const UNKNOWN_PUNCH = 60
const POTION_HP: Readonly<Record<string, number>> = {
  potion: 20,
  'super-potion': 60,
  'hyper-potion': 120,
}

function punchIn(choice: Offer<'move'>, mine: PokemonView, foe: PokemonView): number {
  const move = choice.means.move === undefined ? undefined : moveById(choice.means.move)
  const [user, target] = [kindOf(mine), kindOf(foe)]
  const damage = damageOf(choice)
  if (damage !== undefined) return damage * (move ? (move.minHits + move.maxHits) / 2 : 1)
  // The Standard menu knows of abilities, and of moves that the dex does not have.
  const { effectiveness } = choice
  if (effectiveness === 0) return 0
  return move ? punchOf(move, user, target) : (effectiveness ?? 0) * UNKNOWN_PUNCH
}

/** The weakest potion that restores at least half of a Pokémon's HP. */
function potionFor(view: View, { max }: PokemonView): string | undefined {
  return POTIONS.findLast((id) => held(view, id) > 0 && (POTION_HP[id] ?? max) >= max / 2)
}

/** It saves Terastallization for a trainer's last Pokémon. */
function teraSwitch(prompt: Prompt, view: View): Choice | undefined {
  const { name, able } = view.battle?.sides[1] ?? {}
  return name && able === 1 ? offered(prompt, 'list').find(({ isOn }) => isOn === false) : undefined
}

/** Plays a journey's battle menu. */
export class Fighter {
  /** The foe that it has spent a turn on other than by attacking, which it does only once. */
  private stalledFor = 0

  answer(prompt: Prompt, view: View): Choice | undefined {
    const [near, far] = view.battle?.sides ?? []
    const [mine, foe] = [near?.active, far?.active]
    if (!foe) return undefined
    if (!mine || offered(prompt, 'switch').length > 0) {
      return bestPokemon(prompt, 'switch', (pokemon) => edgeOf(pokemon, foe))
    }
    if (offered(prompt, 'move').length > 0) return this.takeTurn(prompt, view, mine, foe)
    const patient = bestPokemon(prompt, 'treat', ({ key }) => Number(key === mine.key))
    return (
      patient ??
      withItem(prompt, 'catch', BALLS) ??
      withItem(prompt, 'use', [potionFor(view, mine)])
    )
  }

  private takeTurn(
    prompt: Prompt,
    view: View,
    mine: PokemonView,
    foe: PokemonView,
  ): Choice | undefined {
    const moves = offered(prompt, 'move')
    const punch = (choice: Offer<'move'>): number => punchIn(choice, mine, foe)
    if (moves[0].means.forced) return moves[0]
    const ball = first(prompt, 'catch')
    if (ball && isWorthCatching(view, foe.species)) {
      if (ball.means.percent >= FAIR_CHANCE || foe.hp < foe.max / 2) return ball
      return best(moves, (choice) => (punch(choice) > 0 ? -punch(choice) : -Infinity))
    }
    const attack = best(moves, punch)
    const helpless = !attack || punch(attack) === 0
    // Under Standard a Pokémon holds its last four moves, of which none may reach this foe.
    const isStuck =
      helpless &&
      moves.some(({ effectiveness }) => effectiveness === 0) &&
      this.stalledFor !== foe.key
    const relief = isStuck ? first(prompt, 'list', ({ of }) => of === 'switches') : undefined
    if (relief) {
      this.stalledFor = foe.key
      return relief
    }
    if (helpless && !view.battle?.sides[1].name) return first(prompt, 'flee')
    const detour = this.stalledFor === foe.key ? undefined : this.detour(prompt, view, mine, foe)
    if (detour) this.stalledFor = foe.key
    return detour ?? teraSwitch(prompt, view) ?? attack
  }

  private detour(
    prompt: Prompt,
    view: View,
    mine: PokemonView,
    foe: PokemonView,
  ): Choice | undefined {
    // Arena copies are not the party that the view shows.
    const party = mine.level ? hatchedOf(view) : []
    const edge = edgeOf(mine, foe)
    if (edge >= 1) return undefined
    const worthSaving = mine.hp < mine.max * IN_DANGER && edgeOf({ ...mine, hp: mine.max }, foe) > 1
    const bag = opening(prompt, 'bag')
    if (worthSaving && potionFor(view, mine) && bag) return bag
    const better = party.some((other) => edgeOf(other, foe) > Math.max(1, edge * WORTH_A_TURN))
    return better ? first(prompt, 'list', ({ of }) => of === 'switches') : undefined
  }
}
