import { type Effect, type Move, Trait, Twist } from './move-shape.ts'

/** A move as it is stored: only what differs from the defaults. */
export type MoveRow = Partial<Omit<Move, 'twists' | 'effects' | 'windUp' | 'backlash'>> & {
  readonly effects?: readonly Partial<Effect>[]
  readonly windUp?: readonly Partial<Effect>[]
  readonly backlash?: readonly Partial<Effect>[]
}

function createEffect(row: Partial<Effect>): Effect {
  return {
    kind: row.kind ?? 'stages',
    chance: row.chance ?? 100,
    onUser: row.onUser ?? false,
    stages: row.stages ?? [],
    ailments: row.ailments ?? [],
  }
}

function twistsOf({ traits = 0, ...row }: MoveRow): number {
  return (
    (row.cost || traits & (Trait.explodes | Trait.crashes | Trait.fallsFirst) ? Twist.costs : 0) |
    (row.timing || traits & Trait.tiring ? Twist.binds : 0) |
    (row.needs ? Twist.needs : 0) |
    (row.powerRule || row.bonus ? Twist.power : 0) |
    (row.drain || row.recoil || row.effects?.length || traits & Trait.breaksShields
      ? Twist.aftermath
      : 0)
  )
}

/** Every move is made here, so that all have one shape and reading them stays fast. */
export function createMove(row: MoveRow): Move {
  return {
    id: row.id ?? 0,
    name: row.name ?? '',
    type: row.type ?? 0,
    category: row.category ?? 'status',
    power: row.power ?? 0,
    accuracy: row.accuracy ?? 0,
    pp: row.pp ?? 0,
    priority: row.priority ?? 0,
    support: row.support ?? 'full',
    lacks: row.lacks ?? '',
    capabilities: row.capabilities ?? [],
    aimed: row.aimed ?? true,
    minHits: row.minHits ?? 1,
    maxHits: row.maxHits ?? 1,
    critStage: row.critStage ?? 0,
    drain: row.drain ?? 0,
    recoil: row.recoil ?? 0,
    cost: row.cost ?? 0,
    powerRule: row.powerRule ?? '',
    fixed: row.fixed ?? '',
    bonus: row.bonus ?? '',
    needs: row.needs ?? '',
    species: row.species ?? 0,
    timing: row.timing ?? '',
    hides: row.hides ?? '',
    reaches: row.reaches ?? '',
    traits: row.traits ?? 0,
    twists: twistsOf(row),
    effects: (row.effects ?? []).map(createEffect),
    windUp: (row.windUp ?? []).map(createEffect),
    backlash: (row.backlash ?? []).map(createEffect),
  }
}
