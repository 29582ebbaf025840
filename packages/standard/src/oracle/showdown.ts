// Pokémon Showdown, played under fixed luck. It is only ever run, as a black box.
import { Battle, type Pokemon, type PokemonSet, type Side, toID } from '@pkmn/sim'
import type { SideState } from '../program/side-state.ts'
import type { StandardSet } from '../sets/set.ts'

const STAGES = ['atk', 'def', 'spa', 'spd', 'spe', 'accuracy', 'evasion'] as const

export function showdownSet(set: StandardSet): PokemonSet {
  const { nickname, hiddenPower, ...rest } = structuredClone(set)
  return { item: '', ...rest, name: set.species, hpType: hiddenPower } as unknown as PokemonSet
}

function sideOf(thing: unknown): Side | undefined {
  const { side, pokemon, effectHolder } = thing as {
    side?: Side
    pokemon?: Pokemon
    effectHolder?: Pokemon
  }
  const holder = effectHolder ?? (Array.isArray(pokemon) ? undefined : pokemon)
  return holder ? holder.side : side
}

export class Showdown {
  readonly battle: Battle
  /** It has had to order the two sides at equal speed, which fixed luck does not settle. */
  tied = false
  private luck = 0.5
  private readonly teams: Pokemon[][]

  constructor(teams: readonly (readonly StandardSet[])[]) {
    const battle = new Battle({ formatid: toID('gen9customgame'), seed: '1,2,3,4' })
    this.battle = battle
    battle.prng.rng.next = () => Math.floor(this.luck * 2 ** 32)
    battle.prng.shuffle = (items, start = 0, end = items.length) => {
      const sides = new Set(items.slice(start, end).map(sideOf))
      this.tied ||= sides.has(battle.p1) && sides.has(battle.p2)
    }
    battle.setPlayer('p1', { team: teams[0].map(showdownSet) })
    battle.setPlayer('p2', { team: teams[1].map(showdownSet) })
    this.teams = battle.sides.map(({ pokemon }) => [...pokemon])
    const bench = (side: Side): Pokemon[] =>
      this.teams[side.n].filter((one) => !one.fainted && !side.active.includes(one))
    Object.assign(battle, {
      possibleSwitches: (side: Side) => (side.pokemonLeft ? bench(side) : []),
    })
    battle.makeChoices('default', 'default')
    // Nobody reads the description of its team that comes with each request, and that is slow.
    for (const side of battle.sides) Object.assign(side, { getRequestData: () => ({}) })
  }

  /** What a side may choose, in the order of `ScriptedBattle.choices`. */
  choices(index: number): string[] {
    const side = this.battle.sides[index]
    const request = side.activeRequest
    if (this.battle.ended || !request || request.wait) return []
    const [out] = side.active
    const switches = (test: (one: Pokemon) => boolean): string[] =>
      this.teams[index].flatMap((one, at) => (test(one) ? `switch ${at + 1}` : []))
    const bench = switches((one) => !one.fainted && one !== out)
    if (request.forceSwitch)
      return side.slotConditions[0].revivalblessing ? switches((one) => one.fainted) : bench
    const usable = out.getLockedMove() ? [] : out.getMoves()
    const moves = usable.flatMap(({ disabled }, slot) => (disabled ? [] : `move ${slot + 1}`))
    const teras = out.canTerastallize ? moves.map((move) => `${move} terastallize`) : []
    return [...(moves.length > 0 ? [...moves, ...teras] : ['auto']), ...(out.trapped ? [] : bench)]
  }

  step(choices: readonly (string | null)[], luck: number): void {
    this.luck = luck
    const asked = this.battle.sides.flatMap((side) => {
      const choice = choices[side.n]
      if (choice === null) return []
      const member = choice.startsWith('switch') && this.teams[side.n][Number(choice.slice(7)) - 1]
      return [
        [
          side.id,
          member ? `switch ${member.position + 1}` : choice.replace('auto', 'move 1'),
        ] as const,
      ]
    })
    for (const [id, choice] of asked) {
      if (!this.battle.choose(id, choice)) throw new Error(`Showdown refused "${choice}".`)
    }
  }

  /** What it has logged since the last call. It takes a log that nobody reads for an endless loop. */
  takeLog(): string {
    const { battle } = this
    const lines = battle.log.slice(battle.sentLogPos)
    battle.sentLogPos = battle.log.length
    return lines.join('\n')
  }

  states(): SideState[] {
    return this.battle.sides.map(({ active: [out], n }) => ({
      active: out.hp === 0 ? 0 : this.teams[n].indexOf(out) + 1,
      hp: this.teams[n].map(({ hp }) => hp),
      ailments: this.teams[n].map(({ hp, status }) => (hp === 0 ? '' : status)),
      stages: STAGES.map((stat) => (out.hp === 0 ? 0 : out.boosts[stat])),
    }))
  }
}
