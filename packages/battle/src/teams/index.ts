// Pastes. Adventure never imports this, and so never loads Showdown's aliases.

export { equipmentOn, type Line, moveOn, readHeading } from './lines.ts'
export { isLikeTeam } from './looks-like-paste.ts'
export { readPaste } from './read-paste.ts'
export { readTeams } from './read-teams.ts'
export * from './reading.ts'
export type * from './team.ts'
export { writePaste, writeTeams } from './write-teams.ts'
