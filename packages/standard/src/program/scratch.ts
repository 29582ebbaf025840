// Battles in a world of their own, with no game around them: for programs, tournaments and search.
import { add, createWorld, type Entity, spawn, type World } from '@tallgrass/engine'
import { joinParty, MOVE_SLOTS, Party, partyOf } from '@tallgrass/pokemon'
import type { Catalogue } from '../define/catalogue.ts'
import { openBattle } from '../rules/opening.ts'
import { type Seating, StandardBattle } from '../state/battle.ts'
import { BattleState, TurnQueue } from '../state/components.ts'
import type { Fighter } from '../state/fighter.ts'
import { readBattle } from '../state/refresh.ts'
import { type StandardBuild, spawnBlank, writeStandard } from './build.ts'

/** Puts the components of a battle on its entity, its two sides and their Pokémon. */
export function seat(world: World, { entity, near, far }: Seating): void {
  add(world, entity, BattleState.with(), TurnQueue.with())
  for (const side of [near, far]) {
    for (const one of [side, ...partyOf(world, side)]) add(world, one, BattleState.with())
  }
}

function spawnSide(world: World, size: number): Entity {
  const side = spawn(world, Party.with())
  for (let count = 0; count < size; count++) joinParty(world, side, spawnBlank(world))
  return side
}

/** Seats for two teams of these sizes. `restart` or `copyPosition` fills them, again and again. */
export function createScratch(
  catalogue: Catalogue,
  sizes: readonly number[],
  seed = 0,
): StandardBattle {
  const world = createWorld({ seed })
  const seating = {
    near: spawnSide(world, sizes[0]),
    far: spawnSide(world, sizes[1]),
    entity: spawn(world),
  }
  seat(world, seating)
  return new StandardBattle(world, seating, catalogue)
}

/** Starts over with these teams, each as large as the scratch battle's. */
export function restart(
  battle: StandardBattle,
  teams: readonly (readonly StandardBuild[])[],
  conditions?: readonly string[],
): void {
  for (const { entity, who } of battle.fighters) {
    writeStandard(battle.stores, entity, teams[who.side][who.member])
  }
  openBattle(battle, conditions)
}

type Column = Uint8Array | Uint16Array | Int32Array

function copyCells(from: Column, source: Fighter, to: Column, copy: Fighter, width: number): void {
  for (let at = 0; at < width; at++) to[copy.entity * width + at] = from[source.entity * width + at]
}

/** What a battle can change of a Pokémon. */
function copyChanging(source: Fighter, copy: Fighter): void {
  const from = source.stores
  const to = copy.stores
  copy.row.set(source.row)
  to.hp.hp[copy.entity] = source.hp
  to.hp.max[copy.entity] = source.maxHp
  to.ailment.kind[copy.entity] = from.ailment.kind[source.entity]
  to.ailment.turns[copy.entity] = from.ailment.turns[source.entity]
  copyCells(from.moves.id, source, to.moves.id, copy, MOVE_SLOTS)
  copyCells(from.moves.pp, source, to.moves.pp, copy, MOVE_SLOTS)
}

const WIDTHS: Readonly<Record<string, number>> = {
  ivs: 6,
  evs: 6,
  value: 5,
  id: MOVE_SLOTS,
  pp: MOVE_SLOTS,
}

/** @internal What no battle changes of a Pokémon. */
export function copyLasting(source: Fighter, copy: Fighter): void {
  for (const name of ['species', 'moves', 'stats', 'individual'] as const) {
    const to: Readonly<Record<string, Column>> = copy.stores[name]
    for (const [field, column] of Object.entries(source.stores[name])) {
      copyCells(column, source, to[field], copy, WIDTHS[field] ?? 1)
    }
  }
}

/**
 * Makes `copy` stand exactly as `source` does, but for its dice. Its teams must be as large.
 * Once it has had a full copy, `sameTeams` passes over what no battle changes.
 */
export function copyPosition(
  source: StandardBattle,
  copy: StandardBattle,
  sameTeams = false,
): void {
  for (let at = 0; at < source.fighters.length; at++) {
    if (!sameTeams) copyLasting(source.fighters[at], copy.fighters[at])
    copyChanging(source.fighters[at], copy.fighters[at])
  }
  copy.sides[0].row.set(source.sides[0].row)
  copy.sides[1].row.set(source.sides[1].row)
  copy.field.row.set(source.field.row)
  copy.queue.cells.set(source.queue.cells)
  copy.queue.length = source.queue.length
  readBattle(copy)
}

/** A new scratch battle that stands as this one does, dice included. */
export function cloneBattle(source: StandardBattle): StandardBattle {
  const copy = createScratch(
    source.catalogue,
    source.sides.map(({ team }) => team.length),
  )
  copyPosition(source, copy)
  copy.dice.state = source.dice.state
  return copy
}
