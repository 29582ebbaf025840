import { STAGE_NAMES } from '@tallgrass/dex/standard'
import type { BattleSide } from '../state/side.ts'

const CODES = {
  '': '',
  burn: 'brn',
  paralysis: 'par',
  sleep: 'slp',
  freeze: 'frz',
  poison: 'psn',
  toxic: 'tox',
}

/** One side after a step, as `simulate` writes it. */
export interface SideState {
  /** From 1 in the team's order, or 0 while the Pokémon that fainted is not replaced. */
  readonly active: number
  readonly hp: readonly number[]
  readonly ailments: readonly string[]
  readonly stages: readonly number[]
}

export function sideState({ out, team }: BattleSide): SideState {
  return {
    active: out.hp === 0 ? 0 : out.who.member + 1,
    hp: team.map(({ hp }) => hp),
    ailments: team.map(({ hp, ailment }) => (hp === 0 ? '' : CODES[ailment])),
    stages: STAGE_NAMES.map((stat) => (out.hp === 0 ? 0 : out.stage(stat))),
  }
}
