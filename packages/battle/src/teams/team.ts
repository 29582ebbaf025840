import type { PokemonSet } from '../factories/build.ts'

export interface TeamMember extends PokemonSet {
  /** False when the paste gave no level, which Showdown reads as 100. */
  readonly levelStated: boolean
}

export interface Team<Member = TeamMember> {
  readonly name: string
  readonly members: readonly Member[]
}

export interface TeamFile<Member = TeamMember> {
  readonly teams: readonly Team<Member>[]
  /** Everything that was left out or changed, each with its file and line. */
  readonly notices: readonly string[]
}
