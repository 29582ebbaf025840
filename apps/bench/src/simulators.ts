import { Battle, type PokemonSet as ShowdownSet, type Side, toID } from '@pkmn/sim'
import { advance, randomStrategy, TURN_LIMIT } from '@tallgrass/battle'
import {
  buildSet,
  createScratchBattle,
  type DexRules,
  type PokemonSet,
  restart,
} from '@tallgrass/battle/dex'
import { Dice } from '@tallgrass/engine'
import { farIndex, nearIndex, type Team } from './line-ups.ts'
import { secondsFor } from './measure.ts'

/** Both sides choose any usable move at even odds, and replace a fainted Pokémon with the next. */
export interface Simulator {
  setUp(battle: number): void
  /** Returns how many turns it took. */
  play(): number
}

/** Each call plays the next battles, and gives their turns a second, set-up included. */
export function batches(simulator: Simulator): (battles: number) => number {
  let played = 0
  return (battles) => {
    let turns = 0
    const seconds = secondsFor(() => {
      for (const last = played + battles; played < last; played++) {
        simulator.setUp(played)
        turns += simulator.play()
      }
    })
    return turns / seconds
  }
}

export function tallgrass(rules: DexRules, teams: readonly Team[]): Simulator {
  const builds = teams.map((team) => team.map((set) => buildSet(rules, set)))
  const scratch = createScratchBattle(rules, teams[0].length)
  return {
    setUp: (battle) => restart(scratch, builds[nearIndex(battle)], builds[farIndex(battle)]),
    play() {
      advance(scratch.fight, randomStrategy, randomStrategy)
      return scratch.fight.turn
    },
  }
}

function everyStat(value: number): ShowdownSet['evs'] {
  return { hp: value, atk: value, def: value, spa: value, spd: value, spe: value }
}

/** The same stats as ours, and nothing that we lack. */
function showdownSet({ species, level, moves }: PokemonSet): ShowdownSet {
  const training = { nature: 'Serious', evs: everyStat(85), ivs: everyStat(31) }
  const bare = { item: '', ability: 'No Ability', gender: 'N' }
  return { name: species, species, level, moves: [...moves], ...training, ...bare }
}

function chooseAtRandom(dice: Dice, side: Side): string {
  const request = side.activeRequest
  if (!request || request.wait) return ''
  if (request.forceSwitch || request.teamPreview) return 'default'
  const usable = request.active[0].moves.filter(({ disabled }) => !disabled)
  return `move ${dice.pick(usable).id}`
}

export function showdown(teams: readonly Team[]): Simulator {
  const sets = teams.map((team) => team.map(showdownSet))
  const dice = new Dice(Dice.stateFor(1, 'showdown'))
  let battle: Battle
  return {
    setUp(index) {
      battle = new Battle({
        formatid: toID('gen9customgame'),
        seed: `1,2,3,${index}`,
        p1: { name: 'Near', team: sets[nearIndex(index)] },
        p2: { name: 'Far', team: sets[farIndex(index)] },
      })
      // Past the team preview, which sends out the leads.
      battle.makeChoices()
    },
    play() {
      while (!battle.ended && battle.turn <= TURN_LIMIT) {
        battle.makeChoices(chooseAtRandom(dice, battle.p1), chooseAtRandom(dice, battle.p2))
      }
      return battle.turn
    },
  }
}
