import { createWorld, type Entity, spawn, type World } from '@tallgrass/engine'
import { joinParty, Party } from '@tallgrass/pokemon'
import { createFight, type Fight } from '../core/fight.ts'
import type { Rules } from '../core/rule-set.ts'
import { beginFight } from '../core/turn.ts'
import type { DexFight } from '../effects/dex-fight.ts'
import type { DexRules } from '../effects/dex-rules.ts'
import type { Build } from './build.ts'
import { spawnFighter, writeBuild } from './write-build.ts'

/** A world of its own with events off, whose fighters are rewritten for battle after battle. */
export interface ScratchBattle<F extends Fight = DexFight> {
  readonly fight: F
  readonly near: readonly Entity[]
  readonly far: readonly Entity[]
}

function spawnTeam(world: World, side: Entity, size: number): Entity[] {
  const team = Array.from({ length: size }, () => spawnFighter(world))
  for (const fighter of team) joinParty(world, side, fighter)
  return team
}

/** `size` is that of both teams, or of the near and the far one. */
export function createScratchBattle<F extends Fight>(
  rules: Rules<F>,
  size: number | readonly [number, number] = 1,
  seed = 0,
): ScratchBattle<F> {
  const [nearSize, farSize] = typeof size === 'number' ? [size, size] : size
  const world = createWorld({ seed })
  const nearSide = spawn(world, Party.with())
  const farSide = spawn(world, Party.with())
  const near = spawnTeam(world, nearSide, nearSize)
  const far = spawnTeam(world, farSide, farSize)
  return { fight: createFight(world, rules, nearSide, farSide), near, far }
}

/** Starts over with these teams, each as large as the scratch battle's. */
export function restart(
  { fight, near, far }: ScratchBattle,
  nearTeam: readonly Build[],
  farTeam: readonly Build[],
): void {
  for (let i = 0; i < near.length; i++) writeBuild(fight, near[i], nearTeam[i])
  for (let i = 0; i < far.length; i++) writeBuild(fight, far[i], farTeam[i])
  beginFight(fight)
}

const benches = new WeakMap<DexRules, ScratchBattle>()

/** Two Pokémon face to face, to measure a move on. It holds only until the next call. */
export function faceOff(rules: DexRules, user: Build, target: Build): ScratchBattle {
  const bench = benches.get(rules) ?? createScratchBattle(rules)
  benches.set(rules, bench)
  restart(bench, [user], [target])
  return bench
}
