// Pastes. Adventure never imports this, and so never loads Showdown's aliases.
export { isLikeTeam } from './like-team.ts'
export { readTeams } from './read-teams.ts'
export type * from './team.ts'
export { writeTeams } from './write-teams.ts'
