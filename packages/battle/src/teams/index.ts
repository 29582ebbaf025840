// Pastes. Adventure never imports this, and so never loads Showdown's aliases.
export { isLikeTeam } from './looks-like-paste.ts'
export { readTeams } from './read-teams.ts'
export type * from './team.ts'
export { writeTeams } from './write-teams.ts'
