import type { Fight, Rules } from '@tallgrass/battle'
import { type AnyComponent, type Component, type Entity, store } from '@tallgrass/engine'
import { Element, HP, Moves, partyOf, Species } from '@tallgrass/pokemon'

export interface TeamState {
  /** The party index of the Pokémon that is out, or -1 while one has to be sent. */
  readonly active: number
  /** Each Pokémon's numbers, in the order of `columnsOf`. */
  readonly fighters: readonly (readonly number[])[]
}

/**
 * All that a search may know of a battle, from one side. It has no entity ids, so it is the same
 * after a save and load, and it holds neither side's choice and nothing of the dice.
 */
export interface BattleState {
  readonly rules: Rules
  readonly turn: number
  readonly mine: TeamState
  readonly theirs: TeamState
}

export interface Column {
  readonly numbers: Uint8Array | Uint16Array | Int32Array
  /** How many numbers each entity has. */
  readonly width: number
}

const CORE_COMPONENTS: readonly AnyComponent[] = [Species, Element, HP, Moves]

/** The arrays that hold a world's fighters: every number that the engine or the rules keep on one. */
export function columnsOf({ world, rules }: Fight): Column[] {
  return [...CORE_COMPONENTS, ...(rules.components ?? [])].flatMap((component) =>
    Object.entries(component.schema).flatMap(([field, type]) => {
      const numbers = store(world, component as Component)[field]
      if (!ArrayBuffer.isView(numbers) || type === 'entity') return []
      return {
        numbers: numbers as Column['numbers'],
        width: typeof type === 'string' ? 1 : type[1],
      }
    }),
  )
}

function readFighter(columns: readonly Column[], fighter: Entity): number[] {
  const row: number[] = []
  for (const { numbers, width } of columns) {
    for (let i = 0; i < width; i++) row.push(numbers[fighter * width + i])
  }
  return row
}

export function writeFighter(
  columns: readonly Column[],
  fighter: Entity,
  row: readonly number[],
): void {
  let next = 0
  for (const { numbers, width } of columns) {
    for (let i = 0; i < width; i++) numbers[fighter * width + i] = row[next++]
  }
}

function readTeam(fight: Fight, side: Entity): TeamState {
  const columns = columnsOf(fight)
  const party = partyOf(fight.world, side)
  return {
    active: party.indexOf(fight.side.active[side]),
    fighters: party.map((fighter) => readFighter(columns, fighter)),
  }
}

export function readPosition(fight: Fight, side: Entity): BattleState {
  const { rules, turn } = fight
  return { rules, turn, mine: readTeam(fight, side), theirs: readTeam(fight, fight.side.foe[side]) }
}

/** The whole position as text: two have the same key only if they are the same. */
export function keyOfState({ rules, turn, mine, theirs }: BattleState): string {
  return JSON.stringify([rules.id, turn, mine, theirs])
}
